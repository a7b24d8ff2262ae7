replay-start = Drück auf Abspielen oder zieh am Regler.
replay-play = Abspielen
replay-pause = Pause
replay-back = Einen Schritt zurück
replay-forward = Einen Schritt vor
replay-next-turning-point = Nächster Wendepunkt
replay-scrubber = Stelle im Spiel
replay-place = Schritt { $at } von { $events }. Gewinnchance: { $chances }
replay-chances = Gewinnchance: { $chances }
replay-chance = { $name } { $percent } %
replay-turning-point = Ein Wendepunkt! Die Chance für { $name } steigt um { $gain } von 100.
replay-chance-together = zusammen { $percent } %
replay-turning-point-together = Ein Wendepunkt für das ganze Team!

rules-read = Vorlesen: { $title }

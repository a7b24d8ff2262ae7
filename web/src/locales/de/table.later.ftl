replay-start = Drück auf Abspielen oder zieh am Regler.
replay-play = Abspielen
replay-pause = Pause
replay-back = Einen Schritt zurück
replay-forward = Einen Schritt vor
replay-next-turning-point = Nächster Wendepunkt
replay-play-from-here = Ab hier spielen
replay-scrubber = Stelle im Spiel
replay-place = Schritt { $at } von { $events }. Gewinnchance: { $chances }
replay-chances = Gewinnchance: { $chances }
replay-chance = { $name } { $percent } %
replay-turning-point = Ein Wendepunkt! Die Chance für { $name } steigt um { $gain } von 100.
replay-chance-together = zusammen { $percent } %
replay-turning-point-together = Ein Wendepunkt für das ganze Team!

rules-read = Vorlesen: { $title }

access-choice =
    .none = Keine
    .one = Ein Taster
    .two = Zwei Taster
    .usual = Normal
    .slow = Langsam
    .slower = Langsamer
access-switches = Taster
    .help = Mit zwei Tastern geht die Leertaste von Auswahl zu Auswahl, und Enter wählt. Mit einem leuchten die Möglichkeiten nacheinander auf, und die Leertaste, Enter oder eine Berührung irgendwo wählt. Halte einen Finger drei Sekunden auf den Bildschirm, um hierher zurückzukommen.
access-scan = Tempo beim Scanning
    .help = Wie lange jede Möglichkeit leuchtet.
access-voice = Tempo der Stimme
    .help = Bei einer langsameren Stimme bleiben auch die Wörter länger stehen.
access-robots = Tempo der Roboter
    .help = Lässt mehr Zeit, jedem ihrer Züge zu folgen.
access-taps = Tempo beim Tippen
    .help = Für eine Hand, die zittert. Mehrmals kurz nacheinander tippen oder drücken zählt nur einmal. Je langsamer das Tempo, desto länger darf die Pause dazwischen sein.

puzzle-hint = Probier aus, was die Hand zeigt.
puzzle-solved = Du hast es geschafft!
puzzle-stage-finished = Du hast die ganze Etappe geschafft! Hurra!
puzzle-again = Noch einmal versuchen
puzzle-next = Nächstes Rätsel
puzzle-skip = Ein anderes Rätsel
puzzle-path = Zurück zum Pfad
puzzle-dice = Diese Würfel kommen noch: { $faces }

suggestion-help = Dreimal hat dieselbe Person gewonnen. Wollen wir es so ausgleichen?
suggestion-none = Dreimal hat dieselbe Person gewonnen. Spielen wir ohne Hilfe?
suggestion-yes = Eltern: für Ja gedrückt halten
suggestion-no = Nein, danke

replay-start = Druk op afspelen, of schuif door het spel.
replay-play = Afspelen
replay-pause = Pauze
replay-back = Een stap terug
replay-forward = Een stap verder
replay-next-turning-point = Volgend keerpunt
replay-scrubber = Plaats in het spel
replay-place = Stap { $at } van { $events }. Kans om te winnen: { $chances }
replay-chances = Kans om te winnen: { $chances }
replay-chance = { $name } { $percent }%
replay-turning-point = Een keerpunt! De kans van { $name } stijgt met { $gain } op de 100.
replay-chance-together = samen { $percent }%
replay-turning-point-together = Een keerpunt voor het hele team!

rules-read = Voorlezen: { $title }

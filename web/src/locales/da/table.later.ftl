replay-start = Tryk på afspil, eller træk i skyderen.
replay-play = Afspil
replay-pause = Pause
replay-back = Et skridt tilbage
replay-forward = Et skridt frem
replay-next-turning-point = Næste vendepunkt
replay-scrubber = Sted i spillet
replay-place = Skridt { $at } af { $events }. Vinderchance: { $chances }
replay-chances = Vinderchance: { $chances }
replay-chance = { $name } { $percent } %
replay-turning-point = Et vendepunkt! Chancen for { $name } stiger med { $gain } ud af 100.
replay-chance-together = { $percent } % sammen
replay-turning-point-together = Et vendepunkt for hele holdet!

rules-read = Læs højt: { $title }

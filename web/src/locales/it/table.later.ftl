replay-start = Premi play, o scorri lungo la partita.
replay-play = Riproduci
replay-pause = Pausa
replay-back = Un passo indietro
replay-forward = Un passo avanti
replay-next-turning-point = Prossima svolta
replay-scrubber = Punto della partita
replay-place = Passo { $at } di { $events }. Probabilità di vincere: { $chances }
replay-chances = Probabilità di vincere: { $chances }
replay-chance = { $name } { $percent }%
replay-turning-point = Una svolta! Le probabilità di { $name } salgono di { $gain } su 100.
replay-chance-together = { $percent }% insieme
replay-turning-point-together = Una svolta per tutta la squadra!

rules-read = Leggi ad alta voce: { $title }

replay-start = Pulsa reproducir, o desliza por la partida.
replay-play = Reproducir
replay-pause = Pausa
replay-back = Un paso atrás
replay-forward = Un paso adelante
replay-next-turning-point = Siguiente momento clave
replay-scrubber = Momento de la partida
replay-place = Paso { $at } de { $events }. Probabilidad de ganar: { $chances }
replay-chances = Probabilidad de ganar: { $chances }
replay-chance = { $name } { $percent } %
replay-turning-point = ¡Momento clave! Las opciones de { $name } suben { $gain } sobre 100.
replay-chance-together = { $percent } % en equipo
replay-turning-point-together = ¡Un momento clave para todo el equipo!

rules-read = Leer en voz alta: { $title }

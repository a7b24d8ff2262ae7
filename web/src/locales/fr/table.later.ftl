replay-start = Appuie sur lecture, ou fais défiler la partie.
replay-play = Lecture
replay-pause = Pause
replay-back = Un pas en arrière
replay-forward = Un pas en avant
replay-next-turning-point = Prochain tournant
replay-scrubber = Moment de la partie
replay-place = Étape { $at } sur { $events }. Chances de gagner : { $chances }
replay-chances = Chances de gagner : { $chances }
replay-chance = { $name } { $percent } %
replay-turning-point = Un tournant ! Chances en plus pour { $name } : { $gain } sur 100.
replay-chance-together = { $percent } % ensemble
replay-turning-point-together = Un tournant pour toute l’équipe !

rules-read = Lire à voix haute : { $title }

replay-start = Appuie sur lecture, ou fais défiler la partie.
replay-play = Lecture
replay-pause = Pause
replay-back = Un pas en arrière
replay-forward = Un pas en avant
replay-next-turning-point = Prochain tournant
replay-play-from-here = Jouer à partir d’ici
replay-scrubber = Moment de la partie
replay-place = Étape { $at } sur { $events }. Chances de gagner : { $chances }
replay-chances = Chances de gagner : { $chances }
replay-chance = { $name } { $percent } %
replay-turning-point = Un tournant ! Chances en plus pour { $name } : { $gain } sur 100.
replay-chance-together = { $percent } % ensemble
replay-turning-point-together = Un tournant pour toute l’équipe !

rules-read = Lire à voix haute : { $title }

access-choice =
    .none = Aucun
    .one = Un contacteur
    .two = Deux contacteurs
    .usual = Normal
    .slow = Lent
    .slower = Plus lent
access-switches = Contacteurs
    .help = Avec deux contacteurs, Espace passe d’un choix à l’autre et Entrée choisit. Avec un seul, les choix s’allument tour à tour, et on choisit avec Espace, Entrée ou en touchant l’écran n’importe où. Garde un doigt sur l’écran pendant trois secondes pour revenir ici.
access-scan = Rythme du défilement
    .help = Le temps pendant lequel chaque choix reste allumé.
access-voice = Rythme de la voix
    .help = Avec une voix plus lente, les mots restent aussi plus longtemps à l’écran.
access-robots = Rythme des robots
    .help = Laisse plus de temps pour suivre chacun de leurs coups.
access-taps = Rythme des appuis
    .help = Pour une main qui tremble. Les appuis rapprochés comptent pour un seul. Plus le rythme est lent, plus ils peuvent être espacés.

puzzle-hint = Essaie ce que montre la main.
puzzle-solved = Tu as réussi !
puzzle-stage-finished = Tu as fini toute l’étape ! Bravo !
puzzle-again = Réessayer
puzzle-next = Défi suivant
puzzle-skip = Essayer un autre défi
puzzle-path = Retour au chemin
puzzle-dice = Dés à venir : { $faces }

suggestion-help = La même personne a gagné trois fois. On équilibre comme ça ?
suggestion-none = La même personne a gagné trois fois. On joue sans aide ?
suggestion-yes = Parents : appui long pour accepter
suggestion-no = Non, merci

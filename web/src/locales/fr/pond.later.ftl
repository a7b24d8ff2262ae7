pond-rule-variant = Variante
    .help = La façon de jouer. La page des règles les explique toutes.
    .classic = Classique
    .travel = Voyage
    .no-drops = Sans gouttes
    .dragonfly = Libellule
pond-rule-direction = Sens du voyage
    .help = Le sens dans lequel un animal avance quand le dé sourit, dans Voyage et Sans gouttes.
    .clockwise = Sens horaire
    .anticlockwise = Sens antihoraire
pond-rule-frogs = Grenouilles
    .help = Ce sont les plus lourdes. Plus il y en a, plus il y a de ploufs.
pond-rule-butterflies = Papillons
    .help = Un papillon pèse un peu plus de la moitié d’une grenouille.
pond-rule-bees = Abeilles
    .help = Ce sont les plus légères : trois pèsent à peu près autant qu’une grenouille.
pond-rule-drops_to_end = Gouttes pour finir la partie
    .help = La partie s’arrête quand quelqu’un atteint ce nombre, ou l’équipe si vous jouez ensemble. Avec moins, elle est plus courte.
pond-rule-stiffness = Stabilité du plateau
    .help = Sa résistance quand il penche. Plus elle est grande, plus c’est facile : 0,06 est fou, et 0,1 tranquille.
pond-rule-umbrellas = Parapluies
    .help = Une aide pour chaque joueur. On rend un parapluie au lieu de recevoir une goutte.
pond-rule-rounds = Manches
    .help = La partie s’arrête au plus tard après ce nombre de manches. Avec 0, pas de limite.
pond-rule-finish_round = Finir la manche
    .help = Quand la partie devrait s’arrêter, on finit la manche, pour que tout le monde joue autant de fois.
pond-rule-together = Ensemble
    .help = Tout le monde gagne quand tous les animaux sont sur le plateau. Les gouttes sont communes.
pond-warning-cannot-tip = Ces animaux sont trop légers pour faire basculer un plateau si stable : la partie risque de ne jamais finir.
pond-fault-race-together = Sans gouttes est une course : on ne peut pas y jouer en équipe.
pond-fault-too-few-animals = Dans Sans gouttes, il faut un animal pour chacun des { $players } joueurs.

pond-rules-aim = Reste au sec
    .text = Le plateau penche sous le poids des animaux. Les grenouilles sont lourdes, les papillons et les abeilles sont légers. Plus un animal est près du bord, plus le plateau penche. Essaie de ne pas les faire glisser.
pond-rules-turn = À ton tour
    .text = L’enfant le plus jeune commence. Lance les deux dés : l’un montre un animal, l’autre une couleur. Pose cet animal sur un des deux parterres de cette couleur. S’il n’en reste plus, tu passes ton tour.
pond-rules-smiley = Le sourire
    .text = Si le dé sourit, tu choisis le parterre que tu veux.
pond-rules-splash = Plouf !
    .text = Si un animal tombe pendant ton tour, tu reçois une goutte d’eau, mais jamais plus d’une par tour. Les animaux tombés retournent dans la réserve.
pond-rules-rescue = Dans la mare
    .text = Un animal qui glisse dans la petite mare du milieu, ce n’est pas un plouf. Sors-le de l’eau et pose-le sur la couleur du dé.
pond-rules-clearing = On les enlève
    .text = Quand la réserve est vide, tu enlèves l’animal que montre le dé : sur la couleur du dé s’il y en a un, sinon où tu veux. Après un plouf, ou quand le plateau est vide, on les pose à nouveau.
pond-rules-end = Qui gagne ?
    .text =
        La partie s’arrête quand quelqu’un a { $drops ->
            [0] toute une rangée de gouttes
            [one] une goutte
           *[other] { $drops } gouttes
        }. Qui en a le moins gagne. En cas d’égalité, on gagne ensemble.
pond-rules-direction =
    { $direction ->
        [anticlockwise] dans le sens inverse des aiguilles d’une montre
       *[clockwise] dans le sens des aiguilles d’une montre
    }
pond-rules-travel = Variante : Voyage
    .text = Si le dé sourit, prends un animal du plateau et avance-le d’un ou deux parterres, { pond-rules-direction }. Tant que le plateau est vide, le sourire marche comme d’habitude.
pond-rules-no-drops = Variante : Sans gouttes
    .text = On partage les animaux en parts égales, et tu poses les tiens. Il n’y a pas de gouttes et on n’enlève rien : après un plouf, les animaux tombés sont pour toi. Si le dé sourit, avance un animal d’un ou deux parterres, { pond-rules-direction }. Pour gagner, finis ton tour sans animaux avant les autres.
pond-rules-dragonfly = Variante : Libellule
    .text = Avant le premier lancer, la personne qui commence pose la libellule sur un parterre. Si le dé sourit, tu la déplaces sur un autre. Si elle tombe, c’est un plouf comme les autres, et tu la reposes où tu veux.
pond-rules-together = Notre règle à nous : Ensemble
    .text =
        Vous gagnez ensemble si, à la fin d’un tour, tous les animaux sont sur le plateau. Les gouttes sont communes, et personne ne gagne si vous en recevez { $drops ->
            [0] toute une rangée
            [one] une
           *[other] { $drops }
        }, ou si la dernière manche finit avant.
pond-rules-umbrellas = Notre règle à nous : Parapluies
    .text = Si tu as un parapluie, tu le rends au lieu de recevoir une goutte. Dans Sans gouttes, les animaux tombés quittent alors le jeu au lieu d’être pour toi.
pond-rules-rounds = Notre règle à nous : La dernière manche
    .text =
        { $rounds ->
            [0] Dans une manche, tout le monde joue une fois.
            [one] La partie dure une manche : tout le monde joue une fois.
           *[other] La partie dure au plus { $rounds } manches, où tout le monde joue une fois.
        } Un adulte peut annoncer la dernière manche à tout moment. Quand elle est finie, on compte comme d’habitude.
pond-rules-finish = Notre règle à nous : Finir la manche
    .text = La dernière goutte, ou le dernier animal posé, n’arrête pas tout de suite la partie. On finit la manche, pour que tout le monde joue autant de fois.
pond-rules-hands = Viser et lâcher
    .text = Touche un parterre qui brille, ou fais glisser l’animal, pour voir où il va se poser. Pour prendre un animal, touches-en un qui brille ; s’il est caché, touche la bulle qui le montre. Rien ne se passe avant que tu appuies sur le gros bouton jaune. Avec Tout en douceur, garde le doigt dessus jusqu’à ce qu’il soit tout vert : si tu lâches avant, l’animal tombe. Le niveau à bulle montre si le plouf est proche.
pond-rules-credit = Les règles suivent celles de Balanimals, de Kirsten Hiese (beleduc). Splashbox n’est lié ni à l’autrice ni à l’éditeur.

pond-goal-lean = Redresse le plateau pour ramener le caneton au nid.
pond-goal-dry = Reste au sec ! Aucun animal ne doit tomber.
pond-missed-splash = Plouf ! Ça penchait trop.
pond-missed-pond = Oups ! Un animal a glissé dans la mare.
pond-missed-leans = Ce côté est encore trop lourd.
pond-idea-other-side = L’autre côté
    .help = Équilibrer un animal avec le même animal de l’autre côté.
pond-idea-near-or-far = Près ou loin
    .help = Près du bord, un animal fait pencher le plateau plus que près de la mare.
pond-idea-heavy-near-light-far = Lourd et léger
    .help = Un animal lourd près de la mare équilibre un animal léger placé loin.
pond-idea-which-one-off = Lequel enlever ?
    .help = Choisir l’animal dont le plateau peut se passer.
pond-idea-think-ahead = Prévoir
    .help = Prévoir la place de deux ou trois animaux, quand les dés sont connus.

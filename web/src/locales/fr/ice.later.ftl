## The rules to read. $goal and $points are 0 where no game's house rules are known.

ice-rules-aim = Le but
    .text = Des poissons se cachent sous la mer gelée. Marche sur les plaques de glace, creuse des trous et pêche autant de poissons que tu peux.
ice-rules-start = Le début
    .text = Qui a déjà pêché commence, sinon c’est l’enfant le plus jeune. Tout le monde pose son pion sur une plaque différente. Le milieu est une bonne place.
ice-rules-turn = À ton tour
    .text =
        { $dice ->
            [one] Lance le dé et compte ses points.
           *[other] Lance les deux dés et additionne leurs points.
        } Pour chaque point, tu peux faire une fois ce que montre le dé blanc. Avec le point d’interrogation, tu marches, creuses et pêches dans l’ordre que tu veux. Tu peux t’arrêter avant d’avoir tout utilisé.
ice-rules-move = Marcher
    .text =
        { $diagonals ->
            [false] Va sur la case d’à côté, tout droit mais pas en diagonale.
           *[true] Va sur la case d’à côté, tout droit ou en diagonale.
        } Tu peux te mettre sur un trou, mais pas sur un autre pion ni sur une plaque fondue.
ice-rules-hack = Creuser
    .text = Creuse un trou dans une case libre à côté de ton pion, même sur une plaque fondue.
ice-rules-fish = Pêcher
    .text =
        { $reach ->
            [figure] Pêche dans un trou ouvert, sous ton pion ou à côté.
           *[floe] Pêche dans un trou ouvert, sur ta plaque ou à côté.
        } Peu importe qui l’a creusé, mais personne d’autre ne doit être dessus. Tu prends tous les poissons qui sont dessous. Une arête marque un trou déjà vidé.
ice-rules-weather = La météo
    .text = Le dé bleu, c’est la météo. Avec le soleil, rien ne se passe. Avec une goutte ou un flocon, tu dois faire un changement si tu le peux, quand tu veux pendant ton tour. Ça ne coûte aucun point.
ice-rules-drop = La goutte
    .text = Fais fondre une plaque où il n’y a personne, tant qu’il reste des gouttes, ou fais regeler une plaque fondue. On ne marche pas sur une plaque fondue, mais on peut y creuser et y pêcher depuis le bord.
ice-rules-crystal = Le flocon
    .text = Fais geler un trou ouvert, tant qu’il reste des flocons, ou rouvre un trou gelé. On ne peut ni creuser ni pêcher dans un trou gelé, et ses poissons restent où ils sont.
ice-rules-end = La fin
    .text =
        { $goal ->
            [0] La partie s’arrête quand un seau est plein.
            [one] La partie s’arrête quand quelqu’un a un poisson.
           *[other] La partie s’arrête quand quelqu’un a { $goal } poissons.
        } Elle s’arrête aussi quand toutes les plaques ont un trou, ou qu’il n’y a plus de poissons. Un drapeau marque chaque plaque encore sans trou.
ice-rules-rounds = Le soleil se couche
    .text =
        { $rounds ->
            [one] La partie dure au plus une manche.
           *[other] La partie dure au plus { $rounds } manches.
        } Dans une manche, tout le monde joue une fois, et le soleil avance un peu.
ice-rules-finish-round = Autant de tours pour tous
    .text = Un seau plein, ou un trou dans chaque plaque, n’arrête pas tout de suite la partie. On finit la manche, pour que tout le monde joue autant de fois.
ice-rules-bedtime = La dernière manche
    .text = Un adulte peut annoncer la dernière manche à tout moment. La prochaine manche entière est alors la dernière, puis on compte les poissons. Un seau plein peut toujours arrêter la partie plus tôt.
ice-rules-head-start = Un peu d’avance
    .text = Certains joueurs commencent avec des petits poissons dans leur seau. Ces poissons comptent comme les autres, et ne sont pas pris dans la mer.
ice-rules-together = Ensemble
    .text = Tous les poissons vont dans le même seau, et tout le monde gagne dès qu’il y en a { $goal } par personne. Personne ne gagne si la dernière manche finit avant, ou s’il n’y a plus de poissons. Un trou dans chaque plaque n’arrête rien.
ice-rules-score = Qui gagne ?
    .text =
        { $points ->
            [0] Un petit poisson vaut un point, et un gros peut valoir plus.
            [one] Chaque poisson vaut un point.
           *[other] Un petit poisson vaut un point, et un gros en vaut { $points }.
        } Qui a le plus de points gagne, peu importe qui a fini la partie. En cas d’égalité, on gagne ensemble.
ice-rules-credit = Les règles suivent celles de Kayanak, de Peter-Paul Joopen (HABA, 1998), avec quelques précisions à nous. Splashbox n’est lié ni à l’auteur ni à l’éditeur.

## House rules.

ice-rule-board = La mer
    .help = Chaque lettre est une case, et les cases de même lettre forment une plaque, d’un seul tenant. Choisis une lettre et peins avec. Changer la taille refait les plaques.
ice-rule-white = Le dé blanc
    .help = Ce qu’on peut faire. Il faut pouvoir marcher, creuser et pêcher. Plus il y a de points, plus la partie est rapide.
ice-rule-blue = Le dé bleu
    .help = La météo, et des points en plus. Retire toutes les faces pour jouer sans.
ice-rule-small_fish = Petits poissons
    .help = Combien se cachent sous la glace. Plus il y en a, plus les prises sont belles.
ice-rule-big_fish = Gros poissons
    .help = Combien se cachent parmi les petits.
ice-rule-big_points = Points d’un gros poisson
    .help = Un petit poisson vaut toujours un point.
ice-rule-fish_to_end = Poissons dans un seau plein
    .help = La partie s’arrête quand quelqu’un atteint ce nombre. Avec moins, elle est plus courte.
ice-rule-drops = Gouttes
    .help = Combien de plaques peuvent être fondues à la fois.
ice-rule-crystals = Flocons
    .help = Combien de trous peuvent être gelés à la fois.
ice-rule-reach = Portée de la canne
    .help = Les trous dans lesquels on peut pêcher.
    .floe = Sur la plaque et autour
    .figure = Sous le pion et autour
ice-rule-diagonals = En diagonale
    .help = Les cases qui se touchent par un coin sont voisines, pour marcher, creuser et pêcher.
ice-rule-rounds = Manches
    .help = La partie s’arrête au plus tard après ce nombre de manches. Avec 0, pas de limite.
ice-rule-finish_round = Finir la manche
    .help = Quand un seau est plein ou que chaque plaque a un trou, on finit la manche, pour que tout le monde joue autant de fois.
ice-rule-together = Ensemble
    .help = On remplit un seul seau, et tout le monde gagne, ou personne. Fixe un nombre de manches pour faire la course avec le soleil.
ice-rule-head_start = Avance
    .help = Les petits poissons qui sont dans le seau de chaque joueur dès le début.

## The editors of the sea and the dice.

ice-edit-columns = Cases en largeur
ice-edit-rows = Cases en hauteur
ice-edit-brush = Peindre avec la plaque
ice-edit-letters = Ou tape les rangées
ice-edit-picture = Image de la face { $number }
ice-edit-pips = Points de la face { $number }
ice-edit-remove = Retirer la face { $number }
ice-edit-add = Ajouter une face

## What is wrong with house rules, or with an event in a record.

ice-fault-row-not-letters = La rangée { $row } de la mer doit avoir de 1 à { $limit } lettres de A à Z, et non { $value }.
ice-fault-rows-differ = Les rangées de la mer doivent avoir la même longueur : { $holes } pour la rangée { $row }, mais { $wanted } pour la rangée 1.
ice-fault-floe-in-pieces = La plaque { $floe } est en plusieurs morceaux. Ses cases doivent se toucher par un côté.
ice-fault-too-few-floes = La mer doit avoir une plaque pour chacun des { $players } joueurs.
ice-fault-too-few-holes = La mer doit avoir plus de cases que ses { $players } joueurs.
ice-fault-not-a-face = Une face de ce dé s’écrit comme "{ $example }", et non { $value }.
ice-fault-action-missing =
    Le dé blanc doit avoir une face avec { $action ->
        [move] les traces de pas
        [hack] la pioche
       *[fish] la canne
    } ou un point d’interrogation.
ice-fault-no-fish = Il faut des poissons dans la mer, petits ou gros.
ice-fault-head-start-fills-tub = Une avance de { $count } remplit à elle seule un seau de { $tub }.
ice-fault-not-a-hole = Un trou se nomme comme "e4", et non { $value }.
ice-fault-not-a-floe = Une plaque se nomme comme "H", et non { $value }.
ice-warning-too-few-fish = La mer a moins de poissons qu’il n’en faut pour le seau commun : cette partie est impossible à gagner.

## Puzzles.

ice-idea-count-steps = Compte les pas
    .help = Compter les pas jusqu’à un endroit, avec un point pour chaque pas.
ice-idea-find-a-way = Trouve un chemin
    .help = Trouver un chemin qui contourne l’eau ou un ami.
ice-idea-hack-then-fish = Creuse, puis pêche
    .help = Dépenser quelques points pour les bonnes actions, dans le bon ordre.
ice-idea-weather-first = La météo d’abord
    .help = Changer d’abord la météo pour ouvrir un chemin ou un trou.
ice-idea-help-each-other = Aidez-vous
    .help = Prévoir deux tours pour qu’un pion aide l’autre.
ice-goal-stand =
    { $count ->
        [one] Marche jusqu’à l’étoile !
       *[other] Mets un pion sur chaque étoile !
    }
ice-goal-fish =
    { $count ->
        [one] Pêche un poisson !
       *[other] Pêche { $count } poissons !
    }
ice-goal-floes =
    { $count ->
        [one] Creuse un trou dans la plaque qui a un drapeau !
       *[other] Creuse un trou dans chaque plaque qui a un drapeau !
    }
ice-missed-stand = Oh ! Maintenant, l’étoile est trop loin.
ice-missed-fish = Oh ! Tu ne peux plus pêcher assez de poissons.
ice-missed-floes = Oh ! Tu ne peux plus atteindre tous les drapeaux.
ice-miss-one-step = Un pas à la fois ! Touche les traces de pas à côté de toi.
ice-star = étoile
ice-stars = Étoiles : { $list }.
ice-flags = Plaques avec un drapeau : { $list }.

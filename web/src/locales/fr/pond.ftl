pond-title = La Mare qui penche
pond-who-starts = Qui est l’enfant le plus jeune ?
pond-switch-steady-hands = Tout en douceur
    .help = Garde le doigt sur le gros bouton pour poser l’animal. Si tu lâches trop tôt, il tombe.

pond-preset-classic = Classique
    .help = Pose les animaux sur le plateau, sans te faire éclabousser.
pond-preset-travel = Voyage
    .help = Si le dé sourit, un animal avance d’un ou deux parterres.
pond-preset-no-drops = Sans gouttes
    .help = Pose tous tes animaux sur le plateau avant les autres.
pond-preset-dragonfly = Libellule
    .help = Si le dé sourit, la libellule s’envole vers un autre parterre.
pond-preset-short = Court
    .help = Au premier plouf, la partie est finie.
pond-preset-steady = Tranquille
    .help = Le plateau bouge moins.
pond-preset-wild = Fou
    .help = Le plateau bouge beaucoup !
pond-preset-quick = Rapide
    .help = Quelques manches, jusqu’au coucher du soleil. Tout le monde joue autant de fois.
pond-preset-together = Ensemble
    .help = Aidez-vous à poser tous les animaux sur le plateau.

## Parts of sentences. Each uses the variables of the message that it stands in.

pond-the-animal =
    { $kind ->
        [frog] la grenouille
        [butterfly] le papillon
        [bee] l’abeille
       *[dragonfly] la libellule
    }
pond-an-animal =
    { $kind ->
        [frog] une grenouille
        [butterfly] un papillon
        [bee] une abeille
       *[dragonfly] la libellule
    }
pond-plural =
    { $kind ->
        [frog] grenouilles
        [butterfly] papillons
       *[bee] abeilles
    }
pond-singular =
    { $kind ->
        [frog] grenouille
        [butterfly] papillon
        [bee] abeille
       *[dragonfly] libellule
    }
pond-flowers =
    { $colour ->
        [red] les tulipes rouges
        [yellow] les étoiles jaunes
        [blue] les clochettes bleues
        [pink] les cœurs roses
       *[white] les marguerites blanches
    }
pond-heavy-side =
    { $side ->
        [left] Le côté gauche
        [right] Le côté droit
        [near] Le devant
       *[far] Le fond
    }
pond-field =
    sur { pond-flowers }, à { $hour ->
        [one] une heure
       *[other] { $hour } heures
    }
pond-ring =
    { $ring ->
        [shore] près de la mare
        [middle] à mi-chemin
       *[edge] près du bord
    }
pond-carrying = Attention, un autre animal est dessus !
pond-again =
    { $begins ->
        [placing] { " " }On pose à nouveau les animaux.
       *[nothing] { "" }
    }
pond-in-pond = dans la mare

pond-face =
    .frog = grenouille
    .butterfly = papillon
    .bee = abeille
    .red = tulipe rouge
    .yellow = étoile jaune
    .blue = clochette bleue
    .pink = cœur rose
    .white = marguerite blanche
    .smiley = sourire

pond-prompt-put = Pose { pond-the-animal } sur { pond-flowers }.
pond-prompt-put-anywhere = Pose { pond-the-animal } sur les fleurs que tu veux.
pond-prompt-put-bright = Pose { pond-the-animal } sur un parterre qui brille.
pond-prompt-let-go = Ça te va ? Appuie sur le gros bouton jaune !
pond-prompt-hold = Appuie sur le bouton jaune jusqu’à ce qu’il soit tout vert.
pond-prompt-lift = Tu prends { pond-the-animal } ? Appuie sur le bouton jaune !
pond-prompt-lift-carrier = { pond-carrying } { pond-prompt-lift }
pond-prompt-clear = Touche { pond-an-animal } qui brille pour l’enlever.
pond-prompt-fly = La libellule veut s’envoler. Touche-la !
pond-prompt-travel = Qui part en voyage ? Touche un animal.
pond-prompt-rescue = Oups ! Touche { pond-the-animal } pour l’aider à sortir de l’eau.
pond-none-left = Les { pond-plural } ? Il n’y en a plus. On passe les dés !
pond-none-on-disc = Les { pond-plural } ne sont pas sur le plateau. On passe les dés !

pond-told-put = { $name } a posé { pond-an-animal } { $place }.
pond-told-lift = { $name } a pris { pond-an-animal }.
pond-told-splash = Plouf ! Les animaux adorent nager.{ pond-again }
pond-told-splash-drop = Plouf ! { $name } reçoit une goutte d’eau.{ pond-again }
pond-told-splash-hand = Plouf ! Les animaux nagent vers { $name }.
pond-told-splash-umbrella = Plouf ! Le parapluie protège { $name }.{ pond-again }
pond-told-splash-together = Plouf ! Une goutte d’eau pour toute l’équipe.{ pond-again }
pond-told-clearing = Tous les animaux sont posés ! Maintenant, on les enlève.
pond-told-placing = Tous les animaux sont rentrés ! On les pose à nouveau.
pond-needed =
    { $count ->
        [one] Encore { $count } animal !
       *[other] Encore { $count } animaux !
    }
pond-ending-last-drop =
    { $together ->
        [true] C’était le dernier plouf. Tout le monde est mouillé !
       *[false] C’était le dernier plouf. Qui a le moins de gouttes ?
    }
pond-ending-empty-hand = Il ne reste aucun animal à { $names } !
pond-ending-last-round = Le soleil s’est couché. C’était la dernière manche !
pond-ending-all-aboard = Tous les animaux sont sur le plateau !
pond-reason-drops =
    { $score ->
        [0] Pas une seule goutte pour { $names }.
       *[some] Le moins de gouttes, c’est pour { $names }.
    }
pond-reason-animals = Qui a le moins d’animaux gagne.
pond-reason-together = Ensemble, vous avez gardé le plateau en équilibre !
pond-reason-nearly =
    { $count ->
        [one] Presque ! Il ne manquait qu’un animal.
       *[other] Presque ! Il ne manquait que { $count } animaux.
    }
pond-reason-try-again = Les animaux ont adoré jouer avec vous.

pond-lesson-roll = Ça bouge ! Ne fais pas tomber les animaux. Touche les dés.
pond-lesson-put = Abeille et rouge ! Touche les tulipes rouges pour la poser.
pond-lesson-watch = Regarde : le plateau penche, et la petite bulle bouge.
pond-lesson-balance = Ta grenouille est lourde ! Pose-la en face, sur les cœurs roses.
pond-lesson-lift = Maintenant, enlève ton abeille. Touche-la !
pond-lesson-smiley = Un sourire : choisis tes fleurs ! Près de la mare, c’est plus sûr.
pond-lesson-brink = Oh oh ! Une grosse grenouille, tout au bord…

pond-hint-balance = { pond-heavy-side } est lourd, alors pose ton animal ici.
pond-hint-near-middle = Près de la mare, le plateau penche à peine.
pond-hint-lighten = { pond-heavy-side } est lourd, alors prends cet animal.
pond-hint-safe-lift = Sans cet animal, le plateau tient bien.
pond-hint-tricky = { pond-heavy-side } devient lourd. Pas facile pour les autres !
pond-hint-risky = Ça bouge beaucoup ! C’est ta meilleure chance.
pond-hint-safe-spot = Ici, le plateau tiendra bon.
pond-hint-pass = Il n’y a rien à déplacer, alors on passe les dés.

pond-refusal-game-over = La partie est finie.
pond-refusal-roll-first = Touche d’abord les dés.
pond-refusal-no-roll-due = Les dés sont déjà lancés.
pond-refusal-last-round-already = C’est déjà la dernière manche.
pond-refusal-no-round-yet = La première manche n’a pas encore commencé.
pond-refusal-not-a-move = Seul un adulte peut annoncer la dernière manche.
pond-refusal-rest-first = Attends que le plateau ne bouge plus.
pond-refusal-no-rest-due = Le plateau est déjà immobile.
pond-refusal-put-first = Pose d’abord { pond-the-animal }.
pond-refusal-lift-first = Touche d’abord un animal qui brille.
pond-refusal-nothing-to-do = Cette fois, il n’y a rien à déplacer.
pond-refusal-no-point = Choisis une place sur les fleurs qui brillent.
pond-refusal-point-in-pond = Pas dans l’eau ! Essaie les fleurs qui brillent.
pond-refusal-point-off-disc = C’est à côté du plateau. Essaie les fleurs qui brillent.
pond-refusal-wrong-field = Pas là. Pose { pond-the-animal } sur les fleurs qui brillent.
pond-refusal-not-on-disc = Cet animal n’est pas sur le plateau.
pond-refusal-rescue-first = Aide d’abord l’animal qui est dans la mare.
pond-refusal-wrong-animal = Pas cet animal. Cherche { pond-an-animal } qui brille.
pond-refusal-wrong-piece = Celui-là reste. Prends-en un sur la couleur du dé.
pond-refusal-rest-miscounts = Un animal manque, ou il est là deux fois.
pond-refusal-rest-off-disc = Aucun animal ne tient au-delà du bord.
pond-refusal-rest-in-pond = Après un plouf, aucun animal ne reste dans la mare.

## For the keyboard and for screen readers.

pond-disc = Le plateau
pond-button = Le gros bouton
pond-choose = Choisir : { $move }
pond-choice-put = Poser { pond-the-animal } { $place }
pond-choice-lift = Prendre { pond-the-animal } { $place }
pond-spot = Place { $number }
pond-keys-put =
    Gauche et droite font le tour, haut va vers le bord, bas vers le centre. { $steady ->
        [true] Maintiens Entrée deux secondes pour poser l’animal.
       *[false] Entrée lâche l’animal.
    }
pond-keys-lift = Les flèches choisissent un animal, et Entrée le prend.
pond-level = Le plateau est droit.
pond-leans =
    Le plateau penche { $lean ->
        [slight] un peu
        [clear] nettement
       *[steep] dangereusement
    } vers { pond-flowers }, à { $hour ->
        [one] une heure
       *[other] { $hour } heures
    }.
pond-stands = Il y a { pond-an-animal } { $place }.
pond-empty = Il n’y a aucun animal sur le plateau.
pond-clearing = On enlève les animaux.
pond-supply = Dans la réserve : { $animals }.
pond-animals =
    { $count ->
        [one] { $count } { pond-singular }
       *[other] { $count } { pond-plural }
    }
pond-no-animals = aucun animal
pond-drops =
    { $count ->
        [one] { $count } goutte sur { $end }
       *[other] { $count } gouttes sur { $end }
    }
pond-umbrellas =
    { $count ->
        [one] { $count } parapluie
       *[other] { $count } parapluies
    }

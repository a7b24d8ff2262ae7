ice-title = Pêche sur glace
ice-who-starts = Qui a déjà pêché ? Personne ? Alors l’enfant le plus jeune commence.
ice-preset-classic = Classique
    .help = Le jeu complet, avec la météo.
ice-preset-beginner = Découverte
    .help = Une partie courte avec un seul dé.
ice-preset-little = Mini
    .help = Une première partie dès quatre ans, sur une petite mer sans météo.
ice-preset-quick = Rapide
    .help = Un quart d’heure suffit, même à quatre.
ice-preset-together = Ensemble
    .help = Remplissez un grand seau ensemble, avant le coucher du soleil.
ice-preset-short-rod = Canne courte
    .help = La canne n’atteint que les trous à côté de toi.

## What to do now.

ice-prompt-start = { $name }, choisis ta place.
ice-prompt-move =
    { $pips ->
        [one] Tu peux faire un pas.
       *[other] Tu peux faire { $pips } pas.
    }
ice-prompt-hack =
    { $pips ->
        [one] Creuse un trou dans la glace !
       *[other] Creuse la glace ! Tu peux faire { $pips } trous.
    }
ice-prompt-fish =
    { $pips ->
        [one] À la pêche ! Tu as un essai.
       *[other] À la pêche ! Tu as { $pips } essais.
    }
ice-prompt-any =
    { $tool ->
        [step] Marche, ou choisis un autre outil !
        [hack] Creuse un trou, ou choisis un autre outil !
       *[fish] Pêche, ou choisis un autre outil !
    }
ice-prompt-only-emptied = Les trous près de toi sont vides. Touche la flèche verte.
ice-prompt-emptied = Les trous près de toi sont vides. Il n’y a plus de poissons.
ice-prompt-drop = Il pleut ! Fais fondre une plaque, ou fais-en regeler une.
ice-prompt-thaw = Il pleut ! Touche une goutte pour faire fondre sa plaque.
ice-prompt-refreeze = Le temps change ! Touche une plaque fondue pour la regeler.
ice-prompt-crystal = Il neige ! Fais geler un trou, ou rouvre un trou gelé.
ice-prompt-freeze = Il neige ! Touche un trou pour le faire geler.
ice-prompt-reopen = Le temps change ! Touche un trou gelé pour le rouvrir.

## What happened.

ice-count =
    { $fish ->
        [one] Un poisson
       *[other] { $fish } poissons
    }
ice-caught-small =
    { $small ->
        [one] { $name } a pêché un petit poisson !
       *[other] { $name } a pêché { $small } petits poissons !
    }
ice-caught-big =
    { $big ->
        [one] Waouh ! { $name } a pêché un gros poisson !
       *[other] Waouh ! { $name } a pêché { $big } gros poissons !
    }
ice-caught-both =
    Waouh ! { $name } a pêché { $small ->
        [one] un petit poisson
       *[other] { $small } petits poissons
    } et { $big ->
        [one] un gros
       *[other] { $big } gros
    } !
ice-caught-nothing = Juste une vieille botte ! Pas de poisson cette fois.
ice-caught-again = Ce trou était déjà vide.
ice-stuck-move = { ice-nothing-to-move } On passe les dés !
ice-stuck-hack = { ice-nothing-to-hack } On passe les dés !
ice-stuck-fish = { ice-nothing-to-fish } On passe les dés !
ice-stuck-any = { ice-nothing-to-any } On passe les dés !
ice-weather-thaw = { $name } a fait fondre une plaque.
ice-weather-refreeze = { $name } a fait regeler une plaque.
ice-weather-freeze = { $name } a fait geler un trou.
ice-weather-reopen = { $name } a rouvert un trou gelé.
ice-ending-full-tub =
    { $tubs ->
        [0] Le grand seau est plein de poissons !
        [one] { $names } a rempli son seau !
       *[other] { $names } ont rempli leur seau !
    }
ice-ending-all-floes-hacked = Toutes les plaques ont un trou !
ice-ending-empty-sea = Tous les poissons sont pêchés !
ice-ending-last-round = Le soleil s’est couché. C’était la dernière manche !
ice-reason-fish =
    { $count ->
        [one] { $names } a le plus de poissons : { $points }.
       *[other] { $names } ont le plus de poissons : { $points } par seau.
    }
ice-reason-points =
    { $count ->
        [one] { $names } a le plus de points : { $points }.
       *[other] { $names } ont le plus de points : { $points } par seau.
    }
ice-reason-big-fish = Les gros poissons valent plus ! { ice-reason-points }
ice-reason-together = Vous l’avez rempli ensemble !
ice-reason-missing =
    { $needed ->
        [one] Presque ! Il ne manquait qu’un poisson.
       *[other] Il manquait { $needed } poissons. Ce sera pour la prochaine fois !
    }

## The first game.

ice-lesson-start = On va pêcher ! Touche une case jaune pour t’y mettre.
ice-lesson-roll = Touche les dés pour les lancer.
ice-lesson-walk = Des traces de pas : on marche ! Touche là où tu veux aller.
ice-lesson-end = Tu peux t’arrêter. Touche la flèche verte pour passer les dés.
ice-lesson-hack = La pioche : on creuse ! Touche la glace à côté de toi.
ice-lesson-fish = La canne : on pêche ! Touche un trou sombre. Ça va mordre ?
ice-lesson-crystal = Un flocon fait geler un trou. Personne ne peut plus y pêcher.
ice-lesson-goal = Remplis ton seau de poissons ! Lance les dés.
ice-lesson-drop = Il pleut ! Touche une goutte. Sa plaque fond, on n’y marche plus.
ice-lesson-any = Choisis : bottes, pioche ou canne. Creuse un trou, puis pêche !

## Hints.

ice-hint-start = Commence ici. Il y a plein de glace à creuser.
ice-hint-fish = Pêche ici. Personne n’a encore essayé ce trou.
ice-hint-fish-first = Pêche ici, avant les autres.
ice-hint-fish-last = Pêche ici. C’est ton dernier tour.
ice-hint-hack-and-fish = Creuse ici. Après, tu pourras pêcher dans ce trou.
ice-hint-hack-safe = Creuse ici. Ce trou est trop loin pour les autres.
ice-hint-hack = Creuse ici, tu auras un trou pour plus tard.
ice-hint-hack-to-win = Creuse ici. La partie s’arrête, et c’est toi qui gagnes.
ice-hint-hack-to-finish = Creuse ici. Ce sera la dernière manche, et tu es en tête.
ice-hint-hack-for-friend = Creuse ici. Ton équipe pourra pêcher dans ce trou.
ice-hint-walk-to-fish = Va par là, vers un trou que personne n’a essayé.
ice-hint-walk-to-guard = Mets-toi sur le nouveau trou. Il sera rien qu’à toi.
ice-hint-walk-to-ice = Va par là. Il y a encore de la glace à creuser.
ice-hint-walk-to-rival = Va par là. Tu pourras pêcher dans les trous des autres.
ice-hint-walk-to-friend = Va par là. Vous pourrez vous aider.
ice-hint-walk = Va par là. C’est mieux pour attendre.
ice-hint-freeze-rival = Fais geler ce trou, et les autres ne pourront pas y pêcher.
ice-hint-reopen = Rouvre ce trou. Il y a peut-être des poissons.
ice-hint-thaw-rival = Fais fondre cette plaque. Les autres devront faire le tour.
ice-hint-refreeze = Fais regeler cette plaque, pour pouvoir marcher dessus.
ice-hint-weather = Le temps doit changer. Ici, ça ne te gêne pas.
ice-hint-end-wait = Touche la flèche verte. Si tu creuses, un autre peut pêcher avant toi.
ice-hint-end = Il n’y a plus rien d’utile à faire. Touche la flèche verte.

## Why something cannot be done.

ice-refusal-game-over = La partie est finie.
ice-refusal-roll-first = Lance d’abord les dés.
ice-refusal-no-roll-due = Ce n’est pas le moment de lancer les dés.
ice-refusal-last-round-already = C’est déjà la dernière manche.
ice-refusal-no-round-yet = La première manche n’a pas encore commencé.
ice-refusal-not-a-move = Seul un adulte peut annoncer la dernière manche.
ice-refusal-start-first = D’abord, tout le monde choisit sa place.
ice-refusal-already-started = Tout le monde est déjà sur la glace.
ice-refusal-catch-first = Attends que la canne remonte.
ice-refusal-no-catch-due = Personne ne pêche en ce moment.
ice-refusal-no-such-roll = Ces dés ne peuvent pas montrer ça.
ice-refusal-hole-emptied = Ce trou est vide.
ice-refusal-too-many-fish = Il ne reste pas autant de poissons.
ice-refusal-weather-first = Change d’abord le temps.
ice-refusal-no-weather = Le temps ne peut pas changer comme ça maintenant.
ice-refusal-wrong-action = Le dé blanc montre autre chose.
ice-refusal-no-pips = Tu as utilisé tous les points de tes dés.
ice-refusal-no-such-hole = Ce trou n’existe pas.
ice-refusal-no-such-floe = Cette plaque n’existe pas.
ice-refusal-floe-taken = Il y a quelqu’un sur cette plaque.
ice-refusal-floe-thawed = Cette plaque a fondu. Tu aurais les pieds mouillés !
ice-refusal-floe-not-thawed = Cette plaque n’a pas fondu.
ice-refusal-no-drop-left = Il n’y a plus de gouttes.
ice-refusal-no-crystal-left = Il n’y a plus de flocons.
ice-refusal-hole-taken = Il y a déjà quelqu’un ici.
ice-refusal-hole-too-far = C’est trop loin.
ice-refusal-hole-out-of-reach = Ta canne ne va pas si loin.
ice-refusal-hole-whole = Il n’y a pas encore de trou ici.
ice-refusal-hole-hacked = Il y a déjà un trou ici.
ice-refusal-hole-frozen = Ce trou est gelé.
ice-refusal-hole-not-frozen = Ce trou n’est pas gelé.
ice-miss-own-figure = Ça, c’est toi ! Touche ce qui est jaune.
ice-miss-beside = Presque ! Touche bien le jaune.
ice-nothing-to-move = Tu ne peux aller nulle part.
ice-nothing-to-hack = Il n’y a plus de glace à creuser ici.
ice-nothing-to-fish = Pas de trou ouvert pour pêcher ici.
ice-nothing-to-any = Il n’y a rien à faire ici.

## Labels, and the game in words for screen readers.

ice-verb =
    { $verb ->
        [start] Se mettre ici
        [step] Marcher
        [hack] Creuser
        [fish] Pêcher
        [thaw] Faire fondre la plaque
        [refreeze] Faire regeler la plaque
        [freeze] Faire geler le trou
       *[reopen] Rouvrir le trou
    }
ice-picture =
    { $picture ->
        [move] marcher
        [hack] creuser
        [fish] pêcher
        [any] au choix
        [drop] goutte
        [crystal] flocon
       *[calm] soleil
    }
ice-face =
    { $pips ->
        [0] { ice-picture }
        [one] { ice-picture }, un point
       *[other] { ice-picture }, { $pips } points
    }
ice-hole =
    { $state ->
        [open] ouvert
        [emptied] vidé
        [frozen] gelé
        [frozen-emptied] gelé et vidé
       *[whole] glace intacte
    }
ice-score =
    { $fish ->
        [one] { $fish } poisson
       *[other] { $fish } poissons
    } sur { $goal }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
ice-fish-caught = poissons pêchés : { $fish }
ice-shared-score =
    Ensemble, { $fish ->
        [one] { $fish } poisson
       *[other] { $fish } poissons
    } sur { $goal }. { $needed ->
        [0] Le seau est plein.
        [one] Il en manque un.
       *[other] Il en manque { $needed }.
    }
ice-board = La mer gelée
ice-tools = Outils
ice-die-white = Dé blanc : utiliser les points
ice-die-blue = Dé bleu : changer le temps
ice-walk-of =
    { $steps ->
        [one] { $steps } pas
       *[other] { $steps } pas
    }
ice-keys = Les flèches déplacent, et Entrée agit. Page suivante va au prochain trou où tu peux agir, et Début à ton pion. Tab mène aux outils, et au dé bleu pour la météo.
ice-part =
    { $part ->
        [top] En haut
        [middle] Au milieu
       *[bottom] En bas
    }
ice-emptied-holes = Trous vides
ice-magnify = Agrandir les trous
ice-floe = plaque { $floe }
ice-floe-thawed = plaque fondue { $floe }
ice-stands = { $name } est en { $place } ; { $score }.
ice-pips-left = Points de dé restants : { $pips }.
ice-holes = Trous, état { ice-hole } : { $list }.
ice-floes-thawed = Plaques fondues : { $list }.
ice-floes-left = Plaques sans trou : { $list }.
ice-stock = Gouttes restantes : { $drops }. Flocons restants : { $crystals }.
ice-did-start = { $name } commence en { $place }.
ice-did-step = { $name } va en { $place }.
ice-did-hack = { $name } creuse en { $place }.
ice-did-fish = { $name } pêche en { $place }.
ice-did-thaw = { $name } fait fondre la plaque { $place }.
ice-did-refreeze = { $name } fait regeler la plaque { $place }.
ice-did-freeze = { $name } fait geler { $place }.
ice-did-reopen = { $name } rouvre { $place }.
ice-did-end = { $name } passe les dés.

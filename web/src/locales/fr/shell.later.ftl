setup-bad-link = Les règles de ce lien ne marchent pas.
    .help = Demande un nouveau lien à un adulte.
setup-without-link = Jouer sans ces règles

# The host's side.
lobby-title = Qui est à la table ?
lobby-invite-to = Inviter quelqu’un à
lobby-to-play = Jouer
lobby-to-watch = Regarder
lobby-invite-help = Scanne ce code, ou ouvre { $address }, choisis « { home-join } » et tape :
lobby-spoken = Sur l’autre appareil, touche ces chiffres : { $digits }.
lobby-invite-link = Lien pour jouer
    .qr = Code QR de l’invitation
lobby-watch-help = Avec ce lien, on peut regarder la partie, mais pas jouer.
lobby-watch-link = Lien pour regarder
    .qr = Code QR pour regarder
lobby-copy = Copier le lien
lobby-copied = Copié
lobby-too-long = Ce lien est trop long pour un code QR. Copie-le plutôt.
lobby-only-here = Cette adresse ne marche que sur cet ordinateur. Pour d’autres appareils, lance Splashbox avec

lobby-free = On attend quelqu’un
lobby-connected = En ligne
lobby-gone = Hors ligne
lobby-take-over = Jouer ici
lobby-invite-again = Réinviter
lobby-give-away = Vers un appareil

lobby-household-help = Scanne ce code avec une tablette sur le même réseau. Il ouvre ton accueil, avec tes parties enregistrées.
lobby-household-care = Le lien est valable { $minutes } minutes au plus. Garde-le en famille : qui l’ouvre peut jouer tes parties et les supprimer.
lobby-household-link = Lien vers ton accueil
    .qr = Code QR de ton accueil
lobby-broken-link = Ce lien est incomplet ou mal recopié, et ne mène à aucune partie. Scanne à nouveau le code, ou copie le lien en entier.
lobby-expired-link = Ce lien a expiré ou est mal recopié. Prends-en un nouveau dans « { home-add-device } » sur un appareil qui a tes parties, ou appuie sur Entrée là où Splashbox a été lancé.
lobby-bring = Emporter les parties de cet appareil ?
    .help = Parties d’avant ce lien : { $count }. Si tu les emportes, tous les appareils qui ont le nouveau lien les auront, et ceux qui ont l’ancien les perdront. Sinon, elles restent ici.
    .yes = Emporter les anciennes parties

# The guest's side.
lobby-enter-code = Touche les chiffres de l’autre écran.
lobby-code = Code
lobby-welcome = Il y a une place pour toi !
lobby-which = Qui es-tu ? Touche ton image !
lobby-welcome-back = Tu es déjà dans cette partie !
lobby-sit-down-too = Prendre aussi cette place
lobby-full = Toutes les places sont prises. Tu peux regarder !
lobby-sit-down = Jouer
lobby-just-watch = Regarder

parent-gate = Ici, c’est pour les adultes.
parent-gate-sum = Combien font { $a } × { $b } ?
parent-gate-missed = Pas tout à fait. Demande à un adulte !

parent-games = Parties
parent-house-rules = Règles maison
parent-rules = Comment jouer
parent-settings = Réglages
parent-about = À propos
parent-cancel = Non, revenir

# Saved games and records.
parent-no-games = Pas encore de partie. Chaque partie s’enregistre ici toute seule, coup après coup.
parent-finished = Terminée sur { $scores } · { $when }
parent-unfinished = En cours : { $scores } · { $when }
parent-together-unfinished = En cours, ensemble · { $when }
parent-together-won = Gagnée ensemble · { $when }
parent-together-lost = Jouée ensemble, pas gagnée cette fois · { $when }
parent-continue = Continuer
parent-watch = Revoir
parent-download = Télécharger le relevé
parent-delete = Supprimer
parent-delete-sure = Supprimer cette partie ?
    .yes = Supprimer
parent-delete-for-good = La partie « { $room } » disparaîtra de tous les appareils, pour de bon.
parent-delete-here = La partie « { $room } » quitte cet appareil. Les autres la gardent.
parent-open-record = Ouvrir un relevé de partie
parent-save-shelf = Enregistrer toutes les parties dans un fichier
parent-left-out = Une partie est abîmée et n’est pas dans le fichier : { $game }, jouée pour la dernière fois le { $when }. Toutes les parties intactes sont enregistrées.
    .unknown = un jeu inconnu
    .delete = Supprimer la partie abîmée
parent-open-shelf = Ouvrir un fichier de parties
parent-shelf-opened = Nouvelles parties : { $added }. Plus avancées : { $continued }. Déjà là : { $unchanged }.
parent-record-over = Cette partie s’est terminée sur { $scores }.
parent-record-open = Cette partie en est à { $scores }. Touche un joueur pour changer qui continue.
parent-file = { $file } : { $cause }
parent-file-line = { $file }, ligne { $line } : { $cause }
parent-file-game = { $file }, partie { $number }
parent-safari-key = Safari oublie la clé de ces parties après sept jours sans visite. Elles restent sur le serveur, et la clé les retrouve : copie-la dans { parent-settings }, et garde-la.

# House rules.
parent-start-from = Partir de
    .help = Prends des règles toutes faites, et change ce que tu veux ci-dessous.
parent-changed = Tes changements
parent-open-rules = Ouvrir un fichier
parent-save-rules = Enregistrer dans un fichier
parent-forget-rules = Oublier nos règles
parent-use-rules = Jouer avec ces règles
parent-less = Moins
parent-more = Plus
parent-range = de { $low } à { $high }
parent-one-a-line = { $rule }, un élément par ligne
parent-rule-out-of-range = { $rule } : choisis un nombre de { $low } à { $high }.
parent-rule-refused = { $rule } : { $cause }
parent-few-players = Avec ces règles, on joue à { $players } au plus.
parent-player = Joueur { $number }
parent-discard-sure = Abandonner tes changements ?
    .yes = Les abandonner
parent-replace-sure = Remplacer tes règles maison par celles-ci ?
    .yes = Les remplacer
parent-forget-sure = Oublier tes règles maison pour ce jeu ?
    .yes = Les oublier
parent-share-rules = Partager ces règles
parent-share-help = Scanne ce code avec chaque tablette. Il prépare une partie avec ces règles, qui seront encore proposées demain. Chaque tablette garde ses propres parties.
parent-rules-link = Lien vers ces règles
    .qr = Code QR de ces règles

# Settings.
parent-language = Langue
    .help = Pour les textes et la voix. Les traductions sont écrites par un modèle d’IA.
parent-voice = Voix
    .help = Lit chaque texte à voix haute, si cet appareil a une voix pour la langue.
parent-effects = Bruitages
    .help = Les dés, la glace qui craque et les ploufs.
parent-nudges = Rappels
    .help = Redit quoi faire quand personne n’a joué depuis un moment.
parent-calm = Moins d’animations
    .help = Saute les animations. C’est aussi le cas si l’appareil le demande.
parent-brisk = Rythme rapide
    .help = Montre sans pause les coups des robots et des autres appareils.
parent-household = Tes parties sur d’autres appareils
    .help = Les appareils qui ouvrent ton lien partagent les mêmes parties.
parent-key = La clé de tes parties
    .help = Elle n’expire jamais : gardes-en une copie en lieu sûr. Si le navigateur oublie tes parties, colle la clé dans « { parent-link } ». Avec elle, on peut les jouer et les supprimer.
    .copy = Copier la clé
parent-needs-server = Une partie sur plusieurs appareils
    .help = Il faut pour cela que Splashbox tourne sur un ordinateur à la maison. Récupère son code source, suis son README et lance-le avec cette commande. Un fichier de toutes les parties permet d’y emporter les tiennes.
parent-link = Ouvrir un lien
    .help = Une appli de l’écran d’accueil n’a pas de barre d’adresse. Donne-lui ici un lien Splashbox, par exemple celui de règles partagées.
parent-open-link = Ouvrir le lien
parent-not-a-link = Ce n’est pas un lien Splashbox, ou il en manque un morceau.
parent-link-of-a-server = Ce lien mène à des parties sur un ordinateur. Ouvre-le plutôt dans le navigateur.
parent-paste-link = Colle un lien ici

# About.
parent-about-what = Splashbox, ce sont deux jeux de société pour les enfants de quatre à huit ans. C’est un logiciel libre sous licence MIT, sans compte, sans publicité et sans traceur.
parent-about-credit = Les auteurs des jeux
parent-about-designers = { ice-title } suit les règles de Kayanak, de Peter-Paul Joopen (HABA). { pond-title } suit celles de Balanimals, de Kirsten Hiese (beleduc). Si ces jeux te plaisent ici, essaie les vraies boîtes.
parent-about-independent = Splashbox n’est ni lié à HABA ou à beleduc, ni approuvé par eux. Ses images, ses sons et ses textes lui sont propres.
parent-about-privacy = Ce qui est conservé
parent-about-kept = Les parties, avec les prénoms que tu as saisis, sont conservées sur l’ordinateur qui fait tourner Splashbox. Ce navigateur garde tes réglages, tes derniers choix de partie et les clés de tes parties. La page ne charge rien depuis un autre site.
parent-about-kept-here = Les parties, avec les prénoms que tu as saisis, et tes réglages sont conservés dans ce navigateur et n’en sortent jamais. La page ne charge rien depuis un autre site.
parent-about-voice = Sur certains appareils, la voix passe par Internet. Elle reçoit les textes à lire, mais jamais un prénom que tu as saisi : elle dit l’animal de l’enfant à la place.
parent-about-licences = Licences
parent-about-built-with = La page contient ces bibliothèques et la police Fredoka.
parent-about-engine = Les licences du moteur des jeux

# What can be wrong with a file, or with rules.
fault-illegal-event = Ce coup est contraire aux règles.
fault-cannot-open = Impossible de lire le fichier.
fault-too-large = Le fichier dépasse { $limit } octets.
fault-not-unicode = Ce n’est pas du texte brut. Est-ce le bon fichier ? Si c’est toi qui l’as écrit, enregistre-le en UTF-8.
fault-empty = Le fichier est vide.
fault-cut-off = La dernière ligne est coupée.
fault-line-too-long = La ligne dépasse { $limit } caractères.
fault-too-deep = Les crochets ou accolades sont imbriqués sur plus de { $limit } niveaux.
fault-not-text = Il faut ici du texte, et non { $value }.
fault-not-whole = Il faut ici un nombre entier, et non { $value }.
fault-not-number = Il faut ici un nombre, et non { $value }.
fault-not-finite = Il faut ici un nombre fini, et non { $value }.
fault-not-switch = Écris ici true ou false, et non { $value }.
fault-not-list = Il faut ici une liste entre crochets, et non { $value }.
fault-not-object = Il faut ici des clés et des valeurs entre accolades, et non { $value }.
fault-out-of-range = Choisis un nombre de { $low } à { $high }, et non { $value }.
fault-too-many-digits = Un nombre a plus de { $limit } chiffres.
fault-wrong-length = La longueur de la liste est { $count }. Elle doit être d’au moins { $low } et d’au plus { $high }.
fault-wrong-form = { $value } n’a pas la forme qu’il faut ici.
fault-repeated-key = { $word } apparaît deux fois.
fault-missing-key = { $word } manque, ou contient une faute.
fault-misspelt = { $word } est inconnu. Voulais-tu dire { $suggestion } ?
fault-unknown-word = { $word } est inconnu. Choisis parmi : { $choices }.
fault-not-json = Ce n’est pas un fichier Splashbox, ou son JSON est abîmé à partir de la colonne { $column }.
fault-newer-format = Le fichier vient d’un Splashbox plus récent. Son format est { $format }, et cette version lit le { $newest }.
fault-rules-for-record = Ce sont des règles maison, pas un relevé de partie. Ouvre-les dans « { parent-house-rules } ».
fault-not-toml = Impossible de lire ceci comme du TOML. Écris chaque règle sous la forme nom = valeur.
fault-curly-quotes = Le texte se met entre guillemets droits, comme "ceci".
fault-needs-quotes = Le texte se met entre guillemets. Voulais-tu dire { $suggestion } ?
fault-comma-in-number = Un nombre s’écrit sans virgule. Écris 0.5 pour un demi, et 1000 pour mille.
fault-colon-for-equals = Voulais-tu dire { $suggestion } ?
fault-other-game = Ces règles sont celles d’un autre jeu. Choisis d’abord ce jeu, en haut.
fault-no-game = Le fichier ne dit pas de quel jeu il s’agit. Ajoute une ligne comme game = "{ $game }".
fault-record-for-rules = C’est un relevé de partie, pas des règles maison. Ouvre-le dans « { parent-games } ».
fault-not-a-shelf = Ce n’est pas un fichier de toutes les parties. Pour une seule partie, utilise « { parent-open-record } ».
fault-shelf-for-record = C’est un fichier de toutes les parties. Ouvre-le dans « { parent-games } », avec « { parent-open-shelf } ».

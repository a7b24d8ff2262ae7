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
lobby-household-care = Garde-le en famille : avec lui, on peut jouer tes parties et les supprimer.
lobby-household-link = Lien vers ton accueil
    .qr = Code QR de ton accueil
lobby-broken-link = Ce lien est incomplet ou mal recopié, et ne mène à aucune partie. Scanne à nouveau le code, ou copie le lien en entier.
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

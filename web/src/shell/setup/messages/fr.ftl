setup-who = Qui joue ?
setup-how = On joue comment ?
setup-next = Suivant
setup-add = Ajouter quelqu’un
setup-remove = Enlever { $name }

setup-who-sits = Qui s’assoit ici ?
setup-kind = Type de joueur
setup-here = Cet écran
setup-remote = Autre appareil
setup-bot = Robot
setup-picture = Image
setup-colour = Couleur
setup-name = Prénom, si tu veux
setup-done = C’est bon

setup-help = De l’aide dès le début
setup-help-count = Aide : { $count }
setup-less-help = Moins d’aide
setup-more-help = Plus d’aide
setup-suggest = La même personne a gagné trois fois. On équilibre comme ça ?
setup-suggest-none = La même personne a gagné trois fois. On joue sans aide ?
setup-take-suggestion = Oui, on équilibre

setup-level = Le niveau du robot
setup-bot-random = Rigolo
setup-bot-easy = Facile
setup-bot-clever = Malin
setup-bot-champion = Très fort

setup-house-rules = Règles maison
    .help = Les règles de ta famille.
setup-file-rules = Du fichier
    .help = Les règles avec lesquelles Splashbox a été lancé.
setup-link-rules = Du lien
    .help = Les règles que quelqu’un a partagées avec toi.
setup-more = Plus
setup-more-ways = D’autres façons de jouer

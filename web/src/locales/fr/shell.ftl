home-question = À quoi on joue ?
home-language = Langue
home-parents = Pour les parents
home-join = Rejoindre une partie
home-add-device = Ajouter une tablette
home-saved = Parties en cours
home-room = { $game } avec { $players }
home-resume = Continuer : { $room }
home-learn = Apprendre à jouer : { $game }
home-trail = Défis : { $game }
home-first-time = Tu ne connais pas ce jeu ? Je te montre ?
home-show-me = Montre-moi
home-just-play = On joue

language-failed = Cette langue n’a pas pu se charger.

old-browser = Ce navigateur est trop ancien pour Splashbox. Mets-le à jour, ou utilise l’un de ceux-ci, ou un plus récent :

setup-who = Qui joue ?
setup-how = On joue comment ?
setup-new-face = Ajouter
setup-visitor = En visite
setup-line-up = Les joueurs
setup-starts = { $name } commence
setup-change = Modifier { $name }
setup-full = Toutes les places sont prises. Touche d’abord quelqu’un pour l’enlever.
setup-one-more = Touche encore un visage, ou un robot !
setup-play = Jouer

setup-done = C’est bon

setup-help-count = Aide : { $count }

setup-bot-random = Rigolo
setup-bot-easy = Facile
setup-bot-clever = Malin
setup-bot-champion = Très fort

setup-house-rules = Règles maison
    .help = Les règles de ta famille.
setup-link-rules = Du lien
setup-file-rules = Du fichier
    .help = Les règles avec lesquelles Splashbox a été lancé.

failure-title = Oh là là !
failure-retry = Réessayer
failure-returns = Je continue d’essayer.

notice-waiting = Un petit instant…
notice-reconnecting = On se reconnecte…
notice-unseated = Ta place est sur un autre écran. Tu peux regarder !
notice-seats-lost =
    { $count ->
        [one] { $names } joue maintenant sur un autre écran.
       *[other] { $names } jouent maintenant sur un autre écran.
    }

error-page = Cette page de Splashbox n’a pas pu se charger. Vérifie le wifi.
error-offline = Splashbox ne répond pas. Est-il toujours en marche ?
error-other = Ça n’a pas marché ({ $code }).

error-unreadable = Splashbox ne peut pas utiliser ceci.
error-no-token = Cet appareil n’a pas de place dans cette partie.
error-not-your-seat = C’est à quelqu’un d’autre de jouer.
error-not-host = Seul l’appareil qui a lancé la partie peut faire ça.
error-wrong-invite = Cette invitation ne marche plus. Demandes-en une autre.
error-broken-link = Le lien est coupé ou abîmé.
error-foreign-origin = Le serveur ne fait pas confiance à l’adresse de cette page.
error-foreign-host = Pour cette adresse, lance le serveur avec --allow-host.
error-no-room = Cette partie n’est plus là.
error-wrong-code = Ce code est faux, ou trop vieux.
error-not-found = Il n’y a rien à cette adresse.
error-stale-version = La partie a avancé entre-temps.
error-room-full = Toutes les places sont prises.
error-seat-taken = Quelqu’un vient de prendre cette place.
error-not-over = Cette partie n’est pas encore finie.
error-nothing-to-undo = Il n’y a rien à annuler.
error-no-hint = Il n’y a pas de conseil pour l’instant.
error-natures-event = Personne ne choisit sa chance.
error-key-reused = Ça s’est emmêlé. Essaie encore.
error-too-large = C’est trop gros pour Splashbox. Est-ce le bon fichier ?
error-name-too-long = Ce prénom est trop long.
error-too-many-requests = C’était trop rapide. Attends un peu.
error-too-many-rooms = Trop de parties ont été lancées d’ici. Réessaie plus tard.
error-too-many-sockets = Trop de parties sont ouvertes. Ferme des onglets.
error-too-many-guesses = Trop de codes faux. Attends un peu.
error-too-many-events = Cette partie ne peut pas durer plus. Commences-en une autre.
error-store-unavailable = Impossible d’enregistrer la partie. Le disque est plein ?
error-store-full = Plus de place pour garder la partie. Demande à un adulte.
error-no-physics = Ce jeu ne marche pas sur cet ordinateur. Essaie l’appli web.
error-busy = Le serveur est occupé. Attends un peu.
error-wrong-method = Le serveur n’accepte pas cette demande.
error-foreign-address = Ce Splashbox ne répond que sur le réseau de la maison. Rejoins le même wifi.
error-shelf-too-large = Il y a trop de parties pour un seul fichier. Supprime d’anciennes parties et réessaie.
error-no-person = Ce joueur n’est plus dans la liste.
error-household-full = Il n’y a plus de place pour d’autres joueurs ou règles. Un adulte peut en retirer.
error-damaged-room = Cette partie enregistrée est abîmée. Un adulte peut la supprimer.
error-record-too-long = Ce relevé est trop long pour continuer sur ce serveur.

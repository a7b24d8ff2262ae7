table-rules = Règles
table-hint = Donne-moi un conseil
table-undo = Annuler mon coup
table-end = Finir mon tour
table-roll = Lancer les dés
table-lobby = Joueurs et appareils
table-watching = Tu regardes
table-tools = Table
table-players = Joueurs
table-log = Ce qui s’est passé
table-description = Où en est la partie
table-dice-show = Les dés montrent : { $faces }
table-presence-connected = En ligne
table-presence-away = Hors ligne
table-presence-invited = Pas encore là

table-tap-dice = { $name }, touche les dés !
table-rolled = { $name } a lancé les dés : { $faces }.
table-others-turn = C’est { $name } qui joue.
table-waiting-away = { $name } n’est plus là. On attend son retour.
table-waiting-invited = On attend { $name }.
table-may-undo = Après, c’est à { $name }. Tu peux encore annuler.
table-undone = C’est annulé !
table-stand-in =
    { $count ->
        [one] { picture-easy } a joué une fois à la place de { $name }.
       *[other] { picture-easy } a joué { $count } fois à la place de { $name }.
    }

winner-verdict = { winner-verdict.title } Bien joué, { $others } !
    .title =
        { $count ->
            [one] { $winners } a gagné !
           *[other] { $winners } ont gagné !
        }
winner-everyone = { winner-everyone.title } Bravo, { $winners } !
    .title = Tout le monde gagne !
winner-again = Rejouer
winner-real-game = Faire une vraie partie
winner-replay = Revoir la partie
winner-show = Qui a gagné ?
winner-together = { winner-together.title } Bravo à toute l’équipe !
    .title = Vous avez réussi ensemble !
winner-nobody = { winner-nobody.title } Vous avez bien joué ensemble. On réessaie ?
    .title = Pas cette fois. Quelle belle équipe !

table-round = Manche { $round }
table-round-of = Manche { $round } sur { $last }
table-last-round = Le soleil se couche. C’est la dernière manche !
last-round-ask = C’est l’heure d’arrêter ?
last-round-wished = La dernière manche arrive
last-round-help = La prochaine manche sera la dernière, puis on compte comme d’habitude. La partie peut toujours se terminer plus tôt.
last-round-confirm = Maintiens pour la dernière manche
last-round-withdraw = Maintiens pour continuer

ui-close = Fermer
ui-back = Retour
ui-home = Accueil
ui-mute = Couper le son
ui-repeat = Redis-le
ui-erase = Effacer

# What a player without a name is called.
picture-fox = Renard
picture-penguin = Pingouin
picture-bear = Ours
picture-rabbit = Lapin
picture-cat = Chat
picture-owl = Hibou
picture-seal = Phoque
picture-panda = Panda

# The bots, by level.
picture-random = Toupie
picture-easy = Bourgeon
picture-clever = Professeur
picture-champion = Champion

colour-red = Rouge
colour-blue = Bleu
colour-yellow = Jaune
colour-green = Vert
colour-purple = Violet
colour-pink = Rose

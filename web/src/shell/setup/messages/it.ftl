setup-who = Chi gioca?
setup-how = Come giochiamo?
setup-next = Avanti
setup-add = Aggiungi un giocatore
setup-remove = Togli { $name }

setup-who-sits = Chi siede qui?
setup-kind = Tipo di giocatore
setup-here = Questo schermo
setup-remote = Altro schermo
setup-bot = Robot
setup-picture = Figura
setup-colour = Colore
setup-name = Nome, se vuoi
setup-done = Fatto

setup-help = Un aiuto all’inizio
setup-help-count = Aiuto: { $count }
setup-less-help = Meno aiuto
setup-more-help = Più aiuto
setup-suggest = Ha vinto tre volte la stessa persona. Bilanciamo così?
setup-suggest-none = Ha vinto tre volte la stessa persona. Giochiamo senza aiuto?
setup-take-suggestion = Sì, bilanciamo

setup-level = Quanto è bravo il robot
setup-bot-random = Buffo
setup-bot-easy = Facile
setup-bot-clever = Furbo
setup-bot-champion = Fortissimo

setup-house-rules = Regole di casa
    .help = Le regole della tua famiglia.
setup-file-rules = Dal file
    .help = Le regole con cui è stato avviato Splashbox.
setup-link-rules = Dal link
    .help = Le regole che qualcuno ha condiviso con voi.
setup-more = Altri
setup-more-ways = Altri modi di giocare

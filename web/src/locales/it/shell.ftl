home-question = A che gioco giochiamo?
home-language = Lingua
home-parents = Per i genitori
home-join = Unisciti
home-add-device = Aggiungi un tablet
home-saved = Partite da finire
home-room = { $game } con { $players }
home-resume = Continua: { $room }
home-learn = Impara { $game }
home-trail = Sfide: { $game }
home-first-time = È la prima volta? Ti faccio vedere?
home-show-me = Fammi vedere
home-just-play = Gioca subito

language-failed = Quella lingua non si è caricata.

old-browser = Questo browser è troppo vecchio per Splashbox. Aggiornalo, oppure usa uno di questi o uno più recente:

setup-who = Chi gioca?
setup-how = Come giochiamo?
setup-new-face = Aggiungi
setup-visitor = Ospite
setup-line-up = I giocatori
setup-starts = Comincia { $name }
setup-change = Modifica { $name }
setup-full = I posti sono finiti. Prima tocca qualcuno per toglierlo.
setup-one-more = Tocca un’altra faccia, o un robot!
setup-play = Gioca

setup-done = Fatto

setup-help-count = Aiuto: { $count }

setup-bot-random = Buffo
setup-bot-easy = Facile
setup-bot-clever = Furbo
setup-bot-champion = Fortissimo

setup-house-rules = Regole di casa
    .help = Le regole della tua famiglia.
setup-link-rules = Dal link
setup-file-rules = Dal file
    .help = Le regole con cui è stato avviato Splashbox.

failure-title = Oh, no!
failure-retry = Riprova
failure-returns = Continuo a provare.

notice-waiting = Un momento…
notice-reconnecting = Mi ricollego…
notice-unseated = Il tuo posto ora è su un altro schermo. Puoi guardare!
notice-seats-lost =
    { $count ->
        [one] { $names } ora gioca su un altro schermo.
       *[other] { $names } ora giocano su un altro schermo.
    }

error-page = Questa parte di Splashbox non si è caricata. Controlla il wifi.
error-offline = Splashbox non risponde. È ancora acceso?
error-other = Non ha funzionato ({ $code }).

error-unreadable = Splashbox non può usarlo.
error-no-token = Questo dispositivo non ha un posto nella partita.
error-not-your-seat = Tocca a qualcun altro.
error-not-host = Può farlo solo il dispositivo che ha iniziato la partita.
error-wrong-invite = Questo invito non vale più. Chiedine uno nuovo.
error-broken-link = Il link è tagliato o rovinato.
error-foreign-origin = Il server non si fida dell’indirizzo di questa pagina.
error-foreign-host = Il server va avviato con --allow-host per questo indirizzo.
error-no-room = Questa partita non c’è più.
error-wrong-code = Il codice è sbagliato o scaduto.
error-not-found = A questo indirizzo non c’è niente.
error-stale-version = La partita è andata avanti.
error-room-full = Tutti i posti sono occupati.
error-seat-taken = Qualcuno ha appena preso quel posto.
error-not-over = La partita non è ancora finita.
error-nothing-to-undo = Non c’è niente da annullare.
error-no-hint = Adesso non ci sono consigli.
error-natures-event = Nessuno può scegliere la propria fortuna.
error-key-reused = C’è stata confusione. Riprova.
error-too-large = È troppo grande per Splashbox. È il file giusto?
error-name-too-long = Il nome è troppo lungo.
error-too-many-requests = Troppo in fretta. Aspetta un momento.
error-too-many-rooms = Da qui sono state avviate troppe partite. Riprova più tardi.
error-too-many-sockets = Ci sono troppe partite aperte. Chiudi qualche scheda.
error-too-many-guesses = Troppi codici sbagliati. Aspetta un po’.
error-too-many-events = La partita non può durare di più. Iniziane una nuova.
error-store-unavailable = Ora non si può salvare la partita. Il disco è pieno?
error-store-full = Il dispositivo è pieno e non si può salvare la partita. Chiedi a un grande di fare spazio.
error-no-physics = Questo gioco non funziona su questo tipo di computer. Funziona nell’app web di Splashbox.
error-busy = Il server è occupato. Aspetta un momento.
error-wrong-method = Il server non accetta questa richiesta.
error-foreign-address = Questo Splashbox risponde solo sulla rete di casa. Collegati allo stesso wifi.
error-shelf-too-large = Ci sono troppe partite per un solo file. Elimina qualche vecchia partita e riprova.
error-no-person = Questo giocatore non è più nell’elenco.
error-household-full = Non c’è posto per altri giocatori o regole. Un grande può fare spazio.
error-damaged-room = Questa partita salvata è danneggiata. Un grande può eliminarla.
error-record-too-long = La partita è troppo lunga per continuarla su questo server.

setup-bad-link = Le regole di questo link non funzionano.
    .help = Chiedi a un grande un link nuovo.
setup-without-link = Gioca senza

# The host's side.
lobby-title = Chi c’è al tavolo?
lobby-invite-to = Invita qualcuno a
lobby-to-play = Giocare
lobby-to-watch = Guardare
lobby-invite-help = Inquadra il codice, oppure apri { $address }, scegli «{ home-join }» e digita:
lobby-spoken = Sull’altro schermo, tocca questi numeri: { $digits }.
lobby-invite-link = Link per chi gioca
    .qr = Codice QR dell’invito
lobby-watch-help = Chi ha questo link può guardare la partita, ma non giocare.
lobby-watch-link = Link per guardare
    .qr = Codice QR per guardare
lobby-copy = Copia il link
lobby-copied = Copiato
lobby-too-long = Questo link è troppo lungo per un codice QR, ma puoi copiarlo.
lobby-only-here = Questo indirizzo funziona solo su questo computer. Per altri dispositivi, avvia con

lobby-free = In attesa di chi gioca
lobby-connected = In linea
lobby-gone = Non in linea
lobby-take-over = Gioca qui
lobby-invite-again = Invita di nuovo
lobby-give-away = Su un altro schermo

lobby-household-help = Inquadra il codice con un tablet sulla stessa rete. Si apre la vostra schermata iniziale, con le partite salvate.
lobby-household-care = Il link vale al massimo { $minutes } minuti. Tienilo in famiglia: chi lo apre può giocare ed eliminare le vostre partite.
lobby-household-link = Link alla schermata iniziale
    .qr = Codice QR della schermata iniziale
lobby-broken-link = Questo link è incompleto o scritto male, e non porta a nessuna partita. Inquadra di nuovo il codice o copia tutto il link.
lobby-expired-link = Questo link è scaduto o scritto male. Prendine uno nuovo da «{ home-add-device }» su un dispositivo che ha le vostre partite, oppure premi Invio dove è stato avviato Splashbox.
lobby-bring = Portare anche le partite di questo dispositivo?
    .help = Partite di prima di questo link: { $count }. Se le porti, le avrà ogni dispositivo con il link nuovo, e quelli con il link vecchio le perderanno. Altrimenti restano qui.
    .yes = Porta le partite di prima

# The guest's side.
lobby-enter-code = Tocca i numeri dell’altro schermo.
lobby-code = Codice
lobby-welcome = C’è un posto per te!
lobby-which = Tu chi sei? Tocca la tua figura!
lobby-welcome-back = Sei già in questa partita!
lobby-sit-down-too = Prendi anche questo posto
lobby-full = I posti sono tutti presi. Puoi guardare!
lobby-sit-down = Gioca
lobby-just-watch = Guarda

parent-gate = Questa parte è per i grandi.
parent-gate-sum = Quanto fa { $a } × { $b }?
parent-gate-missed = Non proprio. Chiedi a un grande!

parent-games = Partite
parent-house-rules = Regole di casa
parent-rules = Come si gioca
parent-settings = Impostazioni
parent-about = Informazioni
parent-cancel = No, torna indietro

# Saved games and records.
parent-no-games = Ancora nessuna partita. Ogni partita si salva qui da sola, mossa dopo mossa.
parent-finished = Finita { $scores } · { $when }
parent-unfinished = In corso, { $scores } · { $when }
parent-together-unfinished = Tutti insieme · { $when }
parent-together-won = Vinta insieme · { $when }
parent-together-lost = Giocata insieme, stavolta non vinta · { $when }
parent-continue = Continua
parent-watch = Rivedi
parent-download = Scarica la registrazione
parent-delete = Elimina
parent-delete-sure = Eliminare questa partita?
    .yes = Elimina
parent-delete-for-good = { $room } sparirà per sempre da tutti i dispositivi.
parent-delete-here = { $room } sparirà da questo dispositivo. Agli altri resta.
parent-open-record = Apri una registrazione
parent-save-shelf = Salva tutte le partite in un file
parent-left-out = Una partita è danneggiata e non è nel file: { $game }, giocata l’ultima volta il { $when }. Tutte le partite integre sono salvate.
    .unknown = un gioco sconosciuto
    .delete = Elimina la partita danneggiata
parent-open-shelf = Apri un file di partite
parent-shelf-opened = Partite nuove: { $added }. Andate avanti: { $continued }. Già presenti: { $unchanged }.
parent-record-over = Questa partita è finita { $scores }.
parent-record-open = Il punteggio è { $scores }. Tocca un giocatore per cambiare chi continua.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, riga { $line }: { $cause }
parent-file-game = { $file }, partita { $number }
parent-safari-key = Safari dimentica la chiave di queste partite dopo sette giorni senza visite. Restano sul server, e la chiave le ritrova: copiala da { parent-settings } e conservala.

# House rules.
parent-start-from = Parti da
    .help = Scegli delle regole già pronte e cambia qui sotto ciò che vuoi.
parent-changed = Le tue modifiche
parent-open-rules = Apri un file
parent-save-rules = Salva in un file
parent-forget-rules = Dimentica le nostre regole
parent-use-rules = Gioca con queste regole
parent-less = Meno
parent-more = Più
parent-range = da { $low } a { $high }
parent-one-a-line = { $rule }, una voce per riga
parent-rule-out-of-range = { $rule }: scegli un numero da { $low } a { $high }.
parent-rule-refused = { $rule }: { $cause }
parent-few-players = Con queste regole si gioca al massimo in { $players }.
parent-player = Giocatore { $number }
parent-discard-sure = Scartare le modifiche che hai fatto?
    .yes = Scartale
parent-replace-sure = Sostituire le vostre regole di casa con queste?
    .yes = Sostituiscile
parent-forget-sure = Dimenticare le vostre regole di casa per questo gioco?
    .yes = Dimenticale
parent-share-rules = Condividi queste regole
parent-share-help = Inquadra il codice con ogni tablet. Il gioco si apre con queste regole e le propone anche domani. Ogni tablet tiene le proprie partite.
parent-rules-link = Link a queste regole
    .qr = Codice QR di queste regole

# Settings.
parent-language = Lingua
    .help = Per le scritte e la voce. Le traduzioni sono scritte da un modello linguistico.
parent-voice = Voce
    .help = Legge ad alta voce ogni scritta, se il dispositivo ha una voce per la lingua.
parent-effects = Effetti sonori
    .help = Dadi, ghiaccio che si rompe e schizzi.
parent-nudges = Promemoria
    .help = Ripete cosa fare quando nessuno si muove per un po’.
parent-calm = Meno movimento
    .help = Salta le animazioni. Succede anche se lo chiede il dispositivo.
parent-brisk = Ritmo veloce
    .help = Mostra senza pause le mosse dei robot e degli altri dispositivi.
parent-household = Le partite su altri dispositivi
    .help = I dispositivi che aprono il vostro link condividono le partite.
parent-key = La chiave delle vostre partite
    .help = Non scade mai, quindi conservane una copia al sicuro. Se il browser dimentica le partite, incolla la chiave in «{ parent-link }». Chi la ha può giocarle ed eliminarle.
    .copy = Copia la chiave
parent-needs-server = Una partita su più dispositivi
    .help = Serve Splashbox in esecuzione su un computer di casa. Scarica il codice sorgente, segui il README e avvialo con questo comando. Un file con tutte le partite le porta lì.
parent-link = Apri un link
    .help = Un’app sulla schermata Home non ha la barra degli indirizzi. Incolla qui un link di Splashbox, per esempio con regole condivise.
parent-open-link = Apri il link
parent-not-a-link = Non è un link di Splashbox, oppure ne manca un pezzo.
parent-link-of-a-server = Questo link porta a partite su un computer. Aprilo nel browser.
parent-paste-link = Incolla qui un link

# About.
parent-about-what = Splashbox contiene due giochi da tavolo per bambini dai quattro agli otto anni. È software libero con licenza MIT, senza account, pubblicità o tracciamento.
parent-about-credit = Gli autori dei giochi
parent-about-designers = { ice-title } segue le regole di Kayanak, di Peter-Paul Joopen (HABA). { pond-title } segue le regole di Balanimals, di Kirsten Hiese (beleduc). Se vi piacciono qui, provate i giochi in scatola originali.
parent-about-independent = Splashbox non è affiliato a HABA o beleduc, né approvato da loro. Immagini, suoni e testi sono originali.
parent-about-privacy = Che cosa viene salvato
parent-about-kept = Le partite, con i nomi che avete scritto, restano sul computer che esegue Splashbox. Questo browser conserva le impostazioni, le ultime scelte e le chiavi delle vostre partite. La pagina non carica nulla da altri siti.
parent-about-kept-here = Le partite, con i nomi che avete scritto, e le impostazioni restano in questo browser e non ne escono mai. La pagina non carica nulla da altri siti.
parent-about-voice = Su alcuni dispositivi la voce funziona tramite internet. Riceve i testi da leggere, ma mai un nome che avete scritto: al suo posto dice l’animale del giocatore.
parent-about-licences = Licenze
parent-about-built-with = La pagina contiene queste librerie e il carattere Fredoka.
parent-about-engine = Le licenze del motore dei giochi

# What can be wrong with a file, or with rules.
fault-illegal-event = Questa mossa è contro le regole.
fault-cannot-open = Il file non si può leggere.
fault-too-large = Il file supera i { $limit } byte.
fault-not-unicode = Non è testo semplice. È il file giusto? Se l’hai scritto tu, salvalo come UTF-8.
fault-empty = Il file è vuoto.
fault-cut-off = L’ultima riga è tagliata.
fault-line-too-long = La riga supera i { $limit } caratteri.
fault-too-deep = Le parentesi sono annidate per più di { $limit } livelli.
fault-not-text = Qui serve un testo, non { $value }.
fault-not-whole = Qui serve un numero intero, non { $value }.
fault-not-number = Qui serve un numero, non { $value }.
fault-not-finite = Qui serve un numero finito, non { $value }.
fault-not-switch = Qui scrivi true o false, non { $value }.
fault-not-list = Qui serve un elenco tra parentesi quadre, non { $value }.
fault-not-object = Qui servono chiavi e valori tra parentesi graffe, non { $value }.
fault-out-of-range = Scegli un numero da { $low } a { $high }, non { $value }.
fault-too-many-digits = Un numero ha più di { $limit } cifre.
fault-wrong-length = L’elenco ha lunghezza { $count }. Deve essere almeno { $low } e al massimo { $high }.
fault-wrong-form = { $value } non ha la forma che serve qui.
fault-repeated-key = { $word } compare due volte.
fault-missing-key = { $word } manca o è scritto male.
fault-misspelt = { $word } è sconosciuto. Intendevi { $suggestion }?
fault-unknown-word = { $word } è sconosciuto. Scegli tra: { $choices }.
fault-not-json = Non è un file di Splashbox, oppure il suo JSON è danneggiato a partire dalla colonna { $column }.
fault-newer-format = Il file viene da uno Splashbox più recente. Il suo formato è { $format }, e questo legge il { $newest }.
fault-rules-for-record = Sono regole di casa, non una registrazione. Aprile in «{ parent-house-rules }».
fault-not-toml = Non si può leggere come TOML. Scrivi ogni regola come nome = valore.
fault-curly-quotes = Il testo vuole virgolette dritte, "così".
fault-needs-quotes = Il testo vuole le virgolette. Intendevi { $suggestion }?
fault-comma-in-number = Un numero non vuole la virgola. Scrivi 0.5 per un mezzo e 1000 per mille.
fault-colon-for-equals = Intendevi { $suggestion }?
fault-other-game = Queste regole sono di un altro gioco. Prima sceglilo in alto.
fault-no-game = Il file non dice di che gioco è. Aggiungi una riga come game = "{ $game }".
fault-record-for-rules = È la registrazione di una partita, non regole di casa. Aprila in «{ parent-games }».
fault-not-a-shelf = Non è un file con tutte le partite. La registrazione di una partita si apre con «{ parent-open-record }».
fault-shelf-for-record = È un file con tutte le partite. Aprilo in «{ parent-games }», con «{ parent-open-shelf }».

parent-gate = Questa parte è per i grandi.
parent-gate-sum = Quanto fa { $a } × { $b }?
parent-gate-missed = Non proprio. Chiedi a un grande!

parent-games = Partite
parent-house-rules = Regole di casa
parent-rules = Come si gioca
parent-settings = Impostazioni
parent-about = Informazioni

# Saved games and records.
parent-no-games = Ancora nessuna partita. Ogni partita si salva qui da sola, mossa dopo mossa.
parent-finished = Finita { $scores } · { $when }
parent-unfinished = In corso, { $scores } · { $when }
parent-continue = Continua
parent-watch = Rivedi
parent-download = Scarica la registrazione
parent-delete = Elimina
parent-keep = Tienila
parent-delete-sure = Eliminare questa partita?
parent-delete-for-good = { $room } sparirà per sempre da tutti i dispositivi.
parent-delete-here = { $room } sparirà da questo dispositivo. Agli altri resta.
parent-open-record = Apri una registrazione
parent-record-over = Questa partita è finita { $scores }.
parent-record-open = Il punteggio è { $scores }. Tocca un giocatore per cambiare chi continua.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, riga { $line }: { $cause }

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
    .help = I dispositivi che aprono il vostro link condividono le partite. A un’app sulla schermata Home il link si può dare qui.
parent-paste-link = Incolla qui un link

# About.
parent-about-what = Splashbox è due giochi da tavolo per bambini dai quattro agli otto anni. È software libero con licenza MIT, senza account, pubblicità o tracciamento.
parent-about-credit = Gli autori dei giochi
parent-about-designers = { ice-title } segue le regole di Kayanak, di Peter-Paul Joopen (HABA). { pond-title } segue le regole di Balanimals, di Kirsten Hiese (beleduc). Se vi piacciono qui, provate le scatole vere.
parent-about-independent = Splashbox non è affiliato a HABA o beleduc, né approvato da loro. Immagini, suoni e testi sono originali.
parent-about-privacy = Che cosa viene salvato
parent-about-kept = Le partite, con i nomi che avete scritto, restano sul computer che esegue Splashbox. Questo browser conserva le impostazioni, le ultime scelte e le chiavi delle vostre partite. La pagina non carica nulla da altri siti.
parent-about-licences = Licenze
parent-about-built-with = La pagina contiene queste librerie e il carattere Fredoka.

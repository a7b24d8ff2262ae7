table-rules = Regole
table-hint = Dammi un consiglio
table-undo = Annulla la mossa
table-end = Finisci il turno
table-roll = Tira i dadi
table-lobby = Giocatori e dispositivi
table-watching = Stai guardando
table-tools = Tavolo
table-players = Giocatori
table-log = Che cosa è successo
table-description = La situazione
table-dice-show = I dadi mostrano: { $faces }
table-presence-connected = In linea
table-presence-away = Non in linea
table-presence-invited = Non è ancora al tavolo

table-tap-dice = { $name }, tocca i dadi!
table-rolled = { $name } ha tirato: { $faces }.
table-others-turn = Tocca a { $name }.
table-waiting-away = Aspettiamo che torni { $name }.
table-waiting-invited = Aspettiamo che arrivi { $name }.
table-may-undo = Poi tocca a { $name }. Puoi ancora tornare indietro.
table-undone = Mossa annullata!
table-stand-in =
    { $count ->
        [one] { picture-easy } ha mosso una volta al posto di { $name }.
       *[other] { picture-easy } ha mosso { $count } volte al posto di { $name }.
    }

winner-verdict =
    { winner-verdict.title } Bella partita, { $others }!
    .title =
        { $count ->
            [one] Vince { $winners }!
           *[other] Vincono { $winners }!
        }
winner-everyone = { winner-everyone.title } Evviva { $winners }!
    .title = Vincono tutti!
winner-again = Gioca ancora
winner-real-game = Partita vera
winner-replay = Rivedi la partita
winner-show = Chi ha vinto?
winner-together = { winner-together.title } Evviva tutti voi!
    .title = Ce l’avete fatta insieme!
winner-nobody = { winner-nobody.title } Avete giocato bene insieme. Riproviamo?
    .title = Non questa volta. Che bella squadra!

table-round = Giro { $round }
table-round-of = Giro { $round } di { $last }
table-last-round = Il sole tramonta. Questo è l’ultimo giro!
last-round-ask = È ora di smettere?
last-round-wished = Arriva l’ultimo giro
last-round-help = Il prossimo giro sarà l’ultimo, poi si contano i punti come sempre. La partita può comunque finire prima.
last-round-confirm = Tieni premuto per l’ultimo giro
last-round-withdraw = Tieni premuto per continuare

ui-close = Chiudi
ui-back = Indietro
ui-home = Inizio
ui-mute = Togli l’audio
ui-repeat = Ripeti
ui-erase = Cancella

# What a player without a name is called.
picture-fox = Volpe
picture-penguin = Pinguino
picture-bear = Orso
picture-rabbit = Coniglio
picture-cat = Gatto
picture-owl = Gufo
picture-seal = Foca
picture-panda = Panda

# The bots, by level.
picture-random = Trottola
picture-easy = Germoglio
picture-clever = Professore
picture-champion = Campione

colour-red = Rosso
colour-blue = Blu
colour-yellow = Giallo
colour-green = Verde
colour-purple = Viola
colour-pink = Rosa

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
lobby-household-care = Tienilo in famiglia: chi lo ha può giocare ed eliminare le vostre partite.
lobby-household-link = Link alla schermata iniziale
    .qr = Codice QR della schermata iniziale
lobby-broken-link = Questo link è incompleto o scritto male, e non porta a nessuna partita. Inquadra di nuovo il codice o copia tutto il link.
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

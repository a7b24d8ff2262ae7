ui-close = Chiudi
ui-back = Indietro
ui-home = Inizio
ui-mute = Togli l’audio
ui-repeat = Ripeti
ui-erase = Cancella

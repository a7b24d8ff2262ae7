ui-close = Chiudi

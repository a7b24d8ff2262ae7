ui-close = Schließen

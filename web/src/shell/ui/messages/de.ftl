ui-close = Schließen
ui-back = Zurück
ui-home = Startseite
ui-mute = Ton aus
ui-repeat = Noch einmal sagen
ui-erase = Löschen

ui-close = Sluiten
ui-back = Terug
ui-home = Naar het begin
ui-mute = Geluid uit
ui-repeat = Zeg het nog eens
ui-erase = Wissen

ui-close = Luk
ui-back = Tilbage
ui-home = Hjem
ui-mute = Slå lyden fra
ui-repeat = Sig det igen
ui-erase = Slet

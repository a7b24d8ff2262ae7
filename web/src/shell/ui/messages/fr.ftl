ui-close = Fermer
ui-back = Retour
ui-home = Accueil
ui-mute = Couper le son
ui-repeat = Redis-le
ui-erase = Effacer

ui-close = Cerrar
ui-back = Atrás
ui-home = Inicio
ui-mute = Quitar el sonido
ui-repeat = Dilo otra vez
ui-erase = Borrar

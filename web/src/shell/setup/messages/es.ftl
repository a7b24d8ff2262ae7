setup-who = ¿Quién juega?
setup-how = ¿Cómo jugamos?
setup-next = Siguiente
setup-add = Añadir a alguien
setup-remove = Quitar a { $name }

setup-who-sits = ¿Quién se sienta aquí?
setup-kind = Tipo de jugador
setup-here = Esta pantalla
setup-remote = Otra pantalla
setup-bot = Robot
setup-picture = Dibujo
setup-colour = Color
setup-name = Nombre, si quieres
setup-done = Hecho

setup-help = Ayuda desde el principio
setup-help-count = Ayuda: { $count }
setup-less-help = Menos ayuda
setup-more-help = Más ayuda
setup-suggest = La misma persona ha ganado tres veces. ¿Lo igualamos así?
setup-suggest-none = La misma persona ha ganado tres veces. ¿Jugamos sin ayuda?
setup-take-suggestion = Sí, lo igualamos

setup-level = Lo bien que juega el robot
setup-bot-random = Gracioso
setup-bot-easy = Fácil
setup-bot-clever = Listo
setup-bot-champion = El mejor

setup-house-rules = Reglas de casa
    .help = Las reglas de tu familia.
setup-file-rules = Del archivo
    .help = Las reglas con las que se inició Splashbox.
setup-link-rules = Del enlace
    .help = Las reglas que alguien ha compartido contigo.
setup-more = Más
setup-more-ways = Más formas de jugar

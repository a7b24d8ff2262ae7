home-question = ¿A qué jugamos?
home-language = Idioma
home-parents = Para mayores
home-join = Unirse a una partida
home-add-device = Añadir una tableta
home-saved = Partidas sin terminar
home-room = { $game } con { $players }
home-resume = Continuar: { $room }
home-learn = Aprender a jugar: { $game }
home-trail = Retos: { $game }
home-first-time = ¿Es tu primera vez? ¿Te enseño?
home-show-me = Enséñame
home-just-play = A jugar

language-failed = Ese idioma no se ha cargado.

old-browser = Este navegador es demasiado antiguo para Splashbox. Actualízalo, o usa uno de estos, o uno más nuevo:

setup-who = ¿Quién juega?
setup-how = ¿Cómo jugamos?
setup-new-face = Añadir
setup-visitor = Visita
setup-line-up = Jugadores
setup-starts = Empieza { $name }
setup-change = Editar a { $name }
setup-full = No quedan sitios. Toca primero a alguien para quitarlo.
setup-one-more = ¡Toca otra cara, o un robot!
setup-play = Jugar

setup-done = Hecho

setup-help-count = Ayuda: { $count }

setup-bot-random = Gracioso
setup-bot-easy = Fácil
setup-bot-clever = Listo
setup-bot-champion = El mejor

setup-house-rules = Reglas de casa
    .help = Las reglas de tu familia.
setup-link-rules = Del enlace
setup-file-rules = Del archivo
    .help = Las reglas con las que se inició Splashbox.

failure-title = ¡Vaya!
failure-retry = Probar otra vez
failure-returns = Lo seguiré intentando.

notice-waiting = Un momentito…
notice-reconnecting = Volviendo a conectar…
notice-unseated = Tu sitio está ahora en otra pantalla. ¡Puedes mirar!
notice-seats-lost =
    { $count ->
        [one] { $names } juega ahora en otra pantalla.
       *[other] { $names } juegan ahora en otra pantalla.
    }

error-page = Esta parte de Splashbox no se ha cargado. Comprueba el wifi.
error-offline = Splashbox no responde. ¿Sigue en marcha?
error-other = No ha funcionado ({ $code }).

error-unreadable = Splashbox no puede usar esto.
error-no-token = Este dispositivo no tiene sitio en esta partida.
error-not-your-seat = Le toca a otra persona.
error-not-host = Solo puede hacerlo el dispositivo que empezó la partida.
error-wrong-invite = Esta invitación ya no vale. Pide otra.
error-broken-link = El enlace está cortado o dañado.
error-foreign-origin = El servidor no confía en la dirección de esta página.
error-foreign-host = Para esta dirección, inicia el servidor con --allow-host.
error-no-room = Esta partida ya no está.
error-wrong-code = Ese código está mal, o ha caducado.
error-not-found = No hay nada en esta dirección.
error-stale-version = La partida ya ha avanzado.
error-room-full = No quedan sitios.
error-seat-taken = Alguien acaba de ocupar ese sitio.
error-not-over = Esta partida aún no ha terminado.
error-nothing-to-undo = No hay nada que deshacer.
error-no-hint = Ahora no hay ninguna pista.
error-natures-event = Nadie puede elegir su suerte.
error-key-reused = Ha habido un lío. Prueba otra vez.
error-too-large = Eso es demasiado grande para Splashbox. ¿Es el archivo correcto?
error-name-too-long = Ese nombre es demasiado largo.
error-too-many-requests = Demasiado rápido. Espera un momento.
error-too-many-rooms = Demasiadas partidas nuevas desde aquí. Prueba más tarde.
error-too-many-sockets = Hay demasiadas partidas abiertas. Cierra alguna pestaña.
error-too-many-guesses = Demasiados códigos equivocados. Espera un poco.
error-too-many-events = Esta partida no puede ser más larga. Empieza otra.
error-store-unavailable = Ahora no se puede guardar. ¿Está lleno el disco?
error-store-full = No hay espacio para guardar. Avisa a una persona mayor.
error-no-physics = Este juego no va en este ordenador. Sí en la app web.
error-busy = El servidor está ocupado. Espera un momento.
error-wrong-method = El servidor no acepta esa petición.
error-foreign-address = Este Splashbox solo responde en la red de casa. Conéctate al mismo wifi.
error-shelf-too-large = Hay demasiadas partidas para un solo archivo. Elimina algunas antiguas y prueba otra vez.
error-no-person = Este jugador ya no está en la lista.
error-household-full = No caben más jugadores ni reglas. Una persona mayor puede hacer sitio.
error-damaged-room = Esta partida guardada está dañada. Una persona mayor puede eliminarla.
error-record-too-long = Registro demasiado largo para seguir en este servidor.

setup-bad-link = Las reglas de este enlace no funcionan.
    .help = Pide otro enlace a una persona mayor.
setup-without-link = Jugar sin ellas

# The host's side.
lobby-title = ¿Quién está en la mesa?
lobby-invite-to = Invitar a alguien a
lobby-to-play = Jugar
lobby-to-watch = Mirar
lobby-invite-help = Escanea esto, o abre { $address }, elige «{ home-join }» y toca:
lobby-spoken = En el otro dispositivo, toca estos números: { $digits }.
lobby-invite-link = Enlace para jugar
    .qr = Código QR de la invitación
lobby-watch-help = Con este enlace se puede mirar la partida, pero no jugar.
lobby-watch-link = Enlace para mirar
    .qr = Código QR para mirar
lobby-copy = Copiar el enlace
lobby-copied = Copiado
lobby-too-long = Este enlace es demasiado largo para un código QR. Cópialo.
lobby-only-here = Esta dirección solo funciona en este ordenador. Para otros dispositivos, inicia con

lobby-free = Esperando a alguien
lobby-connected = En línea
lobby-gone = Sin conexión
lobby-take-over = Jugar aquí
lobby-invite-again = Invitar otra vez
lobby-give-away = A un dispositivo

lobby-household-help = Escanea esto con una tableta de la misma red. Abre tu pantalla de inicio, con tus partidas guardadas.
lobby-household-care = El enlace vale { $minutes } minutos como mucho. Que no salga de la familia: quien lo abra puede jugar y eliminar tus partidas.
lobby-household-link = Enlace a tu pantalla de inicio
    .qr = Código QR de tu pantalla de inicio
lobby-broken-link = Este enlace está incompleto o mal escrito, y no lleva a ninguna partida. Escanea otra vez el código, o copia el enlace entero.
lobby-expired-link = Este enlace ha caducado o está mal escrito. Pide otro en «{ home-add-device }», en un dispositivo que tenga tus partidas, o pulsa Intro donde se inició Splashbox.
lobby-bring = ¿Llevar las partidas de este dispositivo?
    .help = Partidas de antes de este enlace: { $count }. Si las llevas, las tendrán todos los dispositivos con el enlace nuevo, y los del enlace antiguo las perderán. Si no, se quedan aquí.
    .yes = Llevar las partidas anteriores

# The guest's side.
lobby-enter-code = Toca los números de la otra pantalla.
lobby-code = Código
lobby-welcome = ¡Hay un sitio para ti!
lobby-which = ¿Quién eres tú? ¡Toca tu dibujo!
lobby-welcome-back = ¡Ya estás en esta partida!
lobby-sit-down-too = Ocupar también este sitio
lobby-full = No quedan sitios. ¡Puedes mirar!
lobby-sit-down = Jugar
lobby-just-watch = Mirar

parent-gate = Esta parte es para mayores.
parent-gate-sum = ¿Cuánto es { $a } × { $b }?
parent-gate-missed = No es eso. ¡Pregunta a una persona mayor!

parent-games = Partidas
parent-house-rules = Reglas de casa
parent-rules = Cómo se juega
parent-settings = Ajustes
parent-about = Acerca de
parent-cancel = No, volver

# Saved games and records.
parent-no-games = Aún no hay partidas. Cada partida se guarda aquí sola, jugada a jugada.
parent-finished = Terminó { $scores } · { $when }
parent-unfinished = Va { $scores } · { $when }
parent-together-unfinished = Jugando en equipo · { $when }
parent-together-won = Ganada en equipo · { $when }
parent-together-lost = Jugada en equipo, esta vez sin ganar · { $when }
parent-continue = Continuar
parent-watch = Volver a verla
parent-download = Descargar el registro
parent-delete = Eliminar
parent-delete-sure = ¿Eliminar esta partida?
    .yes = Eliminar
parent-delete-for-good = La partida «{ $room }» desaparecerá de todos los dispositivos, para siempre.
parent-delete-here = La partida «{ $room }» se quita de este dispositivo. Los demás la conservan.
parent-open-record = Abrir un registro de partida
parent-save-shelf = Guardar todas las partidas en un archivo
parent-left-out = Una partida está dañada y no está en el archivo: { $game }, jugada por última vez el { $when }. Las partidas sin daños se han guardado.
    .unknown = un juego desconocido
    .delete = Eliminar la partida dañada
parent-open-shelf = Abrir un archivo de partidas
parent-shelf-opened = Partidas nuevas: { $added }. Más avanzadas: { $continued }. Ya estaban: { $unchanged }.
parent-record-over = Esta partida terminó { $scores }.
parent-record-open = Esta partida va { $scores }. Toca a un jugador para cambiar quién continúa.
parent-file = { $file }: { $cause }
parent-file-line = { $file }, línea { $line }: { $cause }
parent-file-game = { $file }, partida { $number }
parent-safari-key = Safari olvida la clave de estas partidas tras siete días sin visitas. Siguen en el servidor, y la clave las recupera: cópiala de { parent-settings } y guárdala.

# House rules.
parent-start-from = Partir de
    .help = Elige unas reglas ya hechas y cambia abajo lo que quieras.
parent-changed = Tus cambios
parent-open-rules = Abrir un archivo
parent-save-rules = Guardar en un archivo
parent-forget-rules = Olvidar nuestras reglas
parent-use-rules = Jugar con estas reglas
parent-less = Menos
parent-more = Más
parent-range = de { $low } a { $high }
parent-one-a-line = { $rule }, un elemento por línea
parent-rule-out-of-range = { $rule }: elige un número de { $low } a { $high }.
parent-rule-refused = { $rule }: { $cause }
parent-few-players = Con estas reglas pueden jugar { $players } como mucho.
parent-player = Jugador { $number }
parent-discard-sure = ¿Descartar los cambios que has hecho?
    .yes = Descartarlos
parent-replace-sure = ¿Sustituir tus reglas de casa por estas?
    .yes = Sustituirlas
parent-forget-sure = ¿Olvidar tus reglas de casa para este juego?
    .yes = Olvidarlas
parent-share-rules = Compartir estas reglas
parent-share-help = Escanea esto con cada tableta. Prepara una partida con estas reglas, que mañana seguirán ahí. Cada tableta guarda sus propias partidas.
parent-rules-link = Enlace a estas reglas
    .qr = Código QR de estas reglas

# Settings.
parent-language = Idioma
    .help = Para los textos y la voz. Las traducciones las ha escrito un modelo de IA.
parent-voice = Voz
    .help = Lee cada texto en voz alta, si este dispositivo tiene una voz para el idioma.
parent-effects = Efectos de sonido
    .help = Dados, hielo que cruje y chapuzones.
parent-nudges = Recordatorios
    .help = Repite qué hay que hacer cuando nadie juega durante un rato.
parent-calm = Menos movimiento
    .help = Omite las animaciones. También se omiten si el dispositivo lo pide.
parent-brisk = Ritmo rápido
    .help = Muestra sin pausas las jugadas de los robots y de otros dispositivos.
parent-household = Tus partidas en otros dispositivos
    .help = Los dispositivos que abren tu enlace comparten las mismas partidas.
parent-key = La clave de tus partidas
    .help = No caduca nunca, así que guarda una copia en un lugar seguro. Si el navegador olvida tus partidas, pega la clave en «{ parent-link }». Quien la tenga puede jugarlas y eliminarlas.
    .copy = Copiar la clave
parent-needs-server = Una partida en varios dispositivos
    .help = Para eso, Splashbox tiene que funcionar en un ordenador de casa. Descarga su código fuente, sigue su README e inícialo con este comando. Con un archivo de todas las partidas te llevas allí las tuyas.
parent-link = Abrir un enlace
    .help = Una app de la pantalla de inicio no tiene barra de direcciones. Dale aquí un enlace de Splashbox, por ejemplo uno con reglas compartidas.
parent-open-link = Abrir el enlace
parent-not-a-link = Eso no es un enlace de Splashbox, o le falta una parte.
parent-link-of-a-server = Ese enlace lleva a partidas que están en un ordenador. Ábrelo en el navegador.
parent-paste-link = Pega aquí un enlace

# About.
parent-about-what = Splashbox son dos juegos de mesa para niñas y niños de cuatro a ocho años. Es software libre con licencia MIT, sin cuentas, anuncios ni rastreadores.
parent-about-credit = Los autores de los juegos
parent-about-designers = { ice-title } sigue las reglas de Kayanak, de Peter-Paul Joopen (HABA). { pond-title } sigue las de Balanimals, de Kirsten Hiese (beleduc). Si te gustan aquí, prueba los juegos de verdad.
parent-about-independent = Splashbox no tiene relación con HABA ni con beleduc, ni cuenta con su respaldo. Sus dibujos, sonidos y textos son propios.
parent-about-privacy = Qué se guarda
parent-about-kept = Las partidas, con los nombres que hayas escrito, se guardan en el ordenador donde funciona Splashbox. Este navegador guarda tus ajustes, tus últimas opciones de partida y las claves de tus partidas. La página no carga nada de ningún otro sitio.
parent-about-kept-here = Las partidas, con los nombres que hayas escrito, y tus ajustes se guardan en este navegador y nunca salen de él. La página no carga nada de ningún otro sitio.
parent-about-voice = En algunos dispositivos, la voz funciona por internet. Recibe los textos que debe leer, pero nunca un nombre que hayas escrito: en su lugar dice el animal del jugador.
parent-about-licences = Licencias
parent-about-built-with = La página contiene estas bibliotecas y la fuente Fredoka.
parent-about-engine = Las licencias del motor de los juegos

# What can be wrong with a file, or with rules.
fault-illegal-event = Esta jugada va contra las reglas.
fault-cannot-open = No se puede leer el archivo.
fault-too-large = El archivo ocupa más de { $limit } bytes.
fault-not-unicode = Esto no es texto sin formato. ¿Es el archivo correcto? Si lo has escrito tú, guárdalo como UTF-8.
fault-empty = El archivo está vacío.
fault-cut-off = La última línea está cortada.
fault-line-too-long = La línea tiene más de { $limit } caracteres.
fault-too-deep = Hay más de { $limit } niveles de corchetes o llaves.
fault-not-text = Aquí hace falta texto, no { $value }.
fault-not-whole = Aquí hace falta un número entero, no { $value }.
fault-not-number = Aquí hace falta un número, no { $value }.
fault-not-finite = Aquí hace falta un número finito, no { $value }.
fault-not-switch = Escribe aquí true o false, no { $value }.
fault-not-list = Aquí hace falta una lista entre corchetes, no { $value }.
fault-not-object = Aquí hacen falta claves y valores entre llaves, no { $value }.
fault-out-of-range = Elige un número de { $low } a { $high }, no { $value }.
fault-too-many-digits = Un número tiene más de { $limit } cifras.
fault-wrong-length = La longitud de la lista es { $count }. Debe ser como mínimo { $low } y como máximo { $high }.
fault-wrong-form = { $value } no tiene la forma que hace falta aquí.
fault-repeated-key = { $word } aparece dos veces.
fault-missing-key = Falta { $word }, o tiene una errata.
fault-misspelt = No se reconoce { $word }. ¿Querías decir { $suggestion }?
fault-unknown-word = No se reconoce { $word }. Elige entre: { $choices }.
fault-not-json = No es un archivo de Splashbox, o su JSON está dañado a partir de la columna { $column }.
fault-newer-format = El archivo es de un Splashbox más nuevo. Su formato es el { $format }, y esta versión lee el { $newest }.
fault-rules-for-record = Esto son reglas de casa, no un registro de partida. Ábrelas en «{ parent-house-rules }».
fault-not-toml = Esto no se puede leer como TOML. Escribe cada regla como nombre = valor.
fault-curly-quotes = El texto necesita comillas rectas, como "estas".
fault-needs-quotes = El texto necesita comillas. ¿Querías decir { $suggestion }?
fault-comma-in-number = Los números van sin coma. Escribe 0.5 para un medio y 1000 para mil.
fault-colon-for-equals = ¿Querías decir { $suggestion }?
fault-other-game = Estas reglas son de otro juego. Elige primero ese juego, arriba.
fault-no-game = El archivo no dice de qué juego es. Añade una línea como game = "{ $game }".
fault-record-for-rules = Esto es un registro de partida, no reglas de casa. Ábrelo en «{ parent-games }».
fault-not-a-shelf = Esto no es un archivo de todas las partidas. Para una sola partida, usa «{ parent-open-record }».
fault-shelf-for-record = Esto es un archivo de todas las partidas. Ábrelo en «{ parent-games }», con «{ parent-open-shelf }».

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
lobby-household-care = Que no salga de la familia: quien lo tenga puede jugar y eliminar tus partidas.
lobby-household-link = Enlace a tu pantalla de inicio
    .qr = Código QR de tu pantalla de inicio
lobby-broken-link = Este enlace está incompleto o mal escrito, y no lleva a ninguna partida. Escanea otra vez el código, o copia el enlace entero.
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

pond-rule-variant = Variante
    .help = La forma de jugar. La página de las reglas las explica todas.
    .classic = Clásico
    .travel = De viaje
    .no-drops = Sin gotas
    .dragonfly = Libélula
pond-rule-direction = Sentido del viaje
    .help = Hacia dónde avanza un animal con la carita, en De viaje y Sin gotas.
    .clockwise = Como el reloj
    .anticlockwise = Al revés que el reloj
pond-rule-frogs = Ranas
    .help = Son las que más pesan. Con más ranas hay más chapuzones.
pond-rule-butterflies = Mariposas
    .help = Una mariposa pesa algo más de la mitad que una rana.
pond-rule-bees = Abejas
    .help = Son las más ligeras: tres pesan más o menos como una rana.
pond-rule-drops_to_end = Gotas para terminar
    .help = La partida termina cuando alguien llega a este número, o el equipo si jugáis juntos. Con menos, dura menos.
pond-rule-stiffness = Firmeza del disco
    .help = Cuánto se resiste el disco a inclinarse. Cuanto más firme, más fácil: 0,06 es loco y 0,1 es tranquilo.
pond-rule-umbrellas = Paraguas
    .help = Una ayuda para cada jugador. Se gasta un paraguas en vez de recibir una gota.
pond-rule-rounds = Rondas
    .help = La partida dura como mucho estas rondas. Con 0 no hay límite.
pond-rule-finish_round = Terminar la ronda
    .help = Antes de acabar la partida se termina la ronda, para que todos tengan los mismos turnos.
pond-rule-together = En equipo
    .help = Ganáis cuando todos los animales están en el disco. Compartís una fila de gotas.
pond-warning-cannot-tip = Estos animales pesan muy poco para volcar un disco tan firme, así que la partida podría no acabar nunca.
pond-fault-race-together = Sin gotas es una carrera, así que no se puede jugar en equipo.
pond-fault-too-few-animals = En Sin gotas hace falta un animal para cada uno de los { $players } jugadores.

pond-rules-aim = No te mojes
    .text = El disco se inclina con el peso de los animales. Las ranas pesan mucho; las mariposas y las abejas, poco. Cuanto más cerca del borde está un animal, más se inclina el disco. Intenta que no se resbalen en tu turno.
pond-rules-turn = Tu turno
    .text = Empieza quien tenga menos años. Tira los dos dados: uno muestra un animal y el otro, un color. Pon ese animal en una de las dos casillas de ese color. Si no queda ninguno, pasa el turno.
pond-rules-smiley = La carita
    .text = Con la carita puedes elegir cualquier casilla.
pond-rules-splash = ¡Chof!
    .text = Si se cae algún animal en tu turno, te llevas una gota de agua, pero nunca más de una por turno. Los animales caídos vuelven a la reserva.
pond-rules-rescue = En la charca
    .text = Si un animal se resbala a la charca del centro, no cuenta como chapuzón. Sácalo y ponlo en el color que te ha salido.
pond-rules-clearing = A quitarlos
    .text = Cuando la reserva está vacía, quitas el animal que te sale: del color del dado si hay alguno, y si no, de donde quieras. Tras un chapuzón, o cuando no queda ninguno, se vuelven a poner.
pond-rules-end = ¿Quién gana?
    .text =
        La partida termina cuando alguien tiene { $drops ->
            [0] una fila entera de gotas
            [one] una gota
           *[other] { $drops } gotas
        }. Gana quien tenga menos, y si hay empate se comparte la victoria.
pond-rules-direction =
    { $direction ->
        [anticlockwise] al revés que las agujas del reloj
       *[clockwise] como las agujas del reloj
    }
pond-rules-travel = Variante: De viaje
    .text = Con la carita, levanta un animal del disco y avánzalo una o dos casillas, { pond-rules-direction }. Mientras el disco esté vacío, la carita funciona como siempre.
pond-rules-no-drops = Variante: Sin gotas
    .text = Los animales se reparten por igual, y tú pones los tuyos. No hay gotas ni se quitan animales: tras un chapuzón, los caídos son para ti. Con la carita, avanza un animal una o dos casillas, { pond-rules-direction }. Gana quien antes termine un turno sin animales.
pond-rules-dragonfly = Variante: Libélula
    .text = Antes de la primera tirada, quien empieza pone la libélula en cualquier casilla. Con la carita, la mueves a otra. Si se cae, es un chapuzón como los demás, y la vuelves a poner donde quieras.
pond-rules-together = Regla nuestra: En equipo
    .text =
        Ganáis cuando un turno termina con todos los animales en el disco. Compartís las gotas, y no gana nadie si os lleváis { $drops ->
            [0] una fila entera
            [one] una
           *[other] { $drops }
        }, o si antes se acaba la última ronda.
pond-rules-umbrellas = Regla nuestra: Paraguas
    .text = Si tienes un paraguas, lo gastas en vez de llevarte una gota. En Sin gotas, los animales caídos salen entonces del juego en vez de ser para ti.
pond-rules-rounds = Regla nuestra: La última ronda
    .text =
        { $rounds ->
            [0] Una ronda es un turno por persona.
            [one] La partida dura una ronda, que es un turno por persona.
           *[other] La partida dura como mucho { $rounds } rondas, de un turno por persona.
        } Una persona mayor puede pedir la última ronda cuando quiera. Al acabarla, se cuenta como siempre.
pond-rules-finish = Regla nuestra: Terminar la ronda
    .text = La última gota, o quedarse sin animales, no acaba la partida enseguida. Esa ronda es la última, para que todos tengan los mismos turnos.
pond-rules-hands = Apuntar y soltar
    .text = Toca una casilla que brille, o arrastra el animal, para ver dónde quedará. Para levantar un animal, toca uno que brille; si está tapado, toca el cartel redondo que lo señala. No pasa nada hasta que pulsas el botón grande amarillo. Con Buen pulso, apriétalo hasta que esté todo verde: si sueltas antes, el animal se cae. El nivel de burbuja muestra cuánto falta para el chapuzón.
pond-rules-credit = Las reglas siguen las de Balanimals, de Kirsten Hiese (beleduc). Splashbox no tiene relación con la autora ni con la editorial.

pond-goal-lean = Equilibra el disco y el patito irá al nido.
pond-goal-dry = ¡No te mojes! Que no se caiga ningún animal.
pond-missed-splash = ¡Chof! Se ha movido demasiado.
pond-missed-pond = ¡Uy! Un animal se ha caído a la charca.
pond-missed-leans = Este lado aún pesa demasiado.
pond-idea-other-side = El otro lado
    .help = Equilibrar un animal con otro igual en el lado opuesto.
pond-idea-near-or-far = Cerca o lejos
    .help = Un animal inclina más el disco junto al borde que junto a la charca.
pond-idea-heavy-near-light-far = Pesado y ligero
    .help = Un animal pesado junto a la charca equilibra a uno ligero que está lejos.
pond-idea-which-one-off = ¿Cuál se puede quitar?
    .help = Elegir el animal que el disco no necesita.
pond-idea-think-ahead = Piensa antes
    .help = Planear para dos o tres animales cuando ya se conocen los dados.

pond-title = La charca bailona
pond-who-starts = ¿Quién tiene menos años?
pond-switch-steady-hands = Buen pulso
    .help = Mantén pulsado el botón grande para bajar el animal. Si sueltas antes de tiempo, se cae.

pond-preset-classic = Clásico
    .help = Pon los animales en el disco, ¡y que no te salpiquen!
pond-preset-travel = De viaje
    .help = Con la carita, un animal salta una o dos casillas.
pond-preset-no-drops = Sin gotas
    .help = Pon todos tus animales en el disco antes que nadie.
pond-preset-dragonfly = Libélula
    .help = Con la carita, la libélula vuela a otra casilla.
pond-preset-short = Corto
    .help = Con el primer chapuzón se acaba la partida.
pond-preset-steady = Tranquilo
    .help = El disco se mueve menos.
pond-preset-wild = Loco
    .help = ¡El disco se mueve muchísimo!
pond-preset-quick = Rápido
    .help = Unas pocas rondas, hasta que se ponga el sol. Todos tienen los mismos turnos.
pond-preset-together = En equipo
    .help = Ayudaos a poner todos los animales en el disco.

## Parts of sentences. Each uses the variables of the message that it stands in.

pond-the-animal =
    { $kind ->
        [frog] la rana
        [butterfly] la mariposa
        [bee] la abeja
       *[dragonfly] la libélula
    }
pond-an-animal =
    { $kind ->
        [frog] una rana
        [butterfly] una mariposa
        [bee] una abeja
       *[dragonfly] la libélula
    }
pond-plural =
    { $kind ->
        [frog] ranas
        [butterfly] mariposas
       *[bee] abejas
    }
pond-singular =
    { $kind ->
        [frog] rana
        [butterfly] mariposa
        [bee] abeja
       *[dragonfly] libélula
    }
pond-flowers =
    { $colour ->
        [red] los tulipanes rojos
        [yellow] las estrellas amarillas
        [blue] las campanillas azules
        [pink] los corazones rosas
       *[white] las margaritas blancas
    }
pond-heavy-side =
    { $side ->
        [left] El lado izquierdo
        [right] El lado derecho
        [near] El lado de delante
       *[far] El lado de atrás
    }
pond-field =
    en { pond-flowers }, { $hour ->
        [one] a la una
       *[other] a las { $hour }
    }
pond-ring =
    { $ring ->
        [shore] cerca de la charca
        [middle] a medio camino
       *[edge] cerca del borde
    }
pond-carrying = ¡Cuidado, hay otro animal encima!
pond-again =
    { $begins ->
        [placing] { " " }Ahora ponemos los animales otra vez.
       *[nothing] { "" }
    }
pond-in-pond = en la charca

pond-face =
    .frog = rana
    .butterfly = mariposa
    .bee = abeja
    .red = tulipán rojo
    .yellow = estrella amarilla
    .blue = campanilla azul
    .pink = corazón rosa
    .white = margarita blanca
    .smiley = carita

pond-prompt-put = Pon { pond-the-animal } en { pond-flowers }.
pond-prompt-put-anywhere = Pon { pond-the-animal } en las flores que quieras.
pond-prompt-put-bright = Pon { pond-the-animal } en una casilla que brille.
pond-prompt-let-go = ¿Ahí está bien? ¡Pulsa el botón amarillo!
pond-prompt-hold = Aprieta el botón amarillo hasta que esté todo verde.
pond-prompt-lift = ¿Levantas { pond-the-animal }? ¡Pulsa el botón amarillo!
pond-prompt-lift-carrier = { pond-carrying } { pond-prompt-lift }
pond-prompt-clear = Quita { pond-an-animal }. Toca una que brille.
pond-prompt-fly = La libélula quiere volar. ¡Tócala!
pond-prompt-travel = ¿Quién se va de viaje? Toca un animal.
pond-prompt-rescue = ¡Uy! Toca { pond-the-animal } para sacarla de la charca.
pond-none-left = No quedan { pond-plural }. ¡Pasa el turno!
pond-none-on-disc = No hay { pond-plural } en el disco. ¡Pasa el turno!

pond-told-put = { $name } ha puesto { pond-an-animal } { $place }.
pond-told-lift = { $name } ha levantado { pond-an-animal }.
pond-told-splash = ¡Chof! A los animales les encanta nadar.{ pond-again }
pond-told-splash-drop = ¡Chof! { $name } se lleva una gota de agua.{ pond-again }
pond-told-splash-hand = ¡Chof! Los animales nadan hacia { $name }.
pond-told-splash-umbrella = ¡Chof! Con el paraguas, { $name } no se moja.{ pond-again }
pond-told-splash-together = ¡Chof! Una gota de agua para el equipo.{ pond-again }
pond-told-clearing = ¡Ya están todos los animales! Ahora los quitamos.
pond-told-placing = ¡Ya están todos en casa! Ahora los ponemos otra vez.
pond-needed =
    { $count ->
        [one] ¡Solo falta un animal!
       *[other] ¡Faltan { $count } animales!
    }
pond-ending-last-drop =
    { $together ->
        [true] Ha sido el último chapuzón. ¡Cómo nos hemos mojado!
       *[false] Ha sido el último chapuzón. ¿Quién se ha mojado menos?
    }
pond-ending-empty-hand = ¡No quedan animales en manos de { $names }!
pond-ending-last-round = Se ha puesto el sol. ¡Era la última ronda!
pond-ending-all-aboard = ¡Todos los animales están en el disco!
pond-reason-drops =
    { $score ->
        [0] Ni una sola gota para { $names }.
       *[some] Nadie tiene menos gotas que { $names }.
    }
pond-reason-animals = Gana quien tiene menos animales.
pond-reason-together = ¡En equipo habéis mantenido el equilibrio!
pond-reason-nearly =
    { $count ->
        [one] ¡Casi! Solo faltaba un animal.
       *[other] ¡Casi! Solo faltaban { $count } animales.
    }
pond-reason-try-again = Los animales se lo han pasado genial.

pond-lesson-roll = ¡El disco se mueve! Que no se caiga nadie. Toca los dados.
pond-lesson-put = ¡Abeja y rojo! Toca los tulipanes rojos para ponerla ahí.
pond-lesson-watch = Mira cómo se inclina el disco y se mueve la burbuja.
pond-lesson-balance = ¡La rana pesa! Ponla enfrente, en los corazones rosas.
pond-lesson-lift = Ahora quita tu abeja. ¡Tócala!
pond-lesson-smiley = ¡Carita: elige las flores! Junto a la charca es más seguro.
pond-lesson-brink = ¡Ay, ay! Una rana que pesa, justo en el borde…

pond-hint-balance = { pond-heavy-side } pesa mucho. Pon el animal aquí.
pond-hint-near-middle = Cerca de la charca, el disco casi no se inclina.
pond-hint-lighten = { pond-heavy-side } pesa mucho. Quita este animal.
pond-hint-safe-lift = Sin este animal, el disco aguanta bien.
pond-hint-tricky = { pond-heavy-side } pesará más. ¡Difícil para quien sigue!
pond-hint-risky = ¡Se mueve mucho! Esto es lo mejor que puedes hacer.
pond-hint-safe-spot = Aquí el disco aguanta.
pond-hint-pass = No hay nada que mover, así que pasa el turno.

pond-refusal-game-over = La partida ha terminado.
pond-refusal-roll-first = Primero toca los dados.
pond-refusal-no-roll-due = Ya se han tirado los dados.
pond-refusal-last-round-already = Esta ya es la última ronda.
pond-refusal-no-round-yet = La primera ronda aún no ha empezado.
pond-refusal-not-a-move = Solo una persona mayor puede pedir la última ronda.
pond-refusal-rest-first = Espera a que el disco esté quieto.
pond-refusal-no-rest-due = El disco ya está quieto.
pond-refusal-put-first = Primero pon { pond-the-animal }.
pond-refusal-lift-first = Primero toca un animal que brille.
pond-refusal-nothing-to-do = Esta vez no hay nada que mover.
pond-refusal-no-point = Elige un sitio en las flores que brillan.
pond-refusal-point-in-pond = ¡En el agua no! Prueba en las flores que brillan.
pond-refusal-point-off-disc = Eso está fuera del disco. Prueba en las flores que brillan.
pond-refusal-wrong-field = Ahí no. Pon { pond-the-animal } en las flores que brillan.
pond-refusal-not-on-disc = Ese animal no está en el disco.
pond-refusal-rescue-first = Primero ayuda al animal que está en la charca.
pond-refusal-wrong-animal = Ese no. Busca { pond-an-animal } que brille.
pond-refusal-wrong-piece = Ese se queda. Quita uno del color que te ha salido.
pond-refusal-rest-miscounts = Falta un animal, o está dos veces.
pond-refusal-rest-off-disc = Ningún animal puede quedarse fuera del borde.
pond-refusal-rest-in-pond = Tras un chapuzón, ningún animal se queda en la charca.

## For the keyboard and for screen readers.

pond-disc = El disco
pond-button = El botón grande
pond-choose = Elegir: { $move }
pond-choice-put = Poner { pond-the-animal } { $place }
pond-choice-lift = Levantar { pond-the-animal } que está { $place }
pond-spot = Sitio { $number }
pond-keys-put =
    Izquierda y derecha dan la vuelta, arriba va hacia fuera y abajo hacia dentro. { $steady ->
        [true] Mantén Intro dos segundos para bajar el animal.
       *[false] Intro lo suelta.
    }
pond-keys-lift = Las flechas eligen un animal, e Intro lo levanta.
pond-level = El disco está nivelado.
pond-leans =
    El disco se inclina { $lean ->
        [slight] un poco
        [clear] bastante
       *[steep] muchísimo
    } hacia { pond-flowers }, { $hour ->
        [one] a la una
       *[other] a las { $hour }
    }.
pond-stands = Hay una { pond-singular } { $place }.
pond-empty = No hay ningún animal en el disco.
pond-clearing = Ahora se quitan los animales.
pond-supply = En la reserva: { $animals }.
pond-animals =
    { $count ->
        [one] una { pond-singular }
       *[other] { $count } { pond-plural }
    }
pond-no-animals = ningún animal
pond-drops =
    { $count ->
        [one] { $count } gota de { $end }
       *[other] { $count } gotas de { $end }
    }
pond-umbrellas =
    { $count ->
        [one] un paraguas
       *[other] { $count } paraguas
    }

ice-title = Pesca en el hielo
ice-who-starts = ¿Quién ha pescado alguna vez? ¿Nadie? Pues empieza quien tenga menos años.
ice-preset-classic = Clásico
    .help = El juego entero, con lluvia y nieve.
ice-preset-beginner = Para empezar
    .help = Una partida corta con un solo dado.
ice-preset-little = Mini
    .help = Una primera partida desde los cuatro años, en un mar pequeño sin lluvia ni nieve.
ice-preset-quick = Rápido
    .help = Basta un cuarto de hora, incluso con cuatro jugadores.
ice-preset-together = En equipo
    .help = Llenad un cubo grande en equipo, antes de que se ponga el sol.
ice-preset-short-rod = Caña corta
    .help = La caña solo llega a los agujeros que tienes al lado.

## What to do now.

ice-prompt-start = { $name }, elige dónde ponerte.
ice-prompt-move =
    { $pips ->
        [one] Puedes dar un paso.
       *[other] Puedes dar { $pips } pasos.
    }
ice-prompt-hack =
    { $pips ->
        [one] ¡Pica un agujero en el hielo!
       *[other] ¡Pica el hielo! Puedes hacer { $pips } agujeros.
    }
ice-prompt-fish =
    { $pips ->
        [one] ¡A pescar! Tienes un intento.
       *[other] ¡A pescar! Tienes { $pips } intentos.
    }
ice-prompt-any =
    { $tool ->
        [step] ¡Camina, o elige otra herramienta!
        [hack] ¡Pica un agujero, o elige otra herramienta!
       *[fish] ¡Pesca, o elige otra herramienta!
    }
ice-prompt-only-emptied = Los agujeros cercanos están vacíos. Toca la flecha verde.
ice-prompt-emptied = Los agujeros cercanos están vacíos. No tienen peces.
ice-prompt-drop = ¡Llueve! Derrite una placa, o vuelve a congelar una.
ice-prompt-thaw = ¡Llueve! Toca una gota para derretir su placa.
ice-prompt-refreeze = ¡Cambia el tiempo! Toca una placa derretida y congélala.
ice-prompt-crystal = ¡Nieva! Congela un agujero, o abre uno congelado.
ice-prompt-freeze = ¡Nieva! Toca un agujero para congelarlo.
ice-prompt-reopen = ¡Cambia el tiempo! Toca un agujero congelado y ábrelo.

## What happened.

ice-count =
    { $fish ->
        [one] Un pez
       *[other] { $fish } peces
    }
ice-caught-small =
    { $small ->
        [one] ¡{ $name } ha pescado un pez pequeño!
       *[other] ¡{ $name } ha pescado { $small } peces pequeños!
    }
ice-caught-big =
    { $big ->
        [one] ¡Hala! ¡{ $name } ha pescado un pez grande!
       *[other] ¡Hala! ¡{ $name } ha pescado { $big } peces grandes!
    }
ice-caught-both =
    ¡Hala! ¡{ $name } pesca { $small ->
        [one] un pez pequeño
       *[other] { $small } peces pequeños
    } y { $big ->
        [one] uno grande
       *[other] { $big } grandes
    }!
ice-caught-nothing = ¡Solo una bota vieja! Esta vez no hay peces.
ice-caught-again = Ese agujero ya estaba vacío.
ice-stuck-move = { ice-nothing-to-move } ¡Pasa el turno!
ice-stuck-hack = { ice-nothing-to-hack } ¡Pasa el turno!
ice-stuck-fish = { ice-nothing-to-fish } ¡Pasa el turno!
ice-stuck-any = { ice-nothing-to-any } ¡Pasa el turno!
ice-weather-thaw = { $name } ha derretido una placa.
ice-weather-refreeze = { $name } ha vuelto a congelar una placa.
ice-weather-freeze = { $name } ha congelado un agujero.
ice-weather-reopen = { $name } ha abierto un agujero congelado.
ice-ending-full-tub =
    { $tubs ->
        [0] ¡El cubo grande está lleno de peces!
        [one] ¡{ $names } ha llenado su cubo!
       *[other] ¡{ $names } han llenado sus cubos!
    }
ice-ending-all-floes-hacked = ¡Todas las placas tienen un agujero!
ice-ending-empty-sea = ¡Ya no queda ningún pez!
ice-ending-last-round = Se ha puesto el sol. ¡Era la última ronda!
ice-reason-fish =
    { $count ->
        [one] { $names } tiene más peces que nadie: { $points }.
       *[other] { $names } tienen más peces: { $points } por cubo.
    }
ice-reason-points =
    { $count ->
        [one] { $names } tiene más puntos: { $points }.
       *[other] { $names } tienen más puntos: { $points } por cubo.
    }
ice-reason-big-fish = ¡Pero los grandes valen más! { ice-reason-points }
ice-reason-together = ¡Lo habéis llenado en equipo!
ice-reason-missing =
    { $needed ->
        [one] ¡Casi! Solo faltaba un pez.
       *[other] Faltaban { $needed } peces. ¡Os esperan para la próxima!
    }

## The first game.

ice-lesson-start = ¡Vamos a pescar! Toca una casilla amarilla y ponte ahí.
ice-lesson-roll = Toca los dados para tirarlos.
ice-lesson-walk = Las huellas son para caminar. Toca adonde quieras ir.
ice-lesson-end = Puedes parar aquí. Toca la flecha verde y pasa los dados.
ice-lesson-hack = El pico es para picar. ¡Toca el hielo a tu lado y rómpelo!
ice-lesson-fish = La caña es para pescar. Toca un agujero oscuro. ¿Picarán?
ice-lesson-crystal = Un copo congela un agujero. Así nadie puede pescar ahí.
ice-lesson-goal = ¡Llena tu cubo de peces! Tira los dados.
ice-lesson-drop = ¡Llueve! Toca una gota. Su placa se derrite y no se puede pisar.
ice-lesson-any = ¡Tú eliges! Botas, pico o caña. ¡Haz un agujero y pesca en él!

## Hints.

ice-hint-start = Empieza aquí. Hay mucho hielo para picar.
ice-hint-fish = Pesca aquí. Nadie ha probado aún este agujero.
ice-hint-fish-first = Pesca aquí, antes que los demás.
ice-hint-fish-last = Pesca aquí. Es tu último turno.
ice-hint-hack-and-fish = Pica aquí. Luego podrás pescar en el agujero nuevo.
ice-hint-hack-safe = Pica aquí. Nadie más llega a este agujero.
ice-hint-hack = Pica aquí, y tendrás un agujero para luego.
ice-hint-hack-to-win = Pica aquí. Se acaba la partida, y ganas tú.
ice-hint-hack-to-finish = Pica aquí. Será la última ronda, y vas ganando.
ice-hint-hack-for-friend = Pica aquí. Así tu equipo podrá pescar en el agujero.
ice-hint-walk-to-fish = Ve por aquí, hacia un agujero que nadie ha probado.
ice-hint-walk-to-guard = Ponte sobre el agujero nuevo. Así solo pescas tú en él.
ice-hint-walk-to-ice = Ve por aquí. Hay más hielo para picar.
ice-hint-walk-to-rival = Ve por aquí. Podrás pescar en los agujeros de los demás.
ice-hint-walk-to-friend = Ve por aquí. Allí os podéis ayudar.
ice-hint-walk = Ve por aquí. Es un sitio mejor para esperar.
ice-hint-freeze-rival = Congela este agujero, para que nadie más pesque en él.
ice-hint-reopen = Abre otra vez este agujero. Puede que tenga peces.
ice-hint-thaw-rival = Derrite esta placa, y los demás tendrán que rodearla.
ice-hint-refreeze = Congela otra vez esta placa, para poder pisarla.
ice-hint-weather = El tiempo tiene que cambiar. Aquí no te molesta.
ice-hint-end-wait = Toca la flecha verde. Si picas ahora, alguien puede pescar antes.
ice-hint-end = Ya no queda nada útil que hacer. Toca la flecha verde.

## Why something cannot be done.

ice-refusal-game-over = La partida ha terminado.
ice-refusal-roll-first = Primero tira los dados.
ice-refusal-no-roll-due = Ahora no toca tirar.
ice-refusal-last-round-already = Esta ya es la última ronda.
ice-refusal-no-round-yet = La primera ronda aún no ha empezado.
ice-refusal-not-a-move = Solo una persona mayor puede pedir la última ronda.
ice-refusal-start-first = Primero, cada cual elige dónde ponerse.
ice-refusal-already-started = Ya está todo el mundo en el hielo.
ice-refusal-catch-first = Espera a que suba la caña.
ice-refusal-no-catch-due = Ahora no está pescando nadie.
ice-refusal-no-such-roll = En estos dados no puede salir eso.
ice-refusal-hole-emptied = Ese agujero está vacío.
ice-refusal-too-many-fish = No quedan tantos peces.
ice-refusal-weather-first = Primero cambia el tiempo.
ice-refusal-no-weather = Ahora el tiempo no puede cambiar así.
ice-refusal-wrong-action = En el dado blanco ha salido otra cosa.
ice-refusal-no-pips = Ya has gastado todos los puntos de los dados.
ice-refusal-no-such-hole = Ese agujero no existe.
ice-refusal-no-such-floe = Esa placa no existe.
ice-refusal-floe-taken = Hay alguien en esa placa.
ice-refusal-floe-thawed = Esa placa se ha derretido. ¡Te mojarías los pies!
ice-refusal-floe-not-thawed = Esa placa no está derretida.
ice-refusal-no-drop-left = No quedan gotas.
ice-refusal-no-crystal-left = No quedan copos.
ice-refusal-hole-taken = Ahí ya hay alguien.
ice-refusal-hole-too-far = Eso está demasiado lejos.
ice-refusal-hole-out-of-reach = Tu caña no llega tan lejos.
ice-refusal-hole-whole = Ahí todavía no hay agujero.
ice-refusal-hole-hacked = Ahí ya hay un agujero.
ice-refusal-hole-frozen = Ese agujero está congelado.
ice-refusal-hole-not-frozen = Ese agujero no está congelado.
ice-miss-own-figure = ¡Ahí estás tú! Toca algo amarillo.
ice-miss-beside = ¡Casi! Toca justo en lo amarillo.
ice-nothing-to-move = No hay por dónde caminar.
ice-nothing-to-hack = Aquí no queda hielo para picar.
ice-nothing-to-fish = Aquí no hay agujeros para pescar.
ice-nothing-to-any = Aquí no hay nada que hacer.

## Labels, and the game in words for screen readers.

ice-verb =
    { $verb ->
        [start] Ponerse aquí
        [step] Caminar
        [hack] Picar
        [fish] Pescar
        [thaw] Derretir la placa
        [refreeze] Volver a congelar la placa
        [freeze] Congelar el agujero
       *[reopen] Volver a abrir el agujero
    }
ice-picture =
    { $picture ->
        [move] caminar
        [hack] picar
        [fish] pescar
        [any] a elegir
        [drop] gota
        [crystal] copo
       *[calm] sol
    }
ice-face =
    { $pips ->
        [0] { ice-picture }
        [one] { ice-picture }, un punto
       *[other] { ice-picture }, { $pips } puntos
    }
ice-hole =
    { $state ->
        [open] abierto
        [emptied] vacío
        [frozen] congelado
        [frozen-emptied] congelado y vacío
       *[whole] hielo entero
    }
ice-score =
    { $fish } de { $goal } peces, { $points ->
        [one] un punto
       *[other] { $points } puntos
    }
ice-fish-caught = peces pescados: { $fish }
ice-shared-score =
    En equipo, { $fish } de { $goal } peces. { $needed ->
        [0] El cubo está lleno.
        [one] Falta uno.
       *[other] Faltan { $needed }.
    }
ice-board = El mar helado
ice-tools = Herramientas
ice-die-white = Dado blanco: usar los puntos
ice-die-blue = Dado azul: cambiar el tiempo
ice-walk-of =
    { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    }
ice-keys = Las flechas mueven, e Intro actúa. Av Pág va al siguiente agujero donde puedes hacer algo, e Inicio a tu figura. Tab lleva a las herramientas, y al dado azul para el tiempo.
ice-part =
    { $part ->
        [top] Arriba
        [middle] En el medio
       *[bottom] Abajo
    }
ice-emptied-holes = Agujeros vacíos
ice-magnify = Ver los agujeros más grandes
ice-floe = placa { $floe }
ice-floe-thawed = placa derretida { $floe }
ice-stands = { $name } está en { $place }; { $score }.
ice-pips-left = Puntos de dado que quedan: { $pips }.
ice-holes = Agujeros, estado { ice-hole }: { $list }.
ice-floes-thawed = Placas derretidas: { $list }.
ice-floes-left = Placas sin agujero: { $list }.
ice-stock = Gotas que quedan: { $drops }. Copos que quedan: { $crystals }.
ice-did-start = { $name } empieza en { $place }.
ice-did-step = { $name } camina a { $place }.
ice-did-hack = { $name } pica en { $place }.
ice-did-fish = { $name } pesca en { $place }.
ice-did-thaw = { $name } derrite la placa { $place }.
ice-did-refreeze = { $name } vuelve a congelar la placa { $place }.
ice-did-freeze = { $name } congela { $place }.
ice-did-reopen = { $name } vuelve a abrir { $place }.
ice-did-end = { $name } pasa los dados.

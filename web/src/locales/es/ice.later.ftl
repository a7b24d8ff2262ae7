## The rules to read. $goal and $points are 0 where no game's house rules are known.

ice-rules-aim = El objetivo
    .text = Bajo el mar helado se esconden peces. Camina por las placas de hielo, pica agujeros y pesca todos los que puedas.
ice-rules-start = El comienzo
    .text = Empieza quien haya pescado alguna vez, o si no, quien tenga menos años. Cada cual pone su figura en una placa distinta. El centro es un buen sitio.
ice-rules-turn = Tu turno
    .text =
        { $dice ->
            [one] Tira el dado y cuenta sus puntos.
           *[other] Tira los dos dados y suma sus puntos.
        } Por cada punto puedes hacer una vez lo que muestra el dado blanco. Con la interrogación puedes caminar, picar y pescar en el orden que quieras. No hace falta gastar todos los puntos.
ice-rules-move = Caminar
    .text =
        { $diagonals ->
            [false] Da un paso a la casilla de al lado, en línea recta pero no en diagonal.
           *[true] Da un paso a la casilla de al lado, en línea recta o en diagonal.
        } Puedes ponerte sobre un agujero, pero no sobre otra figura ni en una placa derretida.
ice-rules-hack = Picar
    .text = Haz un agujero al lado de tu figura, donde no haya nadie, incluso en una placa derretida.
ice-rules-fish = Pescar
    .text =
        { $reach ->
            [figure] Pesca en un agujero abierto, debajo de tu figura o a su lado.
           *[floe] Pesca en un agujero abierto, en tu placa o a su lado.
        } Da igual quién lo haya hecho, pero no puede haber nadie más encima. Te llevas todos los peces que haya debajo. Una raspa marca los agujeros vacíos.
ice-rules-weather = El tiempo
    .text = El dado azul es el tiempo. Con el sol no pasa nada. Con una gota o un copo tienes que hacer un cambio, si puedes, en cualquier momento de tu turno. No gasta ningún punto.
ice-rules-drop = La gota
    .text = Derrite una placa donde no haya nadie, mientras queden gotas, o vuelve a congelar una derretida. Nadie puede pisar una placa derretida, pero sí picar y pescar en ella desde el borde.
ice-rules-crystal = El copo
    .text = Congela un agujero abierto, mientras queden copos, o vuelve a abrir uno congelado. En un agujero congelado nadie puede picar ni pescar, y sus peces se quedan donde están.
ice-rules-end = El final
    .text =
        { $goal ->
            [0] La partida termina cuando se llena un cubo.
            [one] La partida termina cuando alguien tiene un pez.
           *[other] La partida termina cuando alguien tiene { $goal } peces.
        } También termina cuando todas las placas tienen un agujero, o no quedan peces. Una bandera marca cada placa que aún no tiene agujero.
ice-rules-rounds = Se pone el sol
    .text =
        { $rounds ->
            [one] La partida dura como mucho una ronda.
           *[other] La partida dura como mucho { $rounds } rondas.
        } En una ronda cada cual tiene un turno, y el sol avanza un poco.
ice-rules-finish-round = Los mismos turnos
    .text = Un cubo lleno, o un agujero en cada placa, no acaba la partida enseguida. Se termina la ronda, para que todos tengan los mismos turnos.
ice-rules-bedtime = La última ronda
    .text = Una persona mayor puede pedir la última ronda cuando quiera. La siguiente ronda completa será la última, y luego se cuentan los peces. Si se llena un cubo, la partida aún puede acabar antes.
ice-rules-head-start = Con ventaja
    .text = Hay quien empieza con peces pequeños en el cubo. Cuentan como los demás, y no se sacan del mar.
ice-rules-together = En equipo
    .text = Todos los peces van al mismo cubo, y ganáis en cuanto tenga { $goal } por persona. No gana nadie si antes se acaba la última ronda, o si no quedan peces. Un agujero en cada placa no acaba la partida.
ice-rules-score = ¿Quién gana?
    .text =
        { $points ->
            [0] Un pez pequeño vale un punto, y uno grande puede valer más.
            [one] Cada pez vale un punto.
           *[other] Un pez pequeño vale un punto, y uno grande vale { $points }.
        } Gana quien tenga más puntos, da igual quién haya acabado la partida. Si hay empate, se comparte la victoria.
ice-rules-credit = Las reglas siguen las de Kayanak, de Peter-Paul Joopen (HABA, 1998), con algunas decisiones nuestras. Splashbox no tiene relación con el autor ni con la editorial.

## House rules.

ice-rule-board = El mar
    .help = Cada letra es una casilla, y las casillas con la misma letra forman una placa, que debe ser de una pieza. Elige una letra y pinta con ella. Al cambiar el tamaño se rehacen las placas.
ice-rule-white = El dado blanco
    .help = Lo que se puede hacer. Tiene que ser posible caminar, picar y pescar. Con más puntos, la partida va más rápida.
ice-rule-blue = El dado azul
    .help = El tiempo, y puntos extra. Quita todas las caras para jugar sin él.
ice-rule-small_fish = Peces pequeños
    .help = Cuántos se esconden bajo el hielo. Con más peces se pesca más.
ice-rule-big_fish = Peces grandes
    .help = Cuántos se esconden entre los pequeños.
ice-rule-big_points = Puntos por un pez grande
    .help = Un pez pequeño vale siempre un punto.
ice-rule-fish_to_end = Peces en un cubo lleno
    .help = La partida termina cuando alguien llega a este número. Con menos, dura menos.
ice-rule-drops = Gotas
    .help = Cuántas placas pueden estar derretidas a la vez.
ice-rule-crystals = Copos
    .help = Cuántos agujeros pueden estar congelados a la vez.
ice-rule-reach = Alcance de la caña
    .help = En qué agujeros se puede pescar.
    .floe = En la placa y alrededor
    .figure = Bajo la figura y alrededor
ice-rule-diagonals = En diagonal
    .help = Las casillas que se tocan por una esquina son vecinas, para caminar, picar y pescar.
ice-rule-rounds = Rondas
    .help = La partida dura como mucho estas rondas. Con 0 no hay límite.
ice-rule-finish_round = Terminar la ronda
    .help = Cuando se llena un cubo o todas las placas tienen agujero, se termina la ronda, para que todos tengan los mismos turnos.
ice-rule-together = En equipo
    .help = Se llena un solo cubo, y ganan todos o nadie. Pon un número de rondas para echarle una carrera al sol.
ice-rule-head_start = Ventaja
    .help = Peces pequeños que cada jugador tiene en el cubo desde el principio.

## The editors of the sea and the dice.

ice-edit-columns = Casillas a lo ancho
ice-edit-rows = Casillas a lo alto
ice-edit-brush = Pintar con la placa
ice-edit-letters = O escribe las filas
ice-edit-picture = Dibujo de la cara { $number }
ice-edit-pips = Puntos de la cara { $number }
ice-edit-remove = Quitar la cara { $number }
ice-edit-add = Añadir una cara

## What is wrong with house rules, or with an event in a record.

ice-fault-row-not-letters = La fila { $row } del mar debe tener de 1 a { $limit } letras de la A a la Z, no { $value }.
ice-fault-rows-differ = Las filas del mar deben ser igual de largas: la fila { $row } mide { $holes }, y la fila 1 mide { $wanted }.
ice-fault-floe-in-pieces = La placa { $floe } está en varios trozos. Sus casillas deben tocarse por un lado.
ice-fault-too-few-floes = El mar necesita una placa para cada uno de los { $players } jugadores.
ice-fault-too-few-holes = El mar necesita más casillas que sus { $players } jugadores.
ice-fault-not-a-face = Una cara de ese dado se escribe como "{ $example }", no { $value }.
ice-fault-action-missing =
    El dado blanco necesita una cara con { $action ->
        [move] las huellas
        [hack] el pico
       *[fish] la caña
    } o una interrogación.
ice-fault-no-fish = El mar necesita peces, pequeños o grandes.
ice-fault-head-start-fills-tub = Una ventaja de { $count } ya llena un cubo de { $tub }.
ice-fault-not-a-hole = Un agujero se nombra como "e4", no { $value }.
ice-fault-not-a-floe = Una placa se nombra como "H", no { $value }.
ice-warning-too-few-fish = El mar tiene menos peces de los que necesita el cubo común, así que esta partida no se puede ganar.

## Puzzles.

ice-idea-count-steps = Cuenta los pasos
    .help = Contar los pasos hasta un sitio, con un punto por cada paso.
ice-idea-find-a-way = Busca un camino
    .help = Encontrar un camino que rodee el agua o a un amigo.
ice-idea-hack-then-fish = Pica y luego pesca
    .help = Gastar pocos puntos en lo que hace falta, y en el orden correcto.
ice-idea-weather-first = Primero el tiempo
    .help = Cambiar primero el tiempo para abrir un camino o un agujero.
ice-idea-help-each-other = Ayudaos
    .help = Planear dos turnos para que una figura ayude a la otra.
ice-goal-stand =
    { $count ->
        [one] ¡Camina hasta la estrella!
       *[other] ¡Lleva a alguien a cada estrella!
    }
ice-goal-fish =
    { $count ->
        [one] ¡Pesca un pez!
       *[other] ¡Pesca { $count } peces!
    }
ice-goal-floes =
    { $count ->
        [one] ¡Pica un agujero en la placa de la bandera!
       *[other] ¡Pica un agujero en cada placa con bandera!
    }
ice-missed-stand = ¡Uy! Ahora la estrella queda demasiado lejos.
ice-missed-fish = ¡Uy! Ya no puedes pescar suficientes peces.
ice-missed-floes = ¡Uy! Ya no llegas a todas las banderas.
ice-miss-one-step = ¡Paso a paso! Toca las huellas que están a tu lado.
ice-star = estrella
ice-stars = Estrellas: { $list }.
ice-flags = Placas con bandera: { $list }.

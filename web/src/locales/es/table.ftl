table-rules = Reglas
table-hint = Dame una pista
table-undo = Deshacer
table-end = Terminar mi turno
table-roll = Tirar los dados
table-lobby = Jugadores y dispositivos
table-watching = Estás mirando
table-tools = Mesa
table-players = Jugadores
table-log = Lo que ha pasado
table-description = Cómo va la partida
table-dice-show = En los dados ha salido: { $faces }
table-presence-connected = En línea
table-presence-away = Sin conexión
table-presence-invited = Aún no ha entrado

table-tap-dice = ¡{ $name }, toca los dados!
table-rolled = { $name } ha sacado: { $faces }.
table-others-turn = Le toca a { $name }.
table-waiting-away = Esperamos a que vuelva { $name }.
table-waiting-invited = Esperamos a que llegue { $name }.
table-may-undo = Ahora va { $name }. Aún puedes deshacer.
table-undone = ¡Deshecho!
table-stand-in =
    { $count ->
        [one] { picture-easy } ha jugado por { $name } una vez.
       *[other] { picture-easy } ha jugado por { $name } { $count } veces.
    }

winner-verdict = { winner-verdict.title } ¡Bien jugado, { $others }!
    .title =
        { $count ->
            [one] ¡Gana { $winners }!
           *[other] ¡Ganan { $winners }!
        }
winner-everyone = { winner-everyone.title } ¡Bravo, { $winners }!
    .title = ¡Gana todo el mundo!
winner-again = Otra vez
winner-real-game = Jugar de verdad
winner-replay = Volver a ver la partida
winner-show = ¿Quién ha ganado?
winner-together = { winner-together.title } ¡Bravo, equipo!
    .title = ¡Lo habéis conseguido!
winner-nobody = { winner-nobody.title } Os habéis ayudado mucho. ¿Otra vez?
    .title = Esta vez no. ¡Qué buen equipo!

table-round = Ronda { $round }
table-round-of = Ronda { $round } de { $last }
table-last-round = Se pone el sol. ¡Esta es la última ronda!
last-round-ask = ¿Es hora de parar?
last-round-wished = Llega la última ronda
last-round-help = La próxima ronda será la última, y luego se cuenta como siempre. La partida aún puede terminar antes.
last-round-confirm = Mantén pulsado: última ronda
last-round-withdraw = Mantén pulsado: seguir jugando

ui-close = Cerrar
ui-back = Atrás
ui-home = Inicio
ui-mute = Quitar el sonido
ui-repeat = Dilo otra vez
ui-erase = Borrar

# What a player without a name is called.
picture-fox = Zorro
picture-penguin = Pingüino
picture-bear = Oso
picture-rabbit = Conejo
picture-cat = Gato
picture-owl = Búho
picture-seal = Foca
picture-panda = Panda

# The bots, by level.
picture-random = Despiste
picture-easy = Brote
picture-clever = Profe
picture-champion = Campeón

colour-red = Rojo
colour-blue = Azul
colour-yellow = Amarillo
colour-green = Verde
colour-purple = Morado
colour-pink = Rosa

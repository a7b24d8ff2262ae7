## A child's trail of puzzles.

trail-who = ¿Quién quiere un reto?
trail-stone =
    { $state ->
        [solved] Reto { $number }, resuelto
        [next] Reto { $number }, el siguiente
       *[other] Reto { $number }
    }
trail-stages = Etapas
trail-finished = { $idea }, etapa terminada
trail-more = Más retos

## What the parent is told of it.

trail-games =
    { $games ->
        [0] Todavía no ha jugado ninguna partida.
        [one] Una partida jugada.
       *[other] { $games } partidas jugadas.
    }
trail-ideas = Ideas que ya ha visto:
trail-no-ideas = Todavía no ha resuelto ningún reto.
trail-suits-trail = El camino sigue con «{ $idea }».
trail-suits-again = Puede ser divertido que volváis a probar «{ $idea }».
trail-suits-game = Ahora puede ser divertida una partida entera.
trail-suits-fresh = El camino está terminado. Los retos nuevos siguen con «{ $idea }».

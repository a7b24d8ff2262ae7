## A child's trail of puzzles.

trail-who = Qui veut un défi ?
trail-stone =
    { $state ->
        [solved] Défi { $number }, réussi
        [next] Défi { $number }, le prochain
       *[other] Défi { $number }
    }
trail-stages = Étapes
trail-finished = { $idea }, étape terminée
trail-more = Encore des défis

## What the parent is told of it.

trail-games =
    { $games ->
        [0] Aucune partie jouée pour l’instant.
        [one] Une partie jouée.
       *[other] { $games } parties jouées.
    }
trail-ideas = Notions abordées :
trail-no-ideas = Aucun défi réussi pour l’instant.
trail-suits-trail = Le chemin continue avec « { $idea } ».
trail-suits-again = Ce serait peut-être amusant de réessayer « { $idea } » ensemble.
trail-suits-game = Une partie entière pourrait lui plaire maintenant.
trail-suits-fresh = Le chemin est terminé. De nouveaux défis continuent avec « { $idea } ».

## A child's trail of puzzles.

trail-who = Hvem vil løse en opgave?
trail-stone =
    { $state ->
        [solved] Opgave { $number }, løst
        [next] Opgave { $number }, din næste
       *[other] Opgave { $number }
    }
trail-stages = Baner
trail-finished = { $idea }, færdig
trail-more = Flere opgaver

## What the parent is told of it.

trail-games =
    { $games ->
        [0] Ingen spil endnu.
        [one] Har spillet ét spil.
       *[other] Har spillet { $games } spil.
    }
trail-ideas = Idéer indtil nu:
trail-no-ideas = Ingen opgave er løst endnu.
trail-suits-trail = Stien fortsætter med “{ $idea }”.
trail-suits-again = Det kunne være sjovt at prøve “{ $idea }” igen sammen.
trail-suits-game = Et helt spil kunne være sjovt nu.
trail-suits-fresh = Hele stien er klaret. Der er nye opgaver med “{ $idea }”.

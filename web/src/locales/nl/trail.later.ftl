## A child's trail of puzzles.

trail-who = Wie wil er puzzelen?
trail-stone =
    { $state ->
        [solved] Puzzel { $number }, opgelost
        [next] Puzzel { $number }, je volgende
       *[other] Puzzel { $number }
    }
trail-stages = Levels
trail-finished = { $idea }, klaar
trail-more = Meer puzzels

## What the parent is told of it.

trail-games =
    { $games ->
        [0] Nog geen spel gespeeld.
        [one] Eén spel gespeeld.
       *[other] { $games } spellen gespeeld.
    }
trail-ideas = Ideeën tot nu toe:
trail-no-ideas = Er is nog geen puzzel opgelost.
trail-suits-trail = Het pad gaat verder met ‘{ $idea }’.
trail-suits-again = Het kan leuk zijn om ‘{ $idea }’ samen nog eens te proberen.
trail-suits-game = Een heel spel kan nu leuk zijn.
trail-suits-fresh = Het hele pad is klaar. Er zijn nieuwe puzzels bij ‘{ $idea }’.

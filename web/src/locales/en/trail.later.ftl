## A child's trail of puzzles.

trail-who = Who wants a puzzle?
trail-stone =
    { $state ->
        [solved] Puzzle { $number }, solved
        [next] Puzzle { $number }, your next
       *[other] Puzzle { $number }
    }
trail-stages = Stages
trail-finished = { $idea }, finished
trail-more = More puzzles

## What the parent is told of it.

trail-games =
    { $games ->
        [0] No games played yet.
        [one] One game played.
       *[other] { $games } games played.
    }
trail-ideas = Ideas so far:
trail-no-ideas = No puzzle has been solved yet.
trail-suits-trail = The trail goes on with “{ $idea }”.
trail-suits-again = “{ $idea }” might be fun to try again together.
trail-suits-game = A whole game might be fun now.
trail-suits-fresh = The trail is done. Fresh puzzles go on with “{ $idea }”.

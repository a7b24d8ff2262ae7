## A child's trail of puzzles.

trail-who = Wer möchte rätseln?
trail-stone =
    { $state ->
        [solved] Rätsel { $number }, gelöst
        [next] Rätsel { $number }, jetzt dran
       *[other] Rätsel { $number }
    }
trail-stages = Etappen
trail-finished = { $idea }, geschafft
trail-more = Mehr Rätsel

## What the parent is told of it.

trail-games =
    { $games ->
        [0] Noch kein Spiel gespielt.
        [one] Ein Spiel gespielt.
       *[other] { $games } Spiele gespielt.
    }
trail-ideas = Schon entdeckte Ideen:
trail-no-ideas = Noch ist kein Rätsel gelöst.
trail-suits-trail = Der Pfad geht mit „{ $idea }“ weiter.
trail-suits-again = Es könnte Spaß machen, „{ $idea }“ noch einmal gemeinsam zu versuchen.
trail-suits-game = Jetzt könnte ein ganzes Spiel Spaß machen.
trail-suits-fresh = Der Pfad ist geschafft. Jetzt kommen neue Rätsel zum Thema „{ $idea }“.

## A child's trail of puzzles.

trail-who = Chi vuole una sfida?
trail-stone =
    { $state ->
        [solved] Sfida { $number }, risolta
        [next] Sfida { $number }, la prossima
       *[other] Sfida { $number }
    }
trail-stages = Tappe
trail-finished = { $idea }, tappa finita
trail-more = Altre sfide

## What the parent is told of it.

trail-games =
    { $games ->
        [0] Ancora nessuna partita giocata.
        [one] Una partita giocata.
       *[other] { $games } partite giocate.
    }
trail-ideas = Concetti già visti:
trail-no-ideas = Ancora nessuna sfida risolta.
trail-suits-trail = Il sentiero continua con «{ $idea }».
trail-suits-again = Potrebbe essere divertente riprovare «{ $idea }» insieme.
trail-suits-game = Ora potrebbe essere divertente una partita intera.
trail-suits-fresh = Il sentiero è finito. Le nuove sfide continuano con «{ $idea }».

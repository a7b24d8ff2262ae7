replay-start = Press play, or drag the slider.
replay-play = Play
replay-pause = Pause
replay-back = One step back
replay-forward = One step forward
replay-next-turning-point = Next turning point
replay-play-from-here = Play from here
replay-scrubber = Place in the game
replay-place = Step { $at } of { $events }. Chance to win: { $chances }
replay-chances = Chance to win: { $chances }
replay-chance = { $name } { $percent }%
replay-turning-point = A turning point! The chance for { $name } rises by { $gain } in 100.
replay-chance-together = { $percent }% together
replay-turning-point-together = A turning point for the whole team!

rules-read = Read aloud: { $title }

access-choice =
    .none = None
    .one = One switch
    .two = Two switches
    .usual = Usual
    .slow = Slow
    .slower = Slower
access-switches = Switches
    .help = With two switches, Space steps from choice to choice and Enter picks. With one, the choices light up in turn, and Space, Enter or a touch anywhere picks. Hold a finger on the screen for three seconds to come back here.
access-scan = Pace of the scan
    .help = How long each choice stays lit.
access-voice = Pace of the voice
    .help = A slower voice also leaves the words on the screen for longer.
access-robots = Pace of the robots
    .help = Gives more time to follow each of their moves.
access-taps = Pace of taps
    .help = For a hand that trembles. At a slower pace, taps or presses that follow each other count as one for longer.

puzzle-hint = Try what the hand shows.
puzzle-solved = You did it!
puzzle-stage-finished = You finished the whole stage! Hooray!
puzzle-again = Try again
puzzle-next = Next puzzle
puzzle-skip = Try another puzzle
puzzle-path = Back to the path
puzzle-dice = Dice to come: { $faces }

suggestion-help = The same player has won three times. Shall we even it out like this?
suggestion-none = The same player has won three times. Shall we play without help?
suggestion-yes = Parents: hold for yes
suggestion-no = No, thanks

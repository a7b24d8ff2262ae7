replay-start = Press play, or drag the slider.
replay-play = Play
replay-pause = Pause
replay-back = One step back
replay-forward = One step forward
replay-next-turning-point = Next turning point
replay-scrubber = Place in the game
replay-place = Step { $at } of { $events }. Chance to win: { $chances }
replay-chances = Chance to win: { $chances }
replay-chance = { $name } { $percent }%
replay-turning-point = A turning point! The game swings to { $name }, by { $gain } in 100.
replay-chance-together = { $percent }% together
replay-turning-point-together = A turning point for the whole team!

rules-read = Read aloud: { $title }

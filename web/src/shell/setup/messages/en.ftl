setup-who = Who is playing?
setup-how = How shall we play?
setup-next = Next
setup-add = Add a player
setup-remove = Remove { $name }

setup-who-sits = Who sits here?
setup-kind = Kind of player
setup-here = This screen
setup-remote = Other device
setup-bot = Robot
setup-picture = Picture
setup-colour = Colour
setup-name = Name, if you like
setup-done = Done

setup-help = Help from the start
setup-help-count = Help: { $count }
setup-less-help = Less help
setup-more-help = More help
setup-suggest = The same player has won three times. Shall we even it out like this?
setup-suggest-none = The same player has won three times. Shall we play without help?
setup-take-suggestion = Yes, even it out

setup-level = How well the robot plays
setup-bot-random = Silly
setup-bot-easy = Easy
setup-bot-clever = Clever
setup-bot-champion = Hardest

setup-house-rules = House rules
    .help = Your family’s own rules.
setup-file-rules = From the file
    .help = The rules that Splashbox was started with.
setup-link-rules = From the link
    .help = The rules that somebody shared with you.
setup-more = More
setup-more-ways = More ways to play

ice-title = Ice Fishing
ice-who-starts = Who has been fishing before? If nobody has, the youngest starts.
ice-preset-classic = Classic
    .help = The whole game, with the weather.
ice-preset-beginner = Beginner
    .help = A short game with one die.
ice-preset-little = Little
    .help = A first game for four-year-olds, on a small sea with no weather.
ice-preset-quick = Quick
    .help = Fits into a quarter of an hour, even with four players.
ice-preset-together = Together
    .help = Fill one big tub together, before the sun goes down.
ice-preset-short-rod = Short rod
    .help = The rod reaches only the holes beside you.

## What to do now.

ice-prompt-start = { $name }, pick a place to stand.
ice-prompt-move =
    { $pips ->
        [one] You can walk one step.
       *[other] You can walk { $pips } steps.
    }
ice-prompt-hack =
    { $pips ->
        [one] Hack a hole in the ice!
       *[other] Hack the ice! You can make { $pips } holes.
    }
ice-prompt-fish =
    { $pips ->
        [one] Go fishing! You have one try.
       *[other] Go fishing! You have { $pips } tries.
    }
ice-prompt-any =
    { $tool ->
        [step] Take a walk, or choose another tool!
        [hack] Hack a hole, or choose another tool!
       *[fish] Go fishing, or choose another tool!
    }
ice-prompt-only-emptied = The holes near you are empty. Tap the green arrow.
ice-prompt-emptied = The holes near you are empty. There are no fish in them.
ice-prompt-drop = It is raining! Melt a floe, or freeze one again.
ice-prompt-thaw = It is raining! Tap a drop to melt its floe.
ice-prompt-refreeze = Weather time! Tap a melted floe to freeze it again.
ice-prompt-crystal = It is snowing! Freeze a hole, or open a frozen one.
ice-prompt-freeze = It is snowing! Tap a hole to freeze it.
ice-prompt-reopen = Weather time! Tap a frozen hole to open it again.

## What happened.

ice-count =
    { $fish ->
        [one] One fish
       *[other] { $fish } fish
    }
ice-caught-small =
    { $small ->
        [one] { $name } caught a small fish!
       *[other] { $name } caught { $small } small fish!
    }
ice-caught-big =
    { $big ->
        [one] Wow! { $name } caught a big fish!
       *[other] Wow! { $name } caught { $big } big fish!
    }
ice-caught-both =
    Wow! { $name } caught { $small ->
        [one] a small fish
       *[other] { $small } small fish
    } and { $big ->
        [one] a big one
       *[other] { $big } big ones
    }!
ice-caught-nothing = Only an old boot! No fish this time.
ice-caught-again = That hole was empty already.
ice-stuck-move = { ice-nothing-to-move } Next player!
ice-stuck-hack = { ice-nothing-to-hack } Next player!
ice-stuck-fish = { ice-nothing-to-fish } Next player!
ice-stuck-any = { ice-nothing-to-any } Next player!
ice-weather-thaw = { $name } melted a floe.
ice-weather-refreeze = { $name } froze a floe again.
ice-weather-freeze = { $name } froze a hole.
ice-weather-reopen = { $name } opened a frozen hole.
ice-ending-full-tub =
    { $tubs ->
        [0] The big tub is full of fish!
        [one] { $names } has a full tub!
       *[other] { $names } have full tubs!
    }
ice-ending-all-floes-hacked = Every floe has a hole!
ice-ending-empty-sea = Every fish has been caught!
ice-ending-last-round = The sun has gone down. That was the last round!
ice-reason-fish =
    { $count ->
        [one] { $names } has the most fish: { $points }.
       *[other] { $names } have the most fish: { $points } each.
    }
ice-reason-points =
    { $count ->
        [one] { $names } has the most points: { $points }.
       *[other] { $names } have the most points: { $points } each.
    }
ice-reason-big-fish = But big fish count for more! { ice-reason-points }
ice-reason-together = You filled it together!
ice-reason-missing =
    { $needed ->
        [one] So close! Only one fish was missing.
       *[other] You needed { $needed } more fish. They will wait for next time!
    }

## The first game.

ice-lesson-start = Let’s go ice fishing! Tap a yellow spot to stand there.
ice-lesson-roll = Tap the dice to roll them.
ice-lesson-walk = Footprints mean walk. Tap where you want to go.
ice-lesson-end = You may stop here. Tap the green arrow to pass the dice on.
ice-lesson-hack = The pick means hack. Tap the ice beside you, and break it!
ice-lesson-fish = The rod means fish. Tap a dark hole. Will they bite?
ice-lesson-crystal = A crystal freezes a hole. Then nobody can fish there.
ice-lesson-goal = Fill your tub with fish! Roll the dice.
ice-lesson-drop = It is raining! Tap a drop. Its floe melts, so nobody can walk on it.
ice-lesson-any = A question mark! Choose boots, pick or rod. Hack a hole, and fish in it!

## Hints.

ice-hint-start = Start here. There is lots of ice to hack.
ice-hint-fish = Fish here. Nobody has tried this hole yet.
ice-hint-fish-first = Fish here, before someone else does.
ice-hint-fish-last = Fish here. This is your last turn.
ice-hint-hack-and-fish = Hack here. Then you can fish in the new hole.
ice-hint-hack-safe = Hack here. Nobody else can reach this hole.
ice-hint-hack = Hack here. Then you have a new hole for later.
ice-hint-hack-to-win = Hack here. That ends the game, and you have the most points.
ice-hint-hack-to-finish = Hack here. Then this round is the last, and you have the most points.
ice-hint-hack-for-friend = Hack here. Then a friend can fish in the new hole.
ice-hint-walk-to-fish = Go this way, to reach a hole that nobody has tried.
ice-hint-walk-to-guard = Go and stand on the new hole. Then only you can fish in it.
ice-hint-walk-to-ice = Go this way. There is more ice to hack.
ice-hint-walk-to-rival = Go this way. Then you can fish in the holes that the others hack.
ice-hint-walk-to-friend = Go this way. There you can help each other.
ice-hint-walk = Go this way. It is a better place to wait.
ice-hint-freeze-rival = Freeze this hole, so that nobody else can fish in it.
ice-hint-reopen = Open this hole again. There may be fish in it.
ice-hint-thaw-rival = Melt this floe, so that the others must walk around it.
ice-hint-refreeze = Freeze this floe again, so that you can walk on it.
ice-hint-weather = The weather must change. Here it is not in your way.
ice-hint-end-wait = Tap the green arrow. If you hack now, someone else may fish there first.
ice-hint-end = There is nothing useful left to do. Tap the green arrow.

## Why something cannot be done.

ice-refusal-game-over = The game is over.
ice-refusal-roll-first = Roll the dice first.
ice-refusal-no-roll-due = It is not time to roll.
ice-refusal-last-round-already = This is the last round already.
ice-refusal-no-round-yet = The first round has not begun yet.
ice-refusal-not-a-move = Only a grown-up can call the last round.
ice-refusal-start-first = First everyone picks a place to stand.
ice-refusal-already-started = Everyone is on the ice already.
ice-refusal-catch-first = Wait for the rod to come up.
ice-refusal-no-catch-due = Nobody is fishing now.
ice-refusal-no-such-roll = These dice cannot show that.
ice-refusal-hole-emptied = That hole is empty.
ice-refusal-too-many-fish = There are not that many fish left.
ice-refusal-weather-first = Change the weather first.
ice-refusal-no-weather = The weather cannot change like that now.
ice-refusal-wrong-action = The white die shows something else.
ice-refusal-no-pips = You have used all your pips.
ice-refusal-no-such-hole = There is no such hole.
ice-refusal-no-such-floe = There is no such floe.
ice-refusal-floe-taken = Someone is standing on that floe.
ice-refusal-floe-thawed = That floe has melted. You would get wet feet!
ice-refusal-floe-not-thawed = That floe has not melted.
ice-refusal-no-drop-left = There are no drops left.
ice-refusal-no-crystal-left = There are no crystals left.
ice-refusal-hole-taken = Someone is standing there.
ice-refusal-hole-too-far = That is too far away.
ice-refusal-hole-out-of-reach = Your rod does not reach that far.
ice-refusal-hole-whole = There is no hole there yet.
ice-refusal-hole-hacked = There is a hole there already.
ice-refusal-hole-frozen = That hole is frozen.
ice-refusal-hole-not-frozen = That hole is not frozen.
ice-miss-own-figure = That is you! Tap something yellow.
ice-miss-beside = Nearly! Tap right on the yellow.
ice-nothing-to-move = There is nowhere to walk.
ice-nothing-to-hack = There is no ice left to hack here.
ice-nothing-to-fish = There is no open hole to fish in here.
ice-nothing-to-any = There is nothing to do here.

## Labels, and the game in words for screen readers.

ice-verb =
    { $verb ->
        [start] Stand here
        [step] Walk
        [hack] Hack
        [fish] Fish
        [thaw] Melt the floe
        [refreeze] Freeze the floe again
        [freeze] Freeze the hole
       *[reopen] Open the hole again
    }
ice-picture =
    { $picture ->
        [move] walk
        [hack] hack
        [fish] fish
        [any] any
        [drop] drop
        [crystal] crystal
       *[calm] calm
    }
ice-face =
    { $pips ->
        [0] { ice-picture }
        [one] { ice-picture }, one pip
       *[other] { ice-picture }, { $pips } pips
    }
ice-hole =
    { $state ->
        [open] open
        [emptied] emptied
        [frozen] frozen
        [frozen-emptied] frozen and emptied
       *[whole] whole ice
    }
ice-score =
    { $fish } of { $goal } fish, { $points ->
        [one] one point
       *[other] { $points } points
    }
ice-fish-caught = fish caught: { $fish }
ice-shared-score =
    Together { $fish } of { $goal } fish. { $needed ->
        [0] The tub is full.
        [one] One more is needed.
       *[other] { $needed } more are needed.
    }
ice-board = The frozen sea
ice-tools = Tools
ice-die-white = White die: use the pips
ice-die-blue = Blue die: change the weather
ice-walk-of =
    { $steps ->
        [one] one step
       *[other] { $steps } steps
    }
ice-keys = The arrow keys move, and Enter acts. Page Down goes to the next hole where you can act, and Home to your figure. Tab leads to the tools, and to the blue die for the weather.
ice-part =
    { $part ->
        [top] At the top
        [middle] In the middle
       *[bottom] At the bottom
    }
ice-emptied-holes = Empty holes
ice-magnify = Make the holes bigger
ice-floe = floe { $floe }
ice-floe-thawed = melted floe { $floe }
ice-stands = { $name } stands on { $place }; { $score }.
ice-pips-left = Pips left: { $pips }.
ice-holes = Holes, { ice-hole }: { $list }.
ice-floes-thawed = Melted floes: { $list }.
ice-floes-left = Floes without a hole: { $list }.
ice-stock = Drops left: { $drops }. Crystals left: { $crystals }.
ice-did-start = { $name } starts on { $place }.
ice-did-step = { $name } walks to { $place }.
ice-did-hack = { $name } hacks { $place }.
ice-did-fish = { $name } fishes in { $place }.
ice-did-thaw = { $name } melts floe { $place }.
ice-did-refreeze = { $name } freezes floe { $place } again.
ice-did-freeze = { $name } freezes { $place }.
ice-did-reopen = { $name } opens { $place } again.
ice-did-end = { $name } passes the dice on.

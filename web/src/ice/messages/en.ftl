ice-title = Ice Fishing
ice-who-starts = Who has been fishing before? If nobody has, the youngest starts.
ice-preset-classic = Classic
    .help = The whole game, with the weather.
ice-preset-beginner = Beginner
    .help = A short game with one die, for the youngest.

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
    { $pips ->
        [one] Walk, hack or fish: you can do one thing.
       *[other] Walk, hack or fish: you can do { $pips } things.
    }
ice-prompt-only-emptied = The holes near you are empty. End your turn.
ice-prompt-drop = A drop! Melt a floe, or freeze one again.
ice-prompt-thaw = A drop! Pick a floe to melt.
ice-prompt-refreeze = Pick a melted floe to freeze again.
ice-prompt-crystal = A crystal! Freeze a hole, or open a frozen one.
ice-prompt-freeze = A crystal! Pick a hole to freeze.
ice-prompt-reopen = Pick a frozen hole to open again.
ice-which = What will you do here?

## What happened.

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
ice-stuck-move = There is nowhere to walk. Next player!
ice-stuck-hack = There is no ice left to hack here. Next player!
ice-stuck-fish = There is no open hole to fish in here. Next player!
ice-stuck-any = There is nothing to do here. Next player!
ice-weather-thaw = { $name } melted a floe.
ice-weather-refreeze = { $name } froze a floe again.
ice-weather-freeze = { $name } froze a hole.
ice-weather-reopen = { $name } opened a frozen hole.
ice-ending-full-tub = A tub is full of fish!
ice-ending-all-floes-hacked = Every floe has a hole!
ice-ending-empty-sea = Every fish has been caught!

## The first game.

ice-lesson-start = Let's go ice fishing! Tap the ice where you want to stand.
ice-lesson-roll = Tap the dice to roll them.
ice-lesson-walk = Footprints mean walk. Tap where you want to go.
ice-lesson-end = One step is left. Take it, or end your turn with the big button.
ice-lesson-hack = The pick means hack. Tap the ice beside you, and break it!
ice-lesson-fish = The rod means fish. Tap a dark hole. Will they bite?
ice-lesson-crystal = A crystal freezes a hole. Then nobody can fish there.
ice-lesson-goal = Fill your tub with fish! Roll the dice.
ice-lesson-drop = A drop melts a floe, so nobody can walk on it. Pick one!
ice-lesson-any = The question mark lets you choose. Hack a hole, and fish in it!

## Hints.

ice-hint-start = Start here. There is lots of ice to hack.
ice-hint-fish = Fish here. Nobody has tried this hole yet.
ice-hint-fish-first = Fish here, before someone else does.
ice-hint-hack-and-fish = Hack here. Then you can fish in the new hole.
ice-hint-hack-safe = Hack here. Nobody else can reach this hole.
ice-hint-hack = Hack here, to have a new hole for later.
ice-hint-hack-to-win = Hack here. That ends the game, and you have the most points.
ice-hint-walk-to-fish = Go this way, to reach a hole that nobody has tried.
ice-hint-walk-to-guard = Go and stand on the new hole. Then only you can fish in it.
ice-hint-walk-to-ice = Go this way. There is more ice to hack.
ice-hint-walk-to-rival = Go this way. Then you can fish in the holes that the others hack.
ice-hint-walk = Go this way. It is a better place to wait.
ice-hint-freeze-rival = Freeze this hole, so that nobody else can fish in it.
ice-hint-reopen = Open this hole again. There may be fish in it.
ice-hint-thaw-rival = Melt this floe, so that the others must walk around it.
ice-hint-refreeze = Freeze this floe again, so that you can walk on it.
ice-hint-weather = The weather must change. Here it is not in your way.
ice-hint-end-wait = Stop here. Someone else could fish in a new hole before you.
ice-hint-end = You have done all that helps. End your turn.

## Why something cannot be done.

ice-refusal-game-over = The game is over.
ice-refusal-roll-first = Roll the dice first.
ice-refusal-no-roll-due = It is not time to roll.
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
ice-board = The frozen sea
ice-keys = The arrow keys move, and Enter acts. Page Down goes to the next hole where you can act, and Home to your figure.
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

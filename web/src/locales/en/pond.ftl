pond-title = Wobbly Pond
pond-who-starts = Who is the youngest?
pond-switch-steady-hands = Steady hands
    .help = Hold the big button to lower the animal. Let go too early, and it drops.

pond-preset-classic = Classic
    .help = Put the animals on the disc, and don’t get splashed.
pond-preset-travel = Travel
    .help = On a smiley, an animal hops one or two fields on.
pond-preset-no-drops = No drops
    .help = Be the first to put all your animals on the disc.
pond-preset-dragonfly = Dragonfly
    .help = On a smiley, the dragonfly flies to another field.
pond-preset-short = Short
    .help = The first splash ends the game.
pond-preset-steady = Steady
    .help = The disc wobbles less.
pond-preset-wild = Wild
    .help = The disc wobbles a lot!
pond-preset-quick = Quick
    .help = A few rounds, until the sun goes down. Equal turns for everyone.
pond-preset-together = Together
    .help = Help each other get all the animals onto the disc.

## Parts of sentences. Each uses the variables of the message that it stands in.

pond-the-animal =
    { $kind ->
        [frog] the frog
        [butterfly] the butterfly
        [bee] the bee
       *[dragonfly] the dragonfly
    }
pond-an-animal =
    { $kind ->
        [frog] a frog
        [butterfly] a butterfly
        [bee] a bee
       *[dragonfly] the dragonfly
    }
pond-plural =
    { $kind ->
        [frog] frogs
        [butterfly] butterflies
       *[bee] bees
    }
pond-singular =
    { $kind ->
        [frog] frog
        [butterfly] butterfly
        [bee] bee
       *[dragonfly] dragonfly
    }
pond-flowers =
    { $colour ->
        [red] the red tulips
        [yellow] the yellow stars
        [blue] the blue bells
        [pink] the pink hearts
       *[white] the white daisies
    }
pond-heavy-side =
    { $side ->
        [left] The left side
        [right] The right side
        [near] The near side
       *[far] The far side
    }
pond-field = on { pond-flowers }, at { $hour } o’clock
pond-ring =
    { $ring ->
        [shore] near the pond
        [middle] halfway out
       *[edge] near the edge
    }
pond-carrying = Careful, another animal is on top!
pond-again =
    { $begins ->
        [placing] { " " }Now we put the animals on again.
       *[nothing] { "" }
    }
pond-in-pond = in the pond

pond-face =
    .frog = frog
    .butterfly = butterfly
    .bee = bee
    .red = red tulip
    .yellow = yellow star
    .blue = blue bell
    .pink = pink heart
    .white = white daisy
    .smiley = smiley

pond-prompt-put = Put { pond-the-animal } on { pond-flowers }.
pond-prompt-put-anywhere = Put { pond-the-animal } on any flowers you like.
pond-prompt-put-bright = Put { pond-the-animal } on one of the bright fields.
pond-prompt-let-go = Happy there? Press the big yellow button!
pond-prompt-hold = Hold the big yellow button until it is all green.
pond-prompt-lift = Lift { pond-the-animal }? Press the big yellow button!
pond-prompt-lift-carrier = { pond-carrying } { pond-prompt-lift }
pond-prompt-clear = Take { pond-an-animal } off. Tap one that glows.
pond-prompt-fly = The dragonfly wants to fly. Tap it!
pond-prompt-travel = Who goes travelling? Tap any animal.
pond-prompt-rescue = Oops! Tap { pond-the-animal } to help it out of the pond.
pond-none-left = No { pond-plural } left. Next player!
pond-none-on-disc = No { pond-plural } on the disc. Next player!

pond-told-put = { $name } put { pond-an-animal } { $place }.
pond-told-lift = { $name } lifted { pond-an-animal }.
pond-told-splash = Splash! The animals love a swim.{ pond-again }
pond-told-splash-drop = Splash! { $name } gets a water drop.{ pond-again }
pond-told-splash-hand = Splash! The animals swim over to { $name }.
pond-told-splash-umbrella = Splash! The umbrella keeps { $name } dry.{ pond-again }
pond-told-splash-together = Splash! One water drop for all of us.{ pond-again }
pond-told-clearing = All the animals are on! Now we take them off again.
pond-told-placing = All the animals are home! Now we put them on again.
pond-needed =
    { $count ->
        [one] One more animal to go!
       *[other] { $count } more animals to go!
    }
pond-ending-last-drop =
    { $together ->
        [true] That was the last splash. Now we are all wet!
       *[false] That was the last splash. Who stayed driest?
    }
pond-ending-empty-hand = { $names } finished with no animals!
pond-ending-last-round = The sun has gone down. That was the last round!
pond-ending-all-aboard = All the animals are on the disc!
pond-reason-drops =
    { $score ->
        [0] { $names } got no drops at all.
       *[some] { $names } got the fewest drops.
    }
pond-reason-animals = Whoever has the fewest animals wins.
pond-reason-together = You kept the disc steady together!
pond-reason-nearly =
    { $count ->
        [one] So close! Only one animal was missing.
       *[other] So close! Only { $count } animals were missing.
    }
pond-reason-try-again = The animals loved playing with you.

pond-lesson-roll = This disc wobbles! Don’t let the animals fall. Tap the dice.
pond-lesson-put = A bee, and red! Tap the red tulips to put the bee there.
pond-lesson-watch = Now watch the disc lean, and the bubble in the spirit level.
pond-lesson-balance = Frogs are heavy! Put yours on the pink hearts to balance.
pond-lesson-lift = Now take your bee off again. Tap it!
pond-lesson-smiley = A smiley: any flowers! Close to the pond is safest.
pond-lesson-brink = Uh-oh! A heavy frog, right at the edge…

pond-hint-balance = { pond-heavy-side } is heavy, so put it here.
pond-hint-near-middle = Close to the pond, it hardly tips the disc.
pond-hint-lighten = { pond-heavy-side } is heavy, so take this one.
pond-hint-safe-lift = The disc stays steady without this one.
pond-hint-tricky = { pond-heavy-side } gets heavy. Tricky for the next player!
pond-hint-risky = It is very wobbly! This is your best chance.
pond-hint-safe-spot = The disc can carry it here.
pond-hint-pass = There is nothing to move. Next player!

pond-refusal-game-over = The game is over.
pond-refusal-roll-first = Tap the dice first.
pond-refusal-no-roll-due = The dice have been rolled already.
pond-refusal-last-round-already = This is the last round already.
pond-refusal-no-round-yet = The first round has not begun yet.
pond-refusal-not-a-move = Only a grown-up can call the last round.
pond-refusal-rest-first = Wait until the disc is still.
pond-refusal-no-rest-due = The disc is still already.
pond-refusal-put-first = Put { pond-the-animal } down first.
pond-refusal-lift-first = First tap an animal that glows.
pond-refusal-nothing-to-do = There is nothing to move this time.
pond-refusal-no-point = Choose a spot on the bright flowers.
pond-refusal-point-in-pond = Not in the water! Try the bright flowers.
pond-refusal-point-off-disc = That is off the disc. Try the bright flowers.
pond-refusal-wrong-field = Not there. Put { pond-the-animal } on the bright flowers.
pond-refusal-not-on-disc = That animal is not on the disc.
pond-refusal-rescue-first = Help the animal in the pond first.
pond-refusal-wrong-animal = Not that one. Look for { pond-an-animal } that glows.
pond-refusal-wrong-piece = That one stays. Take one from the colour you rolled.
pond-refusal-rest-miscounts = An animal is missing, or is there twice.
pond-refusal-rest-off-disc = No animal can rest beyond the edge.
pond-refusal-rest-in-pond = After a splash, no animal stays in the pond.

## For the keyboard and for screen readers.

pond-disc = The disc
pond-button = The big button
pond-choose = Choose: { $move }
pond-choice-put = Put { pond-the-animal } { $place }
pond-choice-lift = Lift { pond-the-animal } { $place }
pond-spot = Spot { $number }
pond-keys-put =
    Left and right go round, up goes outward, down goes inward. { $steady ->
        [true] Hold Enter for two seconds to lower the animal.
       *[false] Enter lets go.
    }
pond-keys-lift = The arrow keys choose an animal, and Enter lifts it.
pond-level = The disc is level.
pond-leans =
    The disc leans { $lean ->
        [slight] a little
        [clear] clearly
       *[steep] dangerously
    } toward { pond-flowers }, at { $hour } o’clock.
pond-stands = One { pond-singular } is { $place }.
pond-empty = No animal is on the disc.
pond-clearing = The animals are being taken off.
pond-supply = In the supply: { $animals }.
pond-animals =
    { $count ->
        [one] { $count } { pond-singular }
       *[other] { $count } { pond-plural }
    }
pond-no-animals = no animals
pond-drops =
    { $count ->
        [one] { $count } drop of { $end }
       *[other] { $count } drops of { $end }
    }
pond-umbrellas =
    { $count ->
        [one] { $count } umbrella
       *[other] { $count } umbrellas
    }

## The rules to read. $goal and $points are 0 where no game's house rules are known.

ice-rules-aim = The aim
    .text = Fish hide under the frozen sea. Walk over the floes, hack holes and catch as many as you can.
ice-rules-start = The start
    .text = Whoever has been fishing before goes first, or else the youngest. Each player puts their figure on a floe of their own. The middle is a good place.
ice-rules-turn = Your turn
    .text =
        { $dice ->
            [one] Roll the die and count its pips.
           *[other] Roll both dice and add up their pips.
        } For each pip you may do what the white die shows, once. The question mark lets you walk, hack and fish in any order. You need not use every pip.
ice-rules-move = Walk
    .text =
        { $diagonals ->
            [false] Step to the next spot, straight but not corner to corner.
           *[true] Step to the next spot, straight or corner to corner.
        } You may stand on a hole, but not on another figure or on a melted floe.
ice-rules-hack = Hack
    .text = Break a hole in a spot next to your figure where nobody stands, even on a melted floe.
ice-rules-fish = Fish
    .text =
        { $reach ->
            [figure] Fish in an open hole under your figure or next to it.
           *[floe] Fish in an open hole on your floe or next to it.
        } Anyone may have hacked it, but nobody else may be standing on it. You get all the fish that are under it. A fishbone marks a hole that has been emptied.
ice-rules-weather = The weather
    .text = The blue die is the weather. With the sun, nothing happens. With a drop or a crystal you must make one change, if you can, at any moment of your turn. It costs no pip.
ice-rules-drop = The drop
    .text = Melt a floe that nobody stands on, while drops are left, or freeze a melted floe again. Nobody can walk on a melted floe, but you can hack and fish there from the side.
ice-rules-crystal = The crystal
    .text = Freeze any open hole, while crystals are left, or open a frozen one again. Nobody can hack or fish a frozen hole, and its fish stay where they are.
ice-rules-end = The end
    .text =
        { $goal ->
            [0] The game ends when a tub is full.
            [one] The game ends when someone has a fish.
           *[other] The game ends when someone has { $goal } fish.
        } It also ends when every floe has a hole, or no fish is left. A flag marks each floe that has no hole yet.
ice-rules-rounds = The sun goes down
    .text =
        { $rounds ->
            [one] The game lasts one round at most.
           *[other] The game lasts { $rounds } rounds at most.
        } In a round everyone has one turn, and the sun moves on a little.
ice-rules-finish-round = Equal turns
    .text = A full tub or a hole in every floe does not stop the game at once. The round is played to its end, so everyone gets the same number of turns.
ice-rules-bedtime = The last round
    .text = A grown-up can call the last round at any moment. The next whole round is then the last, and after it the fish are counted. The game can still end sooner, for example with a full tub.
ice-rules-head-start = A head start
    .text = Some players start with small fish in their tub. These count like any other, and do not come out of the sea.
ice-rules-together = Together
    .text = All fish go into one tub, and everyone wins as soon as it holds { $goal } for each player. Nobody wins if the last round is over first, or no fish is left. A hole in every floe does not end the game.
ice-rules-score = Who wins
    .text =
        { $points ->
            [0] A small fish is one point, and a big one can be worth more.
            [one] Each fish is one point.
           *[other] A small fish is one point, and a big one { $points }.
        } Whoever has the most points wins, no matter who ended the game. A tie is a shared win.
ice-rules-credit = The rules follow Kayanak by Peter-Paul Joopen (HABA, 1998), with some rulings of our own. Splashbox is not affiliated with the designer or the publisher.

## House rules.

ice-rule-board = The sea
    .help = Each letter is a spot, and spots with the same letter make a floe, which must be in one piece. Choose a letter and paint with it. A new size lays new floes.
ice-rule-white = The white die
    .help = What a player may do. Walking, hacking and fishing must all be possible. More pips make a quicker game.
ice-rule-blue = The blue die
    .help = The weather, and extra pips. Remove every face to play without it.
ice-rule-small_fish = Small fish
    .help = How many hide under the ice. More fish make bigger catches.
ice-rule-big_fish = Big fish
    .help = How many hide among the small ones.
ice-rule-big_points = Points for a big fish
    .help = A small fish is always one point.
ice-rule-fish_to_end = Fish in a full tub
    .help = The game ends when someone has this many. Fewer make a shorter game.
ice-rule-drops = Drops
    .help = How many floes can be melted at once.
ice-rule-crystals = Crystals
    .help = How many holes can be frozen at once.
ice-rule-reach = The rod’s reach
    .help = Which holes a player can fish in.
    .floe = On and around the floe
    .figure = Under and around the figure
ice-rule-diagonals = Corner to corner
    .help = Whether spots that meet at a corner count as neighbours, for walking, hacking and fishing.
ice-rule-rounds = Rounds
    .help = The game ends after this many rounds at the latest. 0 sets no limit.
ice-rule-finish_round = Finish the round
    .help = When a tub is full or every floe has a hole, the round is played out, so everyone gets the same number of turns.
ice-rule-together = Together
    .help = Everyone fills one tub, and all win or nobody does. Set a number of rounds to race the sun.
ice-rule-head_start = Head start
    .help = Small fish that lie in each player's tub from the start.

## The editors of the sea and the dice.

ice-edit-columns = Spots across
ice-edit-rows = Spots down
ice-edit-brush = Paint with floe
ice-edit-letters = Or type the rows
ice-edit-picture = Picture on face { $number }
ice-edit-pips = Pips on face { $number }
ice-edit-remove = Remove face { $number }
ice-edit-add = Add a face

## What is wrong with house rules, or with an event in a record.

ice-fault-row-not-letters = Row { $row } of the sea must be 1 to { $limit } letters from A to Z, not { $value }.
ice-fault-rows-differ = The rows of the sea must be equally long: row { $row } has a length of { $holes }, and row 1 of { $wanted }.
ice-fault-floe-in-pieces = Floe { $floe } is in several pieces. Its spots must touch side to side.
ice-fault-too-few-floes = The sea needs a floe for each of the { $players } players.
ice-fault-too-few-holes = The sea needs more spots than its { $players } players.
ice-fault-not-a-face = A face of that die is written like "{ $example }", not { $value }.
ice-fault-action-missing =
    The white die needs a face with { $action ->
        [move] footprints
        [hack] the pick
       *[fish] the rod
    } or a question mark.
ice-fault-no-fish = The sea needs some fish, small or big.
ice-fault-head-start-fills-tub = A head start of { $count } fills a tub of { $tub } by itself.
ice-fault-not-a-hole = A hole is named like "e4", not { $value }.
ice-fault-not-a-floe = A floe is named like "H", not { $value }.
ice-warning-too-few-fish = The sea holds fewer fish than the shared tub needs, so this game cannot be won.

## Puzzles.

ice-idea-count-steps = Count the steps
    .help = Counting the steps to a spot, with one pip for each step.
ice-idea-find-a-way = Find a way round
    .help = Finding a way round water, or round a friend.
ice-idea-hack-then-fish = Hack, then fish
    .help = Spending a few pips on the right things, in the right order.
ice-idea-weather-first = Weather first
    .help = Changing the weather first, to open a way or a hole.
ice-idea-help-each-other = Help each other
    .help = Planning two turns, so that one figure helps the other.
ice-goal-stand =
    { $count ->
        [one] Walk to the star!
       *[other] Get somebody onto each star!
    }
ice-goal-fish =
    { $count ->
        [one] Catch a fish!
       *[other] Catch { $count } fish!
    }
ice-goal-floes =
    { $count ->
        [one] Hack a hole in the floe with the flag!
       *[other] Hack a hole in each floe with a flag!
    }
ice-missed-stand = Oh! Now the star is too far away.
ice-missed-fish = Oh! Now you cannot catch enough fish.
ice-missed-floes = Oh! Now you cannot reach every flag.
ice-miss-one-step = One step at a time! Tap the footprints beside you.
ice-star = star
ice-stars = Stars: { $list }.
ice-flags = Floes with a flag: { $list }.

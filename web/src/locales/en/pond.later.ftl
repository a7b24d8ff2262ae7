pond-rule-variant = Variant
    .help = Which way to play. The rules page explains each one.
    .classic = Classic
    .travel = Travel
    .no-drops = No drops
    .dragonfly = Dragonfly
pond-rule-direction = Direction of travel
    .help = Which way an animal moves on a smiley, in Travel and No drops.
    .clockwise = Clockwise
    .anticlockwise = Anticlockwise
pond-rule-frogs = Frogs
    .help = Frogs are the heaviest. More of them make splashes likelier.
pond-rule-butterflies = Butterflies
    .help = A butterfly weighs a little over half as much as a frog.
pond-rule-bees = Bees
    .help = Bees are the lightest: three weigh about as much as a frog.
pond-rule-drops_to_end = Drops to end the game
    .help = The game ends when one player has this many, or all of you when you play together. Fewer make it shorter.
pond-rule-stiffness = Stiffness of the disc
    .help = How hard the disc resists tipping. Higher is easier: 0.06 is wild, and 0.1 is steady.
pond-rule-umbrellas = Umbrellas
    .help = Help for each player. A player uses up an umbrella instead of getting a drop.
pond-rule-rounds = Rounds
    .help = The game ends after this many rounds at the latest. 0 sets no limit.
pond-rule-finish_round = Finish the round
    .help = When the game would end, the round is played out, so that everyone gets the same number of turns.
pond-rule-together = Together
    .help = All win when every animal is on the disc. You share one row of drops.
pond-warning-cannot-tip = These animals are too light ever to tip so stiff a disc, so the game may never end.
pond-fault-race-together = No drops is a race, so it cannot be played together.
pond-fault-too-few-animals = No drops needs an animal for each of the { $players } players.

pond-rules-aim = Stay dry
    .text = The disc tips under the animals’ weight. Frogs are heavy, butterflies and bees are light, and the further out an animal sits, the more it tips the disc. Try not to be the one who makes them slide off.
pond-rules-turn = Your turn
    .text = The youngest starts. Roll both dice: one shows an animal, the other a colour. Put that animal on one of the two fields of that colour. If there is none of that animal left, the turn passes.
pond-rules-smiley = The smiley
    .text = On a smiley you may choose any field.
pond-rules-splash = Splash!
    .text = If any animal falls off in your turn, you get a water drop, but never more than one in a turn. The fallen animals go back to the supply.
pond-rules-rescue = In the pond
    .text = An animal that slides into the little pond in the middle does not count as a splash. Lift it out and put it on the colour that you rolled.
pond-rules-clearing = Taking them off
    .text = Once the supply is empty, you take the rolled animal off instead: one from the rolled colour if there is one, otherwise any of its kind. After a splash, or when all are off, you put them on again.
pond-rules-end = Who wins?
    .text =
        The game ends when someone has { $drops ->
            [0] a full row of drops
            [one] a drop
           *[other] { $drops } drops
        }. Whoever has the fewest wins, and a tie is a shared win.
pond-rules-direction =
    { $direction ->
        [anticlockwise] anticlockwise
       *[clockwise] clockwise
    }
pond-rules-travel = Variant: Travel
    .text = On a smiley, lift any animal on the disc and move it one or two fields on, { pond-rules-direction }. While the disc is empty, the smiley works as usual.
pond-rules-no-drops = Variant: No drops
    .text = The animals are shared out equally, and you play your own. There are no drops and no taking off: after a splash, the fallen animals become yours. On a smiley, move any animal one or two fields on, { pond-rules-direction }. The first to end a turn with no animals wins.
pond-rules-dragonfly = Variant: Dragonfly
    .text = Before the first roll, the first player puts the dragonfly on any field. On a smiley, you move it to any other field. If it falls, that is a splash as usual, and you put it back where you like.
pond-rules-together = Our own rule: Together
    .text =
        You all win when a turn ends with every animal on the disc. You share the drops, and nobody wins if you get { $drops ->
            [0] a full row of them
            [one] one
           *[other] { $drops }
        }, or if the last round ends first.
pond-rules-umbrellas = Our own rule: Umbrellas
    .text = A player who has an umbrella uses it up instead of getting a drop. In No drops, the fallen animals then leave the game instead of becoming theirs.
pond-rules-rounds = Our own rule: The last round
    .text =
        { $rounds ->
            [0] A round is one turn each.
            [one] The game lasts one round, which is one turn each.
           *[other] The game lasts { $rounds } rounds at most, of one turn each.
        } A grown-up can call the last round at any time. The next whole round is then the last, unless the game ends sooner. The game is scored as usual.
pond-rules-finish = Our own rule: Finish the round
    .text = A last drop, or an empty hand, does not end the game at once. It makes this round the last, so that everyone gets the same number of turns.
pond-rules-hands = Aiming and letting go
    .text = Tap a bright field, or drag the animal, to see where it will land. To lift, tap an animal that glows; a hidden one gets a round sign that you can tap. Nothing happens until you press the big yellow button. With steady hands, hold it until it is all green: if you let go earlier, the animal drops. The spirit level shows how near a splash is.
pond-rules-credit = The rules follow Balanimals by Kirsten Hiese (beleduc). Splashbox is not affiliated with the designer or the publisher.

pond-goal-lean = Balance the disc, so the duckling swims home.
pond-goal-dry = Stay dry! Don’t let any animal fall off.
pond-missed-splash = Splash! That was too wobbly.
pond-missed-pond = Oops! An animal slid into the pond.
pond-missed-leans = This side is still too heavy.
pond-idea-other-side = The other side
    .help = Balancing an animal with the same animal on the other side.
pond-idea-near-or-far = Near or far
    .help = An animal tips the disc more near the edge than near the pond.
pond-idea-heavy-near-light-far = Heavy and light
    .help = A heavy animal near the pond balances a light one far out.
pond-idea-which-one-off = Which one can go?
    .help = Choosing the animal that the disc can do without.
pond-idea-think-ahead = Think ahead
    .help = Planning for two or three animals, when the dice are known.

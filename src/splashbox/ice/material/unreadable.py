"""The refusals of house rules and events that cannot be read."""

from typing import Literal

from splashbox.core.refusals import Refusals

UnreadableCode = Literal[
    "row-not-letters",
    "rows-differ",
    "floe-in-pieces",
    "too-few-floes",
    "too-few-holes",
    "not-a-face",
    "action-missing",
    "no-fish",
    "head-start-fills-tub",
    "not-a-hole",
    "not-a-floe",
]

UNREADABLE = Refusals[UnreadableCode](
    {
        "row-not-letters": "row {row} of the board must be 1 to {limit} letters from A to Z, "
        "not {value}",
        "rows-differ": "row {row} of the board has {holes} holes, but row 1 has {wanted}",
        "floe-in-pieces": "floe {floe} of the board is not in one piece, side to side",
        "too-few-floes": "the board needs a floe for each of the {players} players",
        "too-few-holes": "the board needs more holes than the {players} players",
        "not-a-face": 'a {die} face is written like "{example}", not {value}',
        "action-missing": 'the white die needs a "{action}" or an "any" face',
        "no-fish": "small_fish and big_fish cannot both be 0",
        "head-start-fills-tub": "a head_start of {count} fills a tub of {tub} by itself",
        "not-a-hole": 'a hole is named like "e4", not {value}',
        "not-a-floe": 'a floe is named like "H", not {value}',
    }
)
unreadable = UNREADABLE.unreadable

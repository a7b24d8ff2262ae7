"""Every way in which an event on the ice can be illegal: a stable code, and a sentence."""

from typing import Literal

from splashbox.core.refusals import SHARED_REFUSALS, Refusals, SharedRefusalCode

RefusalCode = Literal[
    SharedRefusalCode,
    "start-first",
    "already-started",
    "catch-first",
    "no-catch-due",
    "no-such-roll",
    "hole-emptied",
    "too-many-fish",
    "weather-first",
    "no-weather",
    "wrong-action",
    "no-pips",
    "no-such-hole",
    "no-such-floe",
    "floe-taken",
    "floe-thawed",
    "floe-not-thawed",
    "no-drop-left",
    "no-crystal-left",
    "hole-taken",
    "hole-too-far",
    "hole-out-of-reach",
    "hole-whole",
    "hole-hacked",
    "hole-frozen",
    "hole-not-frozen",
]

REFUSALS = Refusals[RefusalCode](
    {
        "start-first": "every figure must be put on the ice first",
        "already-started": "every figure is on the ice already",
        "catch-first": "the rod must come up first",
        "no-catch-due": "nobody is fishing, so no catch is due",
        "no-such-roll": "the dice of this game cannot show {faces}",
        "hole-emptied": "hole {hole} was emptied before, so its catch is 0 and 0",
        "too-many-fish": "only {small} small and {big} big fish are left under the ice",
        "weather-first": "the {weather} on the blue die must be used before the turn ends",
        "no-weather": "the blue die does not let you {verb} now",
        "wrong-action": "the white die shows {action}, so you cannot {verb}",
        "no-pips": "no pip is left",
        "no-such-hole": "there is no hole {hole}",
        "no-such-floe": "there is no floe {floe}",
        "floe-taken": "a figure stands on floe {floe}",
        "floe-thawed": "floe {floe} is thawed",
        "floe-not-thawed": "floe {floe} is not thawed",
        "no-drop-left": "no drop is left",
        "no-crystal-left": "no crystal is left",
        "hole-taken": "a figure stands on hole {hole}",
        "hole-too-far": "hole {hole} does not touch your figure's hole",
        "hole-out-of-reach": "your rod does not reach hole {hole}",
        "hole-whole": "hole {hole} has not been hacked",
        "hole-hacked": "hole {hole} is hacked already",
        "hole-frozen": "hole {hole} is frozen",
        "hole-not-frozen": "hole {hole} is not frozen",
    }
)
REFUSALS.update(SHARED_REFUSALS.items())

"""The reasons that a hint can give, in words for a child."""

from typing import Literal

HintCode = Literal[
    "balance", "near-middle", "safe-spot", "lighten", "safe-lift", "tricky", "risky", "pass"
]

HINTS: dict[HintCode, str] = {
    "balance": "The {side} side is heavy, so put it here.",
    "near-middle": "Close to the pond, it hardly tips the disc.",
    "safe-spot": "The disc can carry it here.",
    "lighten": "The {side} side is heavy, so take this one.",
    "safe-lift": "The disc stays steady without this one.",
    "tricky": "Make the {side} side heavy, and it gets tricky for the next player.",
    "risky": "It is very wobbly! This is your best chance.",
    "pass": "There is nothing to move, so it is the next turn.",
}
"""A side is "left", "right", "near" or "far", for a viewer at -y."""

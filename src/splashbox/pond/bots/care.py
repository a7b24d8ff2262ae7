"""How careful a game's players have been, and so how often they will be splashed.

Each recent put is compared with the others that the dice allowed, so luck plays no part. The puts
then tell, by Bayes' rule, which of the four bots the players are most like.
"""

from functools import lru_cache
from math import hypot, prod
from typing import Literal, NamedTuple

from splashbox.pond.bots.options import GRID
from splashbox.pond.material.events import Put
from splashbox.pond.material.house_rules import PondRules
from splashbox.pond.material.pieces import GRAMS
from splashbox.pond.material.statics import FULL_TILT, full_lever
from splashbox.pond.rules.state import PastPut, PondState

Grade = Literal["best", "fair", "poor"]
"""A put leaves the disc as level as any could, more level than the average one, or less so."""


class _Style(NamedTuple):
    """A way of playing, as measured in games of ten rounds on the classic disc."""

    prior: float
    splash_rate: float
    grades: dict[Grade, float]


_STYLES = {
    "random": _Style(0.1, 0.27, {"best": 0.01, "fair": 0.42, "poor": 0.57}),
    "easy": _Style(0.6, 0.14, {"best": 0.05, "fair": 0.76, "poor": 0.19}),
    "clever": _Style(0.25, 0.016, {"best": 0.73, "fair": 0.26, "poor": 0.01}),
    "champion": _Style(0.05, 0.11, {"best": 0.41, "fair": 0.25, "poor": 0.34}),
}
_STIFFNESS_POWER = 1.8
"""The rates fall with the stiffness to this power."""
_RATE_WEIGHT = 10
"""The rate that follows from the players' style counts as much as this many real splashes."""
_NEARLY_BEST = 0.05
"""A put still counts as the best this share of the way from the best to the average."""


def splash_rate(position: PondState) -> float:
    """The chance of a splash in a turn."""
    rules, stock = position.rules, position.stock
    # The latest put is left out, since it may be one that a bot is only thinking about.
    on_classic = _classic_rate(position.recent_puts[:-1], rules.stiffness)
    guess = min(on_classic * (PondRules.stiffness / rules.stiffness) ** _STIFFNESS_POWER, 0.5)
    seen = sum(stock.drops) + sum(rules.umbrellas[: position.players]) - sum(stock.umbrellas)
    return round((seen + _RATE_WEIGHT) / (position.turns + _RATE_WEIGHT / guess), 3)


@lru_cache(maxsize=64)
def _classic_rate(puts: tuple[PastPut, ...], stiffness: float) -> float:
    grades = [grade for put in puts if (grade := _grade(put, stiffness))]
    styles = _STYLES.values()
    weights = [style.prior * prod(style.grades[grade] for grade in grades) for style in styles]
    rates = [style.splash_rate * weight for style, weight in zip(styles, weights, strict=True)]
    return sum(rates) / sum(weights)


@lru_cache(maxsize=64)
def _grade(past: PastPut, stiffness: float) -> Grade | None:
    """None if the record gives no tilt that a disc at rest can have."""
    tilt, (_, piece, fields, made) = past
    if not (tilt and piece and made) or hypot(*tilt) > 2 * FULL_TILT:
        return None
    before, weight = complex(*tilt) / FULL_TILT, GRAMS[piece] / full_lever(0, stiffness)

    def load_after(put: Put) -> float:
        return abs(before + weight * complex(put.x, put.y))

    loads = [load_after(put) for field in fields for put in GRID[field]]
    load, least, mean = load_after(made), min(loads), sum(loads) / len(loads)
    if load < least + _NEARLY_BEST * (mean - least):
        return "best"
    return "fair" if load < mean else "poor"

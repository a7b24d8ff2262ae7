"""Nature at the pond: the dice, and the disc coming to rest."""

from collections.abc import Callable
from random import Random

from splashbox.core.events import Event
from splashbox.core.game import Physics, not_natures_turn
from splashbox.pond.material.events import ROLLS, Rest
from splashbox.pond.rules.position import PondPosition


def nature_with(physics: Physics) -> Callable[[PondPosition, Random], Event]:
    """The function that rolls the dice or settles the disc, whichever a position awaits."""
    settle: Callable[[PondPosition, Random], Rest] = _settle_exactly
    if physics == "quick":
        from splashbox.pond import quick

        settle = quick.settle

    def nature(position: PondPosition, rng: Random) -> Event:
        if position.awaits == "roll":
            return ROLLS[int(rng.random() * len(ROLLS))]
        if position.awaits != "rest":
            raise not_natures_turn(position)
        return settle(position, rng)

    return nature


def _settle_exactly(position: PondPosition, _rng: Random) -> Rest:
    from splashbox.pond.physics import settle  # MuJoCo loads only when a disc must settle.

    return settle(position)

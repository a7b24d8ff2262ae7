"""Nature at the pond: the dice, and the disc coming to rest."""

from collections.abc import Callable
from random import Random

from splashbox.core.events import Event
from splashbox.core.game import Physics, not_natures_turn
from splashbox.core.parts.chance import Chance, Outcomes
from splashbox.pond.events import ROLLS, Rest
from splashbox.pond.position import PondPosition


class Dice(Chance[PondPosition]):
    """The rolls, numbered as in `ROLLS`. All are equally likely, so there is no tail to drop."""

    size = len(ROLLS)

    def __init__(self, position: PondPosition, min_chance: float = 0.0) -> None:
        self._outcomes = tuple((number, 1 / self.size) for number in range(self.size))

    def outcomes(self, position: PondPosition) -> Outcomes:
        return self._outcomes

    def event(self, number: int) -> Event:
        return ROLLS[number]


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

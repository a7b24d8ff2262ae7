"""The dice as numbered outcomes, for programs that search a game's tree."""

from splashbox.core.events import Event
from splashbox.core.parts.chance import Chance, Outcomes
from splashbox.pond.material.events import ROLLS
from splashbox.pond.rules.position import PondPosition


class Dice(Chance[PondPosition]):
    """The rolls, numbered as in `ROLLS`. All are equally likely, so `min_chance` drops none."""

    size = len(ROLLS)

    def __init__(self, position: PondPosition, min_chance: float = 0.0) -> None:
        self._outcomes = tuple((number, 1 / self.size) for number in range(self.size))

    def outcomes(self, position: PondPosition) -> Outcomes:
        return self._outcomes

    def event(self, number: int) -> Event:
        return ROLLS[number]

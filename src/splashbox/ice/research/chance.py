"""Nature's events by number, for tree search: the distinct rolls, and then the catches."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import comb

from splashbox.core.events import Event
from splashbox.core.game import not_natures_turn
from splashbox.core.parts.chance import Chance, Outcomes, without_tail
from splashbox.ice.material.events import Catch
from splashbox.ice.rules.moves import most_to_catch
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import unfished_holes


class IceChance(Chance[IcePosition]):
    """Catches are numbered by their small fish, and within those by their big ones."""

    def __init__(self, position: IcePosition, min_chance: float = 0.0) -> None:
        ways = Counter(position.setup.rolls)
        self._rolls = list(ways)
        self._roll_outcomes = without_tail(
            enumerate(count / ways.total() for count in ways.values()), min_chance
        )
        self._min_chance = min_chance
        self._row = position.rules.big_fish + 1
        self.size = len(ways) + (position.rules.small_fish + 1) * self._row

    def outcomes(self, position: IcePosition) -> Outcomes:
        if position.awaits == "roll":
            return self._roll_outcomes
        if position.awaits != "catch":
            raise not_natures_turn(position)
        small, big = most_to_catch(position)
        holes = unfished_holes(position) if small or big else 1
        # Without `min_chance`, the lists of catches are too long to keep.
        catches = _cached_catches if self._min_chance else _catches
        return catches(small, big, holes, self._min_chance, len(self._rolls), self._row)

    def event(self, number: int) -> Event:
        if number < len(self._rolls):
            return self._rolls[number]
        return Catch(*divmod(number - len(self._rolls), self._row))


def _catches(small: int, big: int, holes: int, min_chance: float, first: int, row: int) -> Outcomes:
    smalls, bigs = _binomial(small, holes, min_chance), _binomial(big, holes, min_chance)
    outcomes = [
        (first + small_here * row + big_here, chance)
        for small_here, small_chance in smalls
        for big_here, big_chance in bigs
        if (chance := small_chance * big_chance)
    ]
    return without_tail(outcomes, min_chance)


_cached_catches = lru_cache(maxsize=2**13)(_catches)


@lru_cache(maxsize=2**11)
def _binomial(fish: int, holes: int, min_chance: float) -> list[tuple[int, float]]:
    """The chance that 0, 1, 2… of the fish are under one of the holes, until it is negligible."""

    def chances() -> Iterator[tuple[int, float]]:
        ways = holes**fish
        for here in range(fish + 1):
            chance = comb(fish, here) * (holes - 1) ** (fish - here) / ways
            yield here, chance
            if chance < min_chance and here * holes > fish:
                return

    return list(chances())

"""Nature's random events as numbered outcomes with their chances, as tree search needs them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from splashbox.core.events import Event

P = TypeVar("P")

Outcomes = Sequence[tuple[int, float]]
"""Numbers in ascending order, each with its chance."""


class Chance(ABC, Generic[P]):
    """Serves every position that has the rules and the number of players of the one given."""

    size: int
    """How many numbers there are."""

    @abstractmethod
    def __init__(self, position: P, min_chance: float = 0.0) -> None: ...

    @abstractmethod
    def outcomes(self, position: P) -> Outcomes:
        """What nature may do now, `without_tail`. It is never asked about a simulated verb."""

    @abstractmethod
    def event(self, number: int) -> Event:
        """The event that a number from 0 to `size` - 1 stands for."""


def without_tail(outcomes: Iterable[tuple[int, float]], min_chance: float) -> Outcomes:
    """Drop the outcomes below `min_chance`, but never the likeliest, and scale up the others."""
    listed = list(outcomes)
    if not min_chance:
        return listed
    least = min(min_chance, max(chance for _, chance in listed))
    kept = [(number, chance) for number, chance in listed if chance >= least]
    total = sum(chance for _, chance in kept)
    return [(number, chance / total) for number, chance in kept]

"""What a game tells the lab about itself: its own statistics, its endings and its heat maps."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from splashbox.core.events import Event
from splashbox.core.parts.sketch import Sketch

P = TypeVar("P")


class Course(NamedTuple, Generic[P]):
    """How one game went."""

    events: Sequence[Event]
    rolls: Iterable[P]
    """The position before each roll of the dice."""
    last: P


class Statistic(NamedTuple):
    """One of a game's counts, summed over all games and divided by another, or by the games."""

    key: str
    label: str
    counted: str
    per: str | None = None
    """Another count, or "finished", which every game has."""
    is_share: bool = False
    is_hardship: bool = False
    """Whether it is a share of games that are spoilt for a child."""


class HeatMap(NamedTuple, Generic[P]):
    """Where on the board something happens. A spot is any number by which a game names a place."""

    title: str
    spots: Callable[[Course[P]], list[int]]
    """One entry for each time that it happened."""
    draw: Callable[[P, Callable[[int], str]], Sketch]
    """The board of a game's first position, with each spot in the colour given for it."""


class Statistics(NamedTuple, Generic[P]):
    """What the lab counts in a game, beyond who won and how long it took."""

    turn_seconds: float
    """An estimate of how long children take over a turn."""
    more_is_better: bool
    """Whether the highest score leads, or the lowest."""
    endings: Mapping[str, str]
    """A label for each `Outcome.reason`."""
    counts: Mapping[str, Callable[[Course[P]], int]]
    own: Sequence[Statistic]
    heat_maps: Sequence[HeatMap[P]]

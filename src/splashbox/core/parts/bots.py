"""What a bot is, and what a game's coach can say about a position."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from splashbox.core.events import Event

P = TypeVar("P")
Code = TypeVar("Code", bound=str, covariant=True)

LEVELS = ("random", "easy", "clever", "champion")


class Bot(Protocol):
    """A player. It is asked only while `position.awaits` is "player"."""

    def choose(self, position: Any, rng: Random) -> Event | Mapping[str, Any]:
        """A legal event, or its JSON form. All chance comes from `rng`, so a seed repeats."""


class Advice(NamedTuple, Generic[Code]):
    """A good event, with the reason for it as a stable code and that code's details."""

    event: Event
    reason: Code
    details: Mapping[str, str | int]


class Coach(NamedTuple, Generic[P]):
    """Advice on a game's positions. The same position always gets the same advice."""

    hint: Callable[[P], Advice[str]]
    """The champion's move. A player must be awaited. It may take a second."""
    reasons: Mapping[Any, str]
    """The English sentence for each code that a hint can carry."""
    win_chances: Callable[[P], tuple[float, ...]]
    """Each seat's expected share of the win, in any position, within a millisecond or so.

    For players on one side it is their common chance to win.
    """

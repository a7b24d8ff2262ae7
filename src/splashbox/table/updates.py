"""The updates that a room goes through. Each one makes one version."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from splashbox.core.events import END, Event
from splashbox.core.position import Position
from splashbox.table.seats import Seat


class Transition(NamedTuple):
    """An event between its two positions."""

    before: Position
    event: Event
    after: Position
    frames: str | None = None
    """The motion that led to it. As JSON it takes a fifth of the memory."""


class Play(NamedTuple):
    """A player's event or a roll, with all that follows by itself."""

    transitions: tuple[Transition, ...]
    imported: bool = False
    """Whether it came in a file of all games."""


class TakeBack(NamedTuple):
    """An undo: only the record's first `keep` events remain."""

    keep: int


class Reseat(NamedTuple):
    """A guest joins, or the host takes a seat over or frees it."""

    number: int
    seat: Seat


class Again(NamedTuple):
    """The players have gone on to another room or, with None, that room has been deleted."""

    room: str | None


class HandOver(NamedTuple):
    """The room goes to another household."""

    household: str


Update = Play | TakeBack | Reseat | Again | HandOver


def transitions_from(position: Position, events: Iterable[Event]) -> Iterator[Transition]:
    """Play the events in turn."""
    for event in events:
        before, position = position, position.apply(event)
        yield Transition(before, event, position)


def must_end(position: Position) -> bool:
    """Whether ending the turn is the player's only legal action."""
    return tuple(position.legal()) == (END,)

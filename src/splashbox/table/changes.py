"""The kinds of change that a room goes through. Each one makes one version."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from splashbox.core.events import END, Event
from splashbox.core.position import Position
from splashbox.table.seats import Seat


class Step(NamedTuple):
    """An event between its two positions."""

    before: Position
    event: Event
    after: Position
    frames: bytes | None = None
    """The motion that led to it, as JSON."""


class Play(NamedTuple):
    """A player's event or a roll, with all that follows by itself."""

    steps: tuple[Step, ...]


class TakeBack(NamedTuple):
    """An undo: only the record's first `keep` events remain."""

    keep: int


class Reseat(NamedTuple):
    """A guest joins, or the host takes a seat over or frees it."""

    number: int
    seat: Seat


class Again(NamedTuple):
    """The players have moved on to another room."""

    room: str


Change = Play | TakeBack | Reseat | Again

KINDS = {Play: "play", TakeBack: "undo", Reseat: "seats", Again: "again"}


def steps_from(position: Position, events: Iterable[Event]) -> Iterator[Step]:
    """Play the events in turn."""
    for event in events:
        before, position = position, position.apply(event)
        yield Step(before, event, position)


def must_end(position: Position) -> bool:
    """Whether ending the turn is the player's only legal action."""
    return tuple(position.legal()) == (END,)

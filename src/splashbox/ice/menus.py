"""From a set of holes to the events at those holes, without making an event or testing a hole."""

from splashbox.ice.board import Board, Holes
from splashbox.ice.events import FLOE_VERBS, Action

_REMEMBERED_SETS = 2**14


class _Byte(dict[int, tuple[Action, ...]]):
    """The events for each value that one byte of a set can have, filled in as they are needed."""

    __slots__ = ("_events",)

    def __init__(self, events: list[Action | None]) -> None:
        self._events = events

    def __missing__(self, byte: int) -> tuple[Action, ...]:
        self[byte] = tuple(e for bit, e in enumerate(self._events) if e and byte >> bit & 1)
        return self[byte]


class Menu(dict[Holes, tuple[Action, ...]]):
    """`menu[holes]` is one verb's events at those holes. A floe stands under its first hole.

    A set that is asked for once is soon asked for again, so recent answers are kept.
    """

    __slots__ = ("_bytes", "places")

    def __init__(self, verb: str, board: Board) -> None:
        self.places = board.floes if verb in FLOE_VERBS else board.holes
        events = {holes & -holes: Action(verb, name) for name, holes in self.places.items()}
        by_hole = [events.get(hole) for hole in board.name]
        self._bytes = [_Byte(by_hole[i : i + 8]) for i in range(0, len(by_hole), 8)]

    def __missing__(self, holes: Holes) -> tuple[Action, ...]:
        events: tuple[Action, ...] = ()
        tables = self._bytes
        for index, byte in enumerate(holes.to_bytes(len(tables), "little")):
            if byte:
                events += tables[index][byte]
        if len(self) >= _REMEMBERED_SETS:
            self.clear()
        self[holes] = events
        return events

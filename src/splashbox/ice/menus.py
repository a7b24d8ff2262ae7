"""A cache from a set of holes to the events at them. It is what makes `legal()` fast."""

from splashbox.ice.board import Board, Holes
from splashbox.ice.events import FLOE_VERBS, Action, Verb

_CACHE_SIZES = {"step": 2**14, "hack": 2**14}
"""Only so many sets can lie around a figure, and they come back game after game."""
_SMALL_CACHE = 64
"""Other sets seldom outlast a turn. Keeping many would cost more in garbage collection."""


class _Byte(dict[int, tuple[Action, ...]]):
    """The events for each value that one byte of a set can have, filled in as they are needed."""

    __slots__ = ("_events",)

    def __init__(self, events: list[Action | None]) -> None:
        self._events = events

    def __missing__(self, byte: int) -> tuple[Action, ...]:
        self[byte] = tuple(e for bit, e in enumerate(self._events) if e and byte >> bit & 1)
        return self[byte]


class Menu(dict[Holes, tuple[Action, ...]]):
    """`menu[holes]` is one verb's events at those holes. A floe stands under its first hole."""

    __slots__ = ("_bytes", "_cache_size")

    def __init__(self, verb: Verb, board: Board) -> None:
        events = {at & -at: Action(verb, name) for name, at in places_of(verb, board).items()}
        by_hole = [events.get(hole) for hole in board.name]
        self._bytes = [_Byte(by_hole[i : i + 8]) for i in range(0, len(by_hole), 8)]
        self._cache_size = _CACHE_SIZES.get(verb, _SMALL_CACHE)

    def __missing__(self, holes: Holes) -> tuple[Action, ...]:
        events: tuple[Action, ...] = ()
        for index, byte in enumerate(holes.to_bytes(len(self._bytes), "little")):
            if byte:
                events += self._bytes[index][byte]
        if len(self) >= self._cache_size:
            self.clear()
        self[holes] = events
        return events


def places_of(verb: Verb, board: Board) -> dict[str, Holes]:
    """The holes or the floes, whichever a verb is done at, by name."""
    return board.floes if verb in FLOE_VERBS else board.holes

"""All that stays the same through a game of Ice Fishing, worked out once."""

from functools import lru_cache

from splashbox.ice.material.board import Board, Holes
from splashbox.ice.material.dice import worth
from splashbox.ice.material.events import FLOE_VERBS, VERBS, Action, Roll, Verb
from splashbox.ice.material.house_rules import IceRules

_CACHE_SIZES = {"step": 2**14, "hack": 2**14}
"""Few different sets of holes can touch a figure, so these caches serve game after game."""
_SMALL_CACHE = 64
"""The other verbs' sets change with most turns, so a large cache would only slow the collector."""


class _Byte(dict[int, tuple[Action, ...]]):
    """The events for each value that one byte of a set can have, filled in as they are needed."""

    __slots__ = ("_events",)

    def __init__(self, events: list[Action | None]) -> None:
        self._events = events

    def __missing__(self, byte: int) -> tuple[Action, ...]:
        self[byte] = tuple(e for bit, e in enumerate(self._events) if e and byte >> bit & 1)
        return self[byte]


class Menu(dict[Holes, tuple[Action, ...]]):
    """`menu[holes]` is one verb's events at those holes. This cache makes `legal()` fast.

    A floe's event is listed when the set has the floe's first hole.
    """

    __slots__ = ("_bytes", "_cache_size")

    def __init__(self, verb: Verb, board: Board) -> None:
        events = {at & -at: Action(verb, name) for name, at in _places_of(verb, board).items()}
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


def _places_of(verb: Verb, board: Board) -> dict[str, Holes]:
    """The holes or the floes, whichever a verb is done at, by name."""
    return board.floes if verb in FLOE_VERBS else board.holes


class Setup:
    """The board, the dice and the prebuilt events, for some house rules and number of players."""

    def __init__(self, rules: IceRules, players: int) -> None:
        self.rules = rules
        self.players = players
        self.goal = rules.goal(players)
        self.board = board = Board(rules.board, diagonals=rules.diagonals)
        self.reach: dict[Holes, Holes] = {
            hole: board.around(floe if rules.reach == "floe" else hole)
            for hole, floe in board.floe_of.items()
        }
        """The holes that a rod reaches from each hole."""
        self.places = {verb: _places_of(verb, board) for verb in VERBS}
        self.menus = {verb: Menu(verb, board) for verb in VERBS}
        self.rolls = tuple(
            Roll(white, blue) for white in rules.white for blue in rules.blue or (None,)
        )
        """Every way in which the dice can fall, all equally likely."""
        self.worth = {(roll.white, roll.blue): worth(roll.white, roll.blue) for roll in self.rolls}
        """The action, the pips and the weather that each pair of faces gives."""
        self.worths = [self.worth[roll.white, roll.blue] for roll in self.rolls]
        """The action, the pips and the weather of each of `rolls`."""
        self._hash = hash((rules, players))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return set_up, (self.rules, self.players)


@lru_cache(maxsize=32)
def set_up(rules: IceRules, players: int) -> Setup:
    """The setup that all games with these rules share."""
    return Setup(rules, players)

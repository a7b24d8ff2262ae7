"""All that stays the same through a game of Ice Fishing, worked out once."""

from collections.abc import Mapping
from functools import lru_cache

from splashbox.ice.board import Board, Holes, each
from splashbox.ice.dice import split_face
from splashbox.ice.events import FLOE_VERBS, HOLE_VERBS, Action, Roll
from splashbox.ice.house_rules import IceRules

_REMEMBERED_SETS = 2**14


class Menu(dict[Holes, tuple[Action, ...]]):
    """One verb's events for any set of holes. Sets recur all the time, so answers are kept."""

    def __init__(self, verb: str, places: Mapping[str, Holes]) -> None:
        self.places = places
        # A floe is on the menu under its first hole.
        self._events = {holes & -holes: Action(verb, name) for name, holes in places.items()}
        self._listed: Holes = sum(self._events)

    def __missing__(self, holes: Holes) -> tuple[Action, ...]:
        if len(self) >= _REMEMBERED_SETS:
            self.clear()
        events = self[holes] = tuple([self._events[hole] for hole in each(holes & self._listed)])
        return events


class Setup:
    """The board, the dice and the prebuilt events, for some house rules and number of players."""

    __slots__ = ("board", "menus", "players", "reach", "rolls", "rules", "worth")

    def __init__(self, rules: IceRules, players: int) -> None:
        self.rules = rules
        self.players = players
        self.board = board = Board(rules.board, diagonals=rules.diagonals)
        self.reach: dict[Holes, Holes] = {
            hole: board.around(floe if rules.reach == "floe" else hole)
            for hole, floe in board.floe_of.items()
        }
        """The holes that a rod reaches from each hole."""
        self.menus = {verb: Menu(verb, board.holes) for verb in HOLE_VERBS} | {
            verb: Menu(verb, board.floes) for verb in FLOE_VERBS
        }
        self.rolls = tuple(
            Roll(white, blue) for white in rules.white for blue in rules.blue or (None,)
        )
        """Every way in which the dice can fall, all equally likely."""
        self.worth = {(roll.white, roll.blue): _worth(roll) for roll in self.rolls}
        """The action, the pips and the weather that each pair of faces gives."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return self.players  # Cheap, for positions as keys; one table rarely mixes setups.

    def __reduce__(self) -> tuple[object, ...]:
        return set_up, (self.rules, self.players)


@lru_cache(maxsize=32)
def set_up(rules: IceRules, players: int) -> Setup:
    """The setup that all games with these rules share."""
    return Setup(rules, players)


def _worth(roll: Roll) -> tuple[str, int, str]:
    action, white_pips = split_face(roll.white)
    weather, blue_pips = split_face(roll.blue or "calm 0")
    return action, white_pips + blue_pips, weather

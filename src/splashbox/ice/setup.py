"""All that stays the same through a game of Ice Fishing, worked out once."""

from functools import lru_cache

from splashbox.ice.board import Board, Holes
from splashbox.ice.dice import worth
from splashbox.ice.events import VERBS, Roll
from splashbox.ice.house_rules import IceRules
from splashbox.ice.menus import Menu, places_of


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
        self.places = {verb: places_of(verb, board) for verb in VERBS}
        self.menus = {verb: Menu(verb, board) for verb in VERBS}
        self.rolls = tuple(
            Roll(white, blue) for white in rules.white for blue in rules.blue or (None,)
        )
        """Every way in which the dice can fall, all equally likely."""
        self.worth = {(roll.white, roll.blue): worth(roll.white, roll.blue) for roll in self.rolls}
        """The action, the pips and the weather that each pair of faces gives."""
        self.worths = [self.worth[roll.white, roll.blue] for roll in self.rolls]
        """The same for each of `rolls`."""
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

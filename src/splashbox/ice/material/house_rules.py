"""The house rules of Ice Fishing, and its presets."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from splashbox.core.house_rules import (
    FEWEST_PLAYERS,
    HouseRules,
    by_seat,
    choice,
    count,
    counts,
    listing,
    switch,
)
from splashbox.ice.material.board import LONGEST_SIDE, read_board
from splashbox.ice.material.dice import MOST_FACES, possible_faces, read_blue_die, read_white_die
from splashbox.ice.material.unreadable import unreadable

MOST_FISH = 1000
MOST_HEAD_START = 20

WarningCode = Literal["too-few-fish"]


@dataclass(frozen=True)
class IceRules(HouseRules):
    """Everything about Ice Fishing that a family may change."""

    board: tuple[str, ...] = listing(
        (
            "AABBCCDDEE",
            "AABBCCDDEE",
            "FFFGGHHHII",
            "FFJJGGHHII",
            "KKJJLMMMNN",
            "KKOOLLMMNN",
            "PPOOLLQRRN",
            "PPPOQQQRRR",
        ),
        read_board,
        "The sea, row by row: one letter a hole, and one floe a letter. At most 26 by 26, "
        "and each floe in one piece.",
        longest=LONGEST_SIDE,
        parts=tuple(ascii_uppercase),
    )
    white: tuple[str, ...] = listing(
        ("move 2", "hack 2", "fish 2", "any 1", "any 1", "any 2"),
        read_white_die,
        "The white die: 1 to 20 faces, each move, hack, fish or any, with 1 to 6 pips.",
        longest=MOST_FACES,
        parts=possible_faces("white"),
    )
    blue: tuple[str, ...] = listing(
        ("calm 1", "calm 2", "calm 3", "drop 1", "crystal 1", "crystal 1"),
        read_blue_die,
        "The blue die: up to 20 faces, each calm, drop or crystal, with 0 to 6 pips. "
        "[] plays without it.",
        longest=MOST_FACES,
        parts=possible_faces("blue"),
    )
    small_fish: int = count(75, 0, MOST_FISH, "The small fish under the ice.")
    big_fish: int = count(15, 0, MOST_FISH, "The big fish under the ice.")
    big_points: int = count(2, 1, 10, "What a big fish scores. A small one scores 1.")
    fish_to_end: int = count(15, 1, 2000, "The game ends when a player has this many fish.")
    drops: int = count(5, 0, 100, "How many floes can be thawed at once.")
    crystals: int = count(8, 0, 100, "How many holes can be frozen at once.")
    reach: str = choice(
        ("floe", "figure"), "The rod reaches what is on or beside the player's floe, or figure."
    )
    diagonals: bool = switch("Whether holes also touch corner to corner.", classic=True)
    head_start: tuple[int, ...] = counts(
        MOST_HEAD_START, "The small fish that lie in each player's tub from the start, by seat."
    )

    def goal(self, players: int) -> int:
        """The fish that fill a tub. Players on one side fill one tub between them."""
        return self.fish_to_end * (players if self.together else 1)

    def check(self, players: int) -> None:
        """There must be something to catch, room for everyone, and room in every tub."""
        if not self.small_fish and not self.big_fish:
            raise unreadable("no-fish", key="small_fish")
        holes = "".join(self.board)
        if len(set(holes)) < players:
            raise unreadable("too-few-floes", key="board", players=players)
        if len(holes) <= players:
            raise unreadable("too-few-holes", key="board", players=players)
        if (most := max(by_seat(self.head_start, players))) >= self.fish_to_end:
            raise unreadable(
                "head-start-fills-tub", key="head_start", count=most, tub=self.fish_to_end
            )

    def warnings(self, players: int = FEWEST_PLAYERS) -> dict[str, str]:
        fish = self.small_fish + self.big_fish + sum(by_seat(self.head_start, players))
        if not self.together or self.goal(players) <= fish:
            return {}
        code: WarningCode = "too-few-fish"
        return {
            code: f"{players} players together need {self.goal(players):,} fish, "
            f"but there are only {fish:,}, so they cannot win"
        }


_SMALL_SEA = ("AABBCC", "AABBCC", "DDEEFF", "DDEEFF", "GGHHII", "GGHHII")

PRESETS: dict[str, dict[str, object]] = {
    "classic": {},
    "beginner": {
        "white": ("move 3", "hack 3", "fish 3", "any 2", "any 3", "any 3"),
        "blue": (),
        "fish_to_end": 10,
        "big_points": 1,
    },
    "little": {
        "board": _SMALL_SEA,
        "white": ("any 2", "any 3", "any 3"),
        "blue": (),
        "small_fish": 55,
        "big_fish": 10,
        "big_points": 1,
        "fish_to_end": 10,
        "finish_round": True,
    },
    "quick": {
        "white": ("hack 2", "fish 2", "any 1", "any 2", "any 2", "any 3"),
        "small_fish": 100,
        "big_fish": 20,
        "rounds": 7,
        "finish_round": True,
    },
    "together": {
        "small_fish": 77,
        "big_points": 1,
        "fish_to_end": 8,
        "rounds": 9,
        "together": True,
    },
    "short-rod": {"reach": "figure"},
}
"""Each preset as changes to the classic rules. `benchmarks.ice_presets` checks them."""

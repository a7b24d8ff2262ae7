"""The house rules and presets of Ice Fishing."""

from dataclasses import dataclass

from splashbox.core.house_rules import HouseRules, choice, count, listing, switch, unplayable
from splashbox.ice.board import read_board
from splashbox.ice.dice import read_blue_die, read_white_die

MOST_FISH = 1000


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
    )
    white: tuple[str, ...] = listing(
        ("move 2", "hack 2", "fish 2", "any 1", "any 1", "any 2"),
        read_white_die,
        "The white die: 1 to 20 faces, each move, hack, fish or any, with 1 to 6 pips.",
    )
    blue: tuple[str, ...] = listing(
        ("calm 1", "calm 2", "calm 3", "drop 1", "crystal 1", "crystal 1"),
        read_blue_die,
        "The blue die: up to 20 faces, each calm, drop or crystal, with 0 to 6 pips. "
        "[] plays without it.",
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

    def check(self, players: int) -> None:
        """There must be something to catch, and room for everyone."""
        if not self.small_fish and not self.big_fish:
            raise unplayable("small_fish", "small_fish and big_fish cannot both be 0")
        holes = "".join(self.board)
        if len(set(holes)) < players:
            raise unplayable("board", f"the board needs a floe for each of the {players} players")
        if len(holes) <= players:
            raise unplayable("board", f"the board needs more holes than the {players} players")


PRESETS: dict[str, dict[str, object]] = {
    "classic": {},
    "beginner": {
        "white": ("move 3", "hack 3", "fish 3", "any 2", "any 3", "any 3"),
        "blue": (),
        "fish_to_end": 10,
        "big_points": 1,
    },
}

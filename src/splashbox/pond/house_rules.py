"""The house rules and presets of Wobbly Pond."""

from dataclasses import dataclass

from splashbox.core.house_rules import HouseRules, choice, count, number, unplayable
from splashbox.pond.pieces import MOST_OF_A_KIND

VARIANTS = ("classic", "travel", "no-drops", "dragonfly")


@dataclass(frozen=True)
class PondRules(HouseRules):
    """Everything about Wobbly Pond that a family may change."""

    variant: str = choice(VARIANTS, "Which game is played.")
    direction: str = choice(
        ("clockwise", "anticlockwise"), "Which way animals travel on a smiley, where they do."
    )
    frogs: int = count(4, 1, MOST_OF_A_KIND, "The number of frogs, which are heavy.")
    butterflies: int = count(4, 1, MOST_OF_A_KIND, "The number of butterflies.")
    bees: int = count(4, 1, MOST_OF_A_KIND, "The number of bees, which are light.")
    drops_to_end: int = count(2, 1, 10, "The game ends when a player has this many drops.")
    stiffness: float = number(
        0.075, 0.03, 0.5, "How hard the disc resists tilting, in newton metres a radian."
    )

    @property
    def animals(self) -> tuple[int, int, int]:
        """How many there are of each of `ANIMALS`."""
        return self.frogs, self.butterflies, self.bees

    def check(self, players: int) -> None:
        """Without a supply, everyone needs an animal."""
        if self.variant == "no-drops" and sum(self.animals) < players:
            raise unplayable("variant", f"no-drops needs an animal for each of {players} players")

    def warnings(self) -> dict[str, str]:
        """A stiff disc with few animals cannot tip."""
        from splashbox.pond.statics import can_tip

        if can_tip(self):
            return {}
        return {"cannot-tip": "the disc is too stiff for these animals ever to tip it"}


PRESETS: dict[str, dict[str, object]] = {
    "classic": {},
    "travel": {"variant": "travel"},
    "no-drops": {"variant": "no-drops"},
    "dragonfly": {"variant": "dragonfly"},
    "short": {"drops_to_end": 1},
    "steady": {"stiffness": 0.10},
    "wild": {"stiffness": 0.06},
}

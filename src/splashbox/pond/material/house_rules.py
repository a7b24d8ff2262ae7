"""The house rules and presets of Wobbly Pond."""

from dataclasses import dataclass
from typing import Literal, get_args

from splashbox.core.house_rules import FEWEST_PLAYERS, HouseRules, choice, count, counts, number
from splashbox.core.parts.help import Help
from splashbox.core.refusals import Refusals
from splashbox.pond.material.disc import Direction
from splashbox.pond.material.pieces import ANIMALS, MOST_OF_A_KIND, Kind
from splashbox.pond.material.statics import can_tip

Variant = Literal["classic", "travel", "no-drops", "dragonfly"]
WarningCode = Literal["cannot-tip"]
UnreadableCode = Literal["race-together", "too-few-animals"]

VARIANTS: tuple[Variant, ...] = get_args(Variant)
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
MOST_UMBRELLAS = 5

UNREADABLE = Refusals[UnreadableCode](
    {
        "race-together": "no-drops is a race, so it cannot be played together",
        "too-few-animals": "no-drops needs an animal for each of {players} players",
    }
)
_CANNOT_TIP: WarningCode = "cannot-tip"


@dataclass(frozen=True)
class PondRules(HouseRules):
    """Everything about Wobbly Pond that a family may change."""

    variant: Variant = choice(VARIANTS, "Which game is played.")  # noqa: RUF009
    direction: Direction = choice(  # noqa: RUF009
        DIRECTIONS, "Which way animals travel on a smiley, where they do."
    )
    frogs: int = count(4, 1, MOST_OF_A_KIND, "The number of frogs, which are heavy.")
    butterflies: int = count(4, 1, MOST_OF_A_KIND, "The number of butterflies.")
    bees: int = count(4, 1, MOST_OF_A_KIND, "The number of bees, which are light.")
    drops_to_end: int = count(2, 1, 10, "The game ends when a player has this many drops.")
    stiffness: float = number(
        0.075, 0.03, 0.5, "How hard the disc resists tilting, in newton metres a radian."
    )
    umbrellas: tuple[int, ...] = counts(
        MOST_UMBRELLAS, "Each player's umbrellas. One is lost in place of getting a drop."
    )

    @property
    def animals(self) -> tuple[int, int, int]:
        """How many there are of each of `ANIMALS`."""
        return self.frogs, self.butterflies, self.bees

    @property
    def animals_in_order(self) -> list[Kind]:
        """The kind of each single animal: the frogs, then the butterflies, then the bees."""
        return [kind for kind, n in zip(ANIMALS, self.animals, strict=True) for _ in range(n)]

    def check(self, players: int) -> None:
        """`no-drops` needs an animal for each player, and cannot be played together."""
        if self.variant == "no-drops" and self.together:
            raise UNREADABLE.unreadable("race-together", key="together")
        if self.variant == "no-drops" and sum(self.animals) < players:
            raise UNREADABLE.unreadable("too-few-animals", key="variant", players=players)

    def warnings(self, players: int = FEWEST_PLAYERS) -> dict[str, str]:
        """A stiff disc with few animals cannot tip."""
        kinds = self.animals_in_order
        if self.variant == "dragonfly":
            kinds.append("dragonfly")
        if can_tip(kinds, self.stiffness):
            return {}
        return {_CANNOT_TIP: "the disc is too stiff for these animals ever to tip it"}


PRESETS: dict[str, dict[str, object]] = {
    "classic": {},
    "travel": {"variant": "travel"},
    "no-drops": {"variant": "no-drops"},
    "dragonfly": {"variant": "dragonfly"},
    "short": {"drops_to_end": 1},
    "steady": {"stiffness": 0.10},
    "wild": {"stiffness": 0.06},
    "quick": {"rounds": 10, "finish_round": True},
    "together": {
        "together": True,
        "frogs": 3,
        "butterflies": 3,
        "bees": 3,
        "drops_to_end": 3,
        "stiffness": 0.09,
    },
}

HELP = Help(
    "umbrellas",
    per_point=-1.4,  # Three umbrellas even out a pair whose games end two drops to none.
    most=lambda rules: 2 if rules.variant == "no-drops" else MOST_UMBRELLAS,
)

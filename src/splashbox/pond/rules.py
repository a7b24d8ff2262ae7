"""What a player at the pond has to do, and with which pieces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from splashbox.pond.disc import IN_POND
from splashbox.pond.pieces import ANIMALS, DRAGONFLY, KIND_OF, NAMES

if TYPE_CHECKING:
    from collections.abc import Sequence

    from splashbox.pond.events import Roll
    from splashbox.pond.house_rules import PondRules
    from splashbox.pond.pieces import Pose
    from splashbox.pond.position import PondPosition, Task


def deal(rules: PondRules, players: int) -> tuple[tuple[int, ...], ...]:
    """The one supply, or in `no-drops` a hand for each seat, dealt in full rounds."""
    if rules.variant != "no-drops":
        return (rules.animals,)
    animals = [kind for kind, n in zip(ANIMALS, rules.animals, strict=True) for _ in range(n)]
    dealt = animals[: len(animals) // players * players]
    return tuple(
        tuple(dealt[seat::players].count(kind) for kind in ANIMALS) for seat in range(players)
    )


def first_task(position: PondPosition, roll: Roll) -> Task:
    """What a roll asks of the player."""
    variant = position.rules.variant
    if roll.colour == "smiley" and variant != "classic" and position.poses:
        return "fly" if variant == "dragonfly" else "travel"
    if position.stock.clearing:
        on_disc = any(KIND_OF[pose.piece] == roll.animal for pose in position.poses)
        return "clear" if on_disc else "pass"
    return "place" if position.pile[ANIMALS.index(roll.animal)] else "pass"


def next_piece(animal: str, poses: Sequence[Pose]) -> str:
    """The lowest-numbered piece of a kind that is not on the disc."""
    on_disc = [pose.piece for pose in poses]
    for piece in NAMES[animal]:
        if piece not in on_disc:
            break
    return piece


def liftable(position: PondPosition) -> Sequence[Pose]:
    """The pieces from which the player's task lets them lift one."""
    task, poses = position.move.task, position.poses
    if task == "clear" and position.roll:
        fields = position.fields
        rolled = [pose for pose in poses if KIND_OF[pose.piece] == position.roll.animal]
        return [pose for pose in rolled if pose.field in fields] or rolled
    if task == "rescue":
        return [pose for pose in poses if pose.field == IN_POND]
    if task == "fly":
        return [pose for pose in poses if pose.piece == DRAGONFLY]
    return poses if task == "travel" else ()


def moving_pieces(position: PondPosition) -> list[str]:
    """The pieces that the awaited rest must account for."""
    _, piece, _, put = position.move
    pieces = [pose.piece for pose in position.poses]
    return [*pieces, piece] if put and piece else pieces

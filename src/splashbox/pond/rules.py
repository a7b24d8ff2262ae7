"""What is allowed at the pond: the player's task, its pieces, and what a rest may say."""

from collections.abc import Sequence
from functools import cache

from splashbox.core.events import END, Event
from splashbox.pond.disc import IN_POND, OFF_DISC
from splashbox.pond.events import LIFTS, AnyPut, Rest, Roll
from splashbox.pond.pieces import ANIMALS, DRAGONFLY, KIND_OF, NAMES, Animal, Pose
from splashbox.pond.state import PondState, Task

_any_put = cache(AnyPut)


def first_task(position: PondState, roll: Roll) -> Task:
    """What a roll asks of the player."""
    if roll.colour == "smiley" and position.rules.variant != "classic" and position.poses:
        return "fly" if position.rules.variant == "dragonfly" else "travel"
    if position.stock.clearing:
        on_disc = any(KIND_OF[pose.piece] == roll.animal for pose in position.poses)
        return "clear" if on_disc else "pass"
    return "place" if position.pile[ANIMALS.index(roll.animal)] else "pass"


def next_piece(animal: Animal, poses: Sequence[Pose]) -> str:
    """The lowest-numbered piece of a kind that is not on the disc."""
    on_disc = [pose.piece for pose in poses]
    for piece in NAMES[animal]:
        if piece not in on_disc:
            break
    return piece


def liftable(position: PondState) -> Sequence[Pose]:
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


def legal(position: PondState) -> tuple[Event, ...]:
    """What the awaited player may do. All puts are one `AnyPut`."""
    if position.awaits != "player":
        return ()
    if position.move.piece:
        return (_any_put(position.move.fields),)
    return tuple([LIFTS[pose.piece] for pose in liftable(position)]) or (END,)


def moving_pieces(position: PondState) -> list[str]:
    """The pieces that the awaited rest must account for."""
    move, pieces = position.move, [pose.piece for pose in position.poses]
    if move.put and move.piece:
        pieces.append(move.piece)
    return pieces


def miscounted(position: PondState, rest: Rest) -> str | None:
    """A piece that the rest invents, leaves out or names twice, if there is one."""
    named, moving = rest.pieces, moving_pieces(position)
    if named == moving or sorted(named) == sorted(moving):
        return None
    return next(piece for piece in named + moving if named.count(piece) != moving.count(piece))


def misplaced(rest: Rest) -> Pose | None:
    """A pose beyond the rim, or in the pond although something fell, if there is one."""
    for pose in rest.poses:
        if pose.field == OFF_DISC or (pose.field == IN_POND and rest.fell):
            return pose
    return None

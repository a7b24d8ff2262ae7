"""Who will be splashed next while the disc is being cleared, if all play to stay dry."""

from splashbox.pond.bots.options import weigh_lifts
from splashbox.pond.events import ROLLS
from splashbox.pond.position import PondPosition
from splashbox.pond.rules import first_task, liftable
from splashbox.pond.state import Move

_CLEAR = Move("clear")


def next_splash_clearing(position: PondPosition, turns: int) -> list[float]:
    """Each player's chance of causing the first splash, counted from the one who rolls next.

    A smiley that moves a piece leaves so much choice that it is taken to be a safe pass.
    """
    poses = position.poses
    safe = [0.0] * position.players

    def one_turn_on(left: PondPosition) -> list[float]:
        *later, own = next_splash_clearing(left, turns - 1) if turns > 1 else safe
        return [own, *later]

    lifts = weigh_lifts(position, poses)
    if turns == 1 and not any(lift.risk for lift in lifts):
        return safe
    futures = {}
    for lifted, (_, _, risk) in zip(poses, lifts, strict=True):
        left = position.changed(poses=tuple([pose for pose in poses if pose is not lifted]))
        future = [(1 - risk) * chance for chance in one_turn_on(left)]
        future[0] += risk
        futures[lifted.piece] = future
    passing = one_turn_on(position)
    chosen = []
    for roll in ROLLS:
        if first_task(position, roll) == "clear":
            rolled = position.changed(roll=roll, move=_CLEAR)
            chosen.append(min([futures[pose.piece] for pose in liftable(rolled)], key=_trouble))
        else:
            chosen.append(passing)
    return [sum(chances) / len(ROLLS) for chances in zip(*chosen, strict=True)]


def _trouble(chances: list[float]) -> float:
    own, *others = chances
    return own - sum(others) / len(others)

"""One settle, from the put or lift to a rest that will last.

A disc can be still and yet not at rest: a heap creeps, and a piece at the rim topples seconds
later. So a doubtful rest is rebuilt from its rounded numbers, as the next move would rebuild it,
and put through trials. If it passes them, it stands as it was. If it moves, that motion is part of
the settle, and the rest at its end is tried in turn.
"""

from math import hypot, radians, tan
from typing import NamedTuple

from splashbox.pond.material.disc import DISC_RADIUS, IN_POND, OFF_DISC
from splashbox.pond.material.events import Rest
from splashbox.pond.material.pieces import Pose, pose_of
from splashbox.pond.physics.layout import Layout
from splashbox.pond.physics.model import IMPRATIO, Disc
from splashbox.pond.physics.motion import SURE_GRIP, Motion, lies_flat
from splashbox.pond.physics.scene import Snapshot, shift
from splashbox.pond.physics.spatial import tilt_at


class _Trial(NamedTuple):
    """On a disc of this kind, nothing may move more than `leeway` millimetres in so long."""

    radius: float
    impratio: float
    duration_ms: int
    leeway: float


_CREEPING = _Trial(DISC_RADIUS - 1.5, IMPRATIO / 6.25, duration_ms=640, leeway=2.0)
"""Pieces creep six times as fast here, and one that barely balances on the rim falls off."""
_JITTERING = _Trial(DISC_RADIUS, IMPRATIO, duration_ms=512, leeway=0.3)
"""The true disc, on which jittering contacts can walk a piece along."""
_WALKING = _Trial(DISC_RADIUS, IMPRATIO, duration_ms=3008, leeway=1.0)
"""A tall pile that walks is watched for longer, since its top may get to an edge and tumble."""
_WALKS = 0.08  # A pile walks if it moves so many millimetres in the short trial on the true disc.
_TALL = 22  # A piece whose centre is higher than this lies on a pile of two or more.
_MOST_FAILURES = 20


def come_to_rest(layout: Layout, stiffness: float) -> tuple[Rest, list[Snapshot]]:
    """The rest, and a snapshot of every frame on the way to it."""
    motion = Motion(layout, Disc(stiffness))
    rest, snapshots = _run_to_the_end(motion, ()), motion.snapshots
    for _ in range(_MOST_FAILURES):
        failed = _failed_trial(rest, stiffness)
        if failed is None:
            break
        rest = _run_to_the_end(failed, rest.fell)
        snapshots += failed.snapshots
    return rest, snapshots


def _failed_trial(rest: Rest, stiffness: float) -> Motion | None:
    """The simulation in which a piece began to move again, or None if the rest lasts."""
    assert rest.tilt is not None
    if all(map(lies_flat, rest.poses)) and tan(radians(hypot(*rest.tilt))) <= SURE_GRIP:
        return None
    layout = Layout(list(rest.poses), rest.tilt, None)
    is_tall = any(pose.z > _TALL for pose in rest.poses)
    for trial in (_CREEPING, _JITTERING, _WALKING):
        disc = Disc(stiffness, trial.radius, trial.impratio)
        motion = Motion(layout, disc, loose_ms=trial.duration_ms)
        if not motion.stays(trial.duration_ms, trial.leeway):
            return motion
        walks = shift(motion.snapshots[0], motion.snapshots[-1]) > _WALKS
        if trial is _JITTERING and not (is_tall and walks):
            break
    return None


def _run_to_the_end(motion: Motion, fell_before: tuple[str, ...]) -> Rest:
    """Run until all is still. After a fall, take out what lies in the pond and run again."""
    while True:
        motion.run_until_still()
        poses = [_rounded(pose) for pose in motion.scene.poses.values()]
        lost = [pose.piece for pose in poses if pose.field == OFF_DISC]
        if lost or motion.fell or fell_before:
            lost += [pose.piece for pose in poses if pose.field == IN_POND]
        if not lost:
            x, y = tilt_at(motion.scene.hinges)
            return Rest(tuple(poses), (*fell_before, *motion.fell), (_round(x, 2), _round(y, 2)))
        motion.take_out(lost)


def _rounded(pose: Pose) -> Pose:
    """The pose as a record holds it."""
    piece, x, y, z, facing, _ = pose
    turn = tuple([_round(part, 5) for part in facing])
    return pose_of(piece, _round(x, 2), _round(y, 2), _round(z, 2), turn)


def _round(number: float, digits: int) -> float:
    return round(number, digits) + 0.0  # The sum turns -0.0 into 0.0.

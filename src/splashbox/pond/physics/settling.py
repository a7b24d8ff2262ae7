"""One settle from start to rest: who is loose, who has fallen, and when it is over."""

from __future__ import annotations

from math import hypot
from typing import TYPE_CHECKING

from splashbox.pond.disc import DISC_RADIUS, IN_POND, OFF_DISC
from splashbox.pond.events import Rest
from splashbox.pond.physics.hinges import hinges_at, tilt_at
from splashbox.pond.physics.layout import REACH, lay_out
from splashbox.pond.physics.model import STEP_MS
from splashbox.pond.physics.scene import Scene
from splashbox.pond.pieces import HALF_SIZE, Pose, pose_of
from splashbox.pond.statics import FRICTION

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable

    from splashbox.pond.position import PondPosition

FRAME_MS = 32
HANDOVER_MS = 300
STILL_SPEED = 1.0
"""Millimetres a second."""
STILL_MS = 120
LONGEST_MS = 6000
FALLEN_ALTITUDE = -125
"""Lower than the rim can ever be."""

_SURE_GRIP = 0.95 * FRICTION
_HEAP_GRIP = 0.5 * FRICTION  # On a gentler slope than this, a heap that is still stays so.
_RIM_MARGIN = 5  # Nearer to the rim than this, a piece may topple before it slides.
_CALM_MS = 3 * FRAME_MS
_SWING_MS = 450  # A heap that has stood so long since the last jolt has seen the disc's worst.


class Settling:
    """Runs a scene a frame at a time, and shows each frame to `watch`."""

    def __init__(self, position: PondPosition, watch: Callable[[Scene], None]) -> None:
        poses, tilt, self._in_hand = lay_out(position)
        self._watch = watch
        self._now = 0
        self._jolted_at = HANDOVER_MS
        self._fell: list[str] = []
        restless = [(pose, 0.0) for pose in poses if not _lies_flat(pose)]
        self._loose_until = dict.fromkeys(_within_reach(restless, poses), _CALM_MS)
        if self._in_hand in self._loose_until:
            self._loose_until[self._in_hand] = HANDOVER_MS + FRAME_MS
        self._scene = Scene(poses, self._loose_until, hinges_at(tilt), position.rules.stiffness)

    def rest(self) -> Rest:
        """Run to the end."""
        scene = self._scene
        self._watch(scene)
        while True:
            self._run_until_still()
            poses = [rounded(pose) for pose in scene.poses.values()]
            lost = [pose.piece for pose in poses if pose.field == OFF_DISC]
            if lost or self._fell:
                lost += [pose.piece for pose in poses if pose.field == IN_POND]
            if not lost:
                x, y = tilt_at(scene.hinges)
                return Rest(tuple(poses), tuple(self._fell), (_round(x, 2), _round(y, 2)))
            self._fell += lost
            scene.regroup(scene.poses.copy(), without=lost)

    def _run_until_still(self) -> None:
        scene = self._scene
        moved_at, deadline = max(self._now, HANDOVER_MS), self._now + LONGEST_MS
        while self._now < min(moved_at + STILL_MS, deadline):
            if self._in_hand in scene.poses and self._now < HANDOVER_MS + FRAME_MS:
                scene.support(self._in_hand, max(0, 1 - (self._now + FRAME_MS / 2) / HANDOVER_MS))
            scene.advance(FRAME_MS // STEP_MS)
            self._now += FRAME_MS
            self._watch(scene)
            if max([scene.rim_speed, *[m.speed for m in scene.loose.values()]]) >= STILL_SPEED:
                moved_at = max(moved_at, self._now)
            self._regroup()

    def _regroup(self) -> None:
        """Take away what has fallen, loosen what might move, and let the others ride."""
        scene, until = self._scene, self._loose_until
        needed = scene.friction_needed
        if not scene.loose and needed <= _SURE_GRIP:
            return
        fallen = [piece for piece, m in scene.loose.items() if m.altitude < FALLEN_ALTITUDE]
        if any(motion.slip >= STILL_SPEED for motion in scene.loose.values()):
            self._jolted_at = max(self._jolted_at, self._now)
        swinging = needed > _HEAP_GRIP and self._now < self._jolted_at + _SWING_MS
        if needed > _SURE_GRIP:
            restless: Iterable[str] = scene.poses
        else:
            movers = [
                (scene.poses[piece], motion.slip * FRAME_MS / 1000)
                for piece, motion in scene.loose.items()
                if motion.slip >= STILL_SPEED or (swinging and not _lies_flat(scene.poses[piece]))
            ]
            restless = _within_reach(movers, scene.poses.values())
        for piece in restless:
            until[piece] = max(until.get(piece, 0), self._now + _CALM_MS)
        loose = {piece for piece in scene.poses if until.get(piece, 0) > self._now}
        if fallen or loose != scene.loose.keys():
            self._fell += fallen
            scene.regroup(loose, without=fallen)


def _lies_flat(pose: Pose) -> bool:
    """Whether a piece lies on the disc itself, where only a want of friction can move it."""
    piece, x, y, z, (w, i, j, k), _ = pose
    return (
        abs(z - HALF_SIZE[piece][2]) < 0.2
        and min(i * i + j * j, w * w + k * k) < 1e-5
        and hypot(x, y) < DISC_RADIUS - _RIM_MARGIN
    )


def _within_reach(movers: list[tuple[Pose, float]], poses: Collection[Pose]) -> list[str]:
    """The pieces that the movers, each with the way it may go, could touch. So also the movers."""
    reached = []
    for (mover, at_x, at_y, _, _, _), way in movers:
        reach = REACH[mover] + way
        reached += [p for p, x, y, _, _, _ in poses if hypot(at_x - x, at_y - y) < REACH[p] + reach]
    return reached


def rounded(pose: Pose) -> Pose:
    """The pose as a record holds it."""
    piece, x, y, z, facing, _ = pose
    turn = tuple([_round(part, 5) for part in facing])
    return pose_of(piece, _round(x, 2), _round(y, 2), _round(z, 2), turn)


def _round(number: float, digits: int) -> float:
    return round(number, digits) + 0.0  # The sum turns -0.0 into 0.0.

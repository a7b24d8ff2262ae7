"""A scene that runs frame by frame: which pieces are loose, which fell, and when all is still."""

from collections.abc import Collection, Iterable
from math import hypot

from splashbox.pond.material.disc import DISC_RADIUS, OFF_DISC
from splashbox.pond.material.pieces import HALF_SIZE, Pose
from splashbox.pond.material.statics import FRICTION
from splashbox.pond.physics.layout import REACH, Layout
from splashbox.pond.physics.model import STEP_MS, Disc
from splashbox.pond.physics.scene import VISIBLE, Scene, Snapshot, shift

FRAME_MS = 32
HANDOVER_MS = 300
STILL_SPEED = 1.0
"""Millimetres a second."""
STILL_MS = 120
LONGEST_MS = 6000
FALLEN_ALTITUDE = -125
"""A piece has fallen once it is this low, which the rim never is. In millimetres."""

SURE_GRIP = 0.95 * FRICTION
"""While less friction than this is needed, a piece that lies flat cannot slide."""
HEAP_GRIP = 0.5 * FRICTION
"""While less than this is needed, a heap that is still cannot slide either."""

_RIM_MARGIN = 5  # Nearer to the rim than this, a piece may topple before it slides.
_JITTER_MS = 400  # A scene whose contacts jitter is still once nothing has visibly moved so long.
_LOOSE_MS = 3 * FRAME_MS  # How long a piece stays loose after it last had a reason to be.
_SPEEDING_UP = 1.5  # How much further a piece that is giving way gets in a trial's second half.
_LEAST_SHIFT = 0.25  # Millimetres. Less than this in a trial's second half is noise.
_SWING_MS = 450  # The steepest point of the disc's swing comes within this time of a jolt.


class Motion:
    """The disc from a layout on. Its unsteady pieces are loose for at least `loose_ms`."""

    def __init__(self, layout: Layout, disc: Disc, loose_ms: int = _LOOSE_MS) -> None:
        self._in_hand = layout.in_hand
        self._now = 0
        self._jolted_at = HANDOVER_MS
        self._loose_until = dict.fromkeys(unsteady(layout.poses), loose_ms)
        if self._in_hand in self._loose_until:
            self._loose_until[self._in_hand] = HANDOVER_MS + FRAME_MS
        self.scene = Scene(layout, self._loose_until, disc)
        self.snapshots: list[Snapshot] = [self.scene.snapshot()]
        self.fell: list[str] = []

    def run_until_still(self) -> None:
        """Go on until everything is slow, or only jitters in its place."""
        scene, deadline = self.scene, self._now + LONGEST_MS
        fast_at = changed_at = max(self._now, HANDOVER_MS)
        seen = self.snapshots[-1]
        while self._now < min(fast_at + STILL_MS, changed_at + _JITTER_MS, deadline):
            snapshot = self._advance()
            if max([scene.rim_speed, *[m.speed for m in scene.loose.values()]]) >= STILL_SPEED:
                fast_at = max(fast_at, self._now)
            if shift(seen, snapshot) > VISIBLE:
                seen, changed_at = snapshot, max(changed_at, self._now)

    def stays(self, duration_ms: int, leeway: float) -> bool:
        """Go on for so long, and tell whether all kept within `leeway` mm and gathered no speed."""
        seen = [self.snapshots[-1]]
        for _ in range(duration_ms // FRAME_MS):
            seen.append(self._advance())
            if shift(seen[0], seen[-1]) > leeway:
                return False
        first, middle, last = seen[0], seen[len(seen) // 2], seen[-1]
        gathers_speed = shift(middle, last) > max(_SPEEDING_UP * shift(first, middle), _LEAST_SHIFT)
        return not gathers_speed and all(pose.field != OFF_DISC for pose in last.poses)

    def take_out(self, pieces: Collection[str]) -> None:
        """Count these pieces as fallen, and loosen all others."""
        self.fell += pieces
        self.scene.regroup(self.scene.poses.copy(), without=pieces)

    def _advance(self) -> Snapshot:
        scene = self.scene
        if self._in_hand in scene.poses and self._now < HANDOVER_MS + FRAME_MS:
            scene.support(self._in_hand, max(0, 1 - (self._now + FRAME_MS / 2) / HANDOVER_MS))
        scene.advance(FRAME_MS // STEP_MS)
        self._now += FRAME_MS
        self.snapshots.append(scene.snapshot())
        self._regroup()
        return self.snapshots[-1]

    def _regroup(self) -> None:
        """Take away what has fallen, loosen what might move, and let the others ride."""
        scene, until = self.scene, self._loose_until
        needed = scene.friction_needed
        if not scene.loose and needed <= SURE_GRIP:
            return
        fallen = [piece for piece, m in scene.loose.items() if m.altitude < FALLEN_ALTITUDE]
        if any(motion.slip >= STILL_SPEED for motion in scene.loose.values()):
            self._jolted_at = max(self._jolted_at, self._now)
        swinging = needed > HEAP_GRIP and self._now < self._jolted_at + _SWING_MS
        if needed > SURE_GRIP:
            restless: Iterable[str] = scene.poses
        else:
            movers = [
                (scene.poses[piece], motion.slip * FRAME_MS / 1000)
                for piece, motion in scene.loose.items()
                if motion.slip >= STILL_SPEED or (swinging and not lies_flat(scene.poses[piece]))
            ]
            restless = within_reach(movers, scene.poses.values())
        for piece in restless:
            until[piece] = max(until.get(piece, 0), self._now + _LOOSE_MS)
        loose = {piece for piece in scene.poses if until.get(piece, 0) > self._now}
        if fallen or loose != scene.loose.keys():
            self.fell += fallen
            scene.regroup(loose, without=fallen)


def lies_flat(pose: Pose) -> bool:
    """Whether a piece lies on the disc itself, where only a want of friction can move it."""
    piece, x, y, z, (w, i, j, k), _ = pose
    return (
        abs(z - HALF_SIZE[piece][2]) < 0.2
        and min(i * i + j * j, w * w + k * k) < 1e-5
        and hypot(x, y) < DISC_RADIUS - _RIM_MARGIN
    )


def unsteady(poses: Collection[Pose]) -> list[str]:
    """The pieces that do not lie flat, and those that they could touch."""
    return within_reach([(pose, 0.0) for pose in poses if not lies_flat(pose)], poses)


def within_reach(movers: Iterable[tuple[Pose, float]], poses: Collection[Pose]) -> list[str]:
    """The movers, and the pieces that they could touch. Each comes with how far it may go."""
    reached = []
    for (mover, at_x, at_y, _, _, _), distance in movers:
        reach = REACH[mover] + distance
        reached += [p for p, x, y, _, _, _ in poses if hypot(at_x - x, at_y - y) < REACH[p] + reach]
    return reached

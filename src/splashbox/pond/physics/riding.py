"""Which pieces must be loose boxes, and which may ride on the disc as part of its body."""

from collections.abc import Collection, Iterable
from math import hypot

from splashbox.pond.disc import DISC_RADIUS
from splashbox.pond.physics.layout import REACH
from splashbox.pond.pieces import HALF_SIZE, Pose
from splashbox.pond.statics import FRICTION

SURE_GRIP = 0.95 * FRICTION
"""While less friction than this is needed, a piece that lies flat cannot slide."""
HEAP_GRIP = 0.5 * FRICTION
"""The same for a heap that is still."""

_RIM_MARGIN = 5  # Nearer to the rim than this, a piece may topple before it slides.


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
    """The pieces that the movers, each with how far it may go, could touch. So also the movers."""
    reached = []
    for (mover, at_x, at_y, _, _, _), distance in movers:
        reach = REACH[mover] + distance
        reached += [p for p, x, y, _, _, _ in poses if hypot(at_x - x, at_y - y) < REACH[p] + reach]
    return reached

"""What statics can tell about a move whose rest is awaited."""

from math import atan2, cos, sin

from splashbox.pond.material.pieces import GRAMS, HALF_SIZE, Pose, pose_of
from splashbox.pond.material.statics import BARE_DISC, FULL_TILT, full_lever
from splashbox.pond.rules.position import PondPosition

PERCH_DISTANCE = 28
"""A piece that is put nearer than this to another one's centre usually lands on it."""
HEAP_HEIGHT = 7.5
"""A piece whose centre is higher than this does not lie flat on the disc."""

Swing = tuple[tuple[Pose, ...], complex, complex, float | None, complex, complex | None, bool]
"""The poses, the lean before and after, and the rest of what `FallModel.chances` asks for.

It is a plain tuple because quick physics counts microseconds.
"""


def swing_of(position: PondPosition) -> Swing:
    """The change that the put or lift makes, if nothing slides."""
    rules, poses, tilt = position.rules, position.poses, position.tilt
    piece, put = position.move.piece, position.move.put
    x, y = (put.x, put.y) if put else (0.0, 0.0)
    along, across, up = BARE_DISC
    nearest: float = PERCH_DISTANCE * PERCH_DISTANCE
    perch, floor, heaped = None, 0.0, False
    for other, at_x, at_y, at_z, _, _ in poses:
        grams = GRAMS[other]
        along += grams * at_x
        across += grams * at_y
        up += grams * at_z
        if at_z > HEAP_HEIGHT:
            heaped = True
        if (apart := (x - at_x) * (x - at_x) + (y - at_y) * (y - at_y)) < nearest:
            nearest, perch, floor = apart, complex(x - at_x, y - at_y), at_z + HALF_SIZE[other][2]
    if not (put and piece):
        after = complex(along, across) / full_lever(up, rules.stiffness)
        return poses, complex(*tilt) / FULL_TILT if tilt else after, after, None, 0j, None, heaped
    grams, z, point = GRAMS[piece], floor + HALF_SIZE[piece][2], complex(x, y)
    lever = full_lever(up + grams * z, rules.stiffness)
    before = complex(along, across) / lever
    pose = pose_of(piece, x, y, z, _OUTWARD[int(atan2(y, x) * _PER_RADIAN)])
    return (*poses, pose), before, before + grams / lever * point, put.rush, point, perch, heaped


_PER_RADIAN = 50
_OUTWARD = {
    step: (round(cos(step / _PER_RADIAN / 2), 5), 0.0, 0.0, round(sin(step / _PER_RADIAN / 2), 5))
    for step in range(-4 * _PER_RADIAN, 4 * _PER_RADIAN)
}
"""The quaternion that faces outward, for bearings about a degree apart."""

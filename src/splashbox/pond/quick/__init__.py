"""Quick physics for large sweeps: statics, and a fitted model of when something falls.

Nothing slides here. A piece stays where it is put until it is lifted or falls.
"""

from random import Random

from splashbox.pond.material.disc import DISC_RADIUS, IN_POND
from splashbox.pond.material.events import Rest
from splashbox.pond.material.pieces import Pose
from splashbox.pond.material.statics import FULL_TILT, lean_of, moment_of
from splashbox.pond.quick.fall_model import FALLS
from splashbox.pond.quick.swing import swing_of
from splashbox.pond.rules.position import PondPosition

_SPARED = 6.7
"""Times the stiffness, the chance that a piece at the uphill rim is still there after a tip.

In MuJoCo's games that chance is about a half on the classic disc, and fades to the downhill rim.
"""


def settle(position: PondPosition, rng: Random) -> Rest:
    """The rest that the position awaits."""
    poses, before, after, rush, point, perch, heaped = swing_of(position)
    tipping, tumbling = FALLS.chances(before, after, rush, point, perch, heaped)
    if tipping or tumbling:
        luck, stiffness = rng.random(), position.rules.stiffness
        if luck < tipping:
            return _fall(poses, _spared(poses, after, stiffness, rng), stiffness)
        if luck < tipping + tumbling:
            return _fall(poses, poses[:-1], stiffness)
    return Rest(poses, (), _tilt(after))


def unshaken(position: PondPosition) -> Rest:
    """The rest if nothing falls."""
    poses, _, after, *_ = swing_of(position)
    return Rest(poses, (), _tilt(after))


def _spared(
    poses: tuple[Pose, ...], lean: complex, stiffness: float, rng: Random
) -> tuple[Pose, ...]:
    """The pieces that the disc catches as it swings back. Never all of them."""
    downhill, most = lean / (abs(lean) or 1) / DISC_RADIUS, _SPARED * stiffness
    x, y, draw = downhill.real, downhill.imag, rng.random
    spared = tuple([pose for pose in poses if 2 * draw() < most * (1 - pose.x * x - pose.y * y)])
    return spared if len(spared) < len(poses) else spared[:-1]


def _fall(poses: tuple[Pose, ...], spared: tuple[Pose, ...], stiffness: float) -> Rest:
    """The rest with only some pieces left, or none if those would tip the disc again."""
    stay = tuple([pose for pose in spared if pose.field != IN_POND])
    lean = lean_of(moment_of(stay), stiffness) if stay else 0j
    if abs(lean) > FALLS.safe_peak:
        stay, lean = (), 0j
    return Rest(stay, tuple([pose.piece for pose in poses if pose not in stay]), _tilt(lean))


def _tilt(lean: complex) -> tuple[float, float]:
    lean *= FULL_TILT * 100
    return lean.real // 1 / 100, lean.imag // 1 / 100  # Several times faster than `round`.

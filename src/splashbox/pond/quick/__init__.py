"""Quick physics for large sweeps: statics, and a fitted model of when something falls.

Nothing slides here. A piece stays where it is put until it is lifted or falls.
"""

from random import Random

from splashbox.pond.disc import IN_POND
from splashbox.pond.events import Rest
from splashbox.pond.pieces import Pose
from splashbox.pond.position import PondPosition
from splashbox.pond.quick.fall_model import FALLS
from splashbox.pond.quick.swing import swing_of
from splashbox.pond.statics import FULL_TILT


def settle(position: PondPosition, rng: Random) -> Rest:
    """The rest that the position awaits."""
    poses, before, after, rush, distance, perched = swing_of(position)
    tipping, tumbling = FALLS.chances(before, after, rush, distance, perched)
    if tipping or tumbling:
        luck = rng.random()
        if luck < tipping:
            return Rest((), tuple([pose.piece for pose in poses]), (0.0, 0.0))
        if luck < tipping + tumbling:
            return _without(poses[-1], poses, before)
    return Rest(poses, (), _tilt(after))


def unshaken(position: PondPosition) -> Rest:
    """The rest if nothing falls."""
    poses, _, after, _, _, _ = swing_of(position)
    return Rest(poses, (), _tilt(after))


def _without(tumbled: Pose, poses: tuple[Pose, ...], lean: complex) -> Rest:
    stay = tuple([pose for pose in poses if pose is not tumbled and pose.field != IN_POND])
    return Rest(stay, tuple([pose.piece for pose in poses if pose not in stay]), _tilt(lean))


def _tilt(lean: complex) -> tuple[float, float]:
    lean *= FULL_TILT * 100
    return lean.real // 1 / 100, lean.imag // 1 / 100  # Several times faster than `round`.

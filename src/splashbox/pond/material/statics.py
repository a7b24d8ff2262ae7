"""Where the disc ends up if nothing slides: the balance of its spring against the pieces' weight.

Moments are in gram millimetres. The load is the tilt as a share of the slope at which pieces slide.
"""

from collections.abc import Iterable
from math import atan, cos, degrees, hypot, sin
from typing import NamedTuple

from splashbox.pond.material.disc import DISC_RADIUS
from splashbox.pond.material.pieces import BODIES, GRAMS, Kind, Pose

GRAVITY = 9.81
FRICTION = 0.3
DISC_GRAMS = 120
DISC_THICKNESS = 8
SLIDING_SLOPE = atan(FRICTION)
"""The tilt in radians at which the load is 1."""
FULL_TILT = degrees(SLIDING_SLOPE)

_TORQUE = GRAVITY * 1e-6  # Newton metres for a gram millimetre.
_LEVER_PER_STIFFNESS = SLIDING_SLOPE / cos(SLIDING_SLOPE) / _TORQUE


class Moment(NamedTuple):
    """The sum of mass times place, over the disc and all that is on it."""

    x: float
    y: float
    z: float


BARE_DISC = Moment(0.0, 0.0, -DISC_GRAMS * DISC_THICKNESS / 2)


def moment_of(poses: Iterable[Pose]) -> Moment:
    """The moment of the disc with these pieces on it."""
    along, across, up = BARE_DISC
    for piece, x, y, z, _, _ in poses:
        grams = GRAMS[piece]
        along += grams * x
        across += grams * y
        up += grams * z
    return Moment(along, across, up)


def slope(lever: float, height: float, stiffness: float) -> float:
    """The tilt in radians under a moment whose level part is `lever` long and whose z is `height`.

    It solves stiffness · t = g · (lever · cos t + height · sin t), by Newton's method from above.
    """
    spring = stiffness / _TORQUE
    tilt = 1.0 if spring < 2 * height + lever else lever / (spring - height)
    for _ in range(3):
        give = spring + lever * sin(tilt) - height * cos(tilt)
        if give <= 0:  # A tower so tall that the disc keels over.
            break
        tilt -= (spring * tilt - lever * cos(tilt) - height * sin(tilt)) / give
    return tilt


def tilt_of(moment: Moment, stiffness: float) -> tuple[float, float]:
    """The tilt as a rest gives it: pointing downhill, and as long as the slope in degrees."""
    lever = hypot(moment.x, moment.y)
    scale = degrees(slope(lever, moment.z, stiffness)) / lever if lever else 0.0
    return moment.x * scale, moment.y * scale


def full_lever(height: float, stiffness: float) -> float:
    """The level moment that makes the load 1. Up to there the load is nearly in proportion."""
    lever = stiffness * _LEVER_PER_STIFFNESS - height * FRICTION
    return lever if lever > 1 else 1.0


def lean_of(moment: Moment, stiffness: float) -> complex:
    """The level moment as x + iy, scaled so that its length is 1 at load 1."""
    return complex(moment.x, moment.y) / full_lever(moment.z, stiffness)


def can_tip(kinds: Iterable[Kind], stiffness: float) -> bool:
    """Whether pieces of these kinds, all at one spot of the rim, would make the load 1."""
    bodies = [BODIES[kind] for kind in kinds]
    lever = sum(grams * DISC_RADIUS for grams, _ in bodies)
    height = BARE_DISC.z + sum(grams * half_size[2] for grams, half_size in bodies)
    return lever >= full_lever(height, stiffness)

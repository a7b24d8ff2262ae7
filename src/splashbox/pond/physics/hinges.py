"""The angles of the disc's two hinges, as a rotation and as a tilt."""

from math import asin, atan2, cos, degrees, hypot, radians, sin

from splashbox.pond.physics.spatial import Numbers, Quaternion, compose

HINGES = 2


def rotation_at(hinges: Numbers) -> Quaternion:
    """The disc's rotation. Two hinges in a row are not one turn about the tilt's axis."""
    a, b = hinges[0] / 2, hinges[1] / 2
    return compose((cos(a), sin(a), 0, 0), (cos(b), 0, sin(b), 0))


def hinges_at(tilt: tuple[float, float]) -> tuple[float, float]:
    """The hinges' angles for a tilt."""
    steepness, bearing = radians(hypot(*tilt)), atan2(tilt[1], tilt[0])
    x, y = sin(steepness) * cos(bearing), sin(steepness) * sin(bearing)
    return -asin(y), atan2(x, cos(steepness))


def tilt_at(hinges: Numbers) -> tuple[float, float]:
    """The tilt at these angles of the hinges."""
    a, b = hinges[:2]
    x, y = cos(a) * sin(b), -sin(a)
    steepness, bearing = degrees(atan2(hypot(x, y), cos(a) * cos(b))), atan2(y, x)
    return steepness * cos(bearing), steepness * sin(bearing)

"""Vectors, quaternions and the angles of the disc's two hinges.

They are plain tuples, which at these sizes are much faster than arrays.
"""

from collections.abc import Sequence
from math import asin, atan2, cos, degrees, hypot, radians, sin

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
Numbers = Sequence[float]

AXES: tuple[Vector, ...] = ((1, 0, 0), (0, 1, 0), (0, 0, 1))


def dot(a: Numbers, b: Numbers) -> float:
    """The scalar product."""
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Numbers, b: Numbers) -> Vector:
    """The vector product."""
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def scaled(v: Numbers, factor: float) -> Vector:
    """The vector times a number."""
    return v[0] * factor, v[1] * factor, v[2] * factor


def inverse(q: Numbers) -> Quaternion:
    """The rotation that undoes `q`."""
    return q[0], -q[1], -q[2], -q[3]


def compose(outer: Numbers, inner: Numbers) -> Quaternion:
    """The rotation `inner`, followed by `outer`."""
    a, b, c, d = outer
    w, x, y, z = inner
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def rotate(q: Numbers, v: Numbers) -> Vector:
    """The vector, turned by a unit quaternion."""
    w, a, b, c = q
    x, y, z = v
    p, r, s = 2 * (b * z - c * y), 2 * (c * x - a * z), 2 * (a * y - b * x)
    return x + w * p + b * s - c * r, y + w * r + c * p - a * s, z + w * s + a * r - b * p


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

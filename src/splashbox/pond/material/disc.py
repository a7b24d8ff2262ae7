"""The disc's geometry: millimetres from its centre, x to the right, y away from the viewer."""

from functools import cache
from math import atan2, cos, degrees, floor, hypot, radians, sin
from typing import Literal, get_args

DISC_RADIUS = 120
POND_RADIUS = 50
FIELD_DEGREES = 36

Colour = Literal["red", "yellow", "blue", "pink", "white"]
ColourFace = Literal[Colour, "smiley"]
Direction = Literal["clockwise", "anticlockwise"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
ALL_FIELDS = tuple(range(10))
COLOUR_OF = tuple(COLOURS[field // 2] for field in ALL_FIELDS)
FIELDS_OF: dict[ColourFace, tuple[int, ...]] = {
    face: tuple(field for field in ALL_FIELDS if face in (COLOUR_OF[field], "smiley"))
    for face in get_args(ColourFace)
}
"""The turn's fields for each face of the colour die."""

FURTHEST_AIM = 114
"""A piece that is put further from the centre may topple over the rim by itself."""
SPOT_RINGS = (60, 84, 108)
"""The distances from the centre at which a field has spots."""
_SPOTS_A_RING = 3

IN_POND = -1
OFF_DISC = -2

_MARGIN = 0.001  # A share of a field, enough that rounding cannot carry a point over its edge.


def field_at(x: float, y: float) -> int:
    """The field under a point, or `IN_POND`, or `OFF_DISC`."""
    distance = hypot(x, y)
    if not POND_RADIUS < distance < DISC_RADIUS:  # Rounding is slow, and matters only out here.
        distance = round(distance, 6)
        if distance < POND_RADIUS:
            return IN_POND
        if not distance <= DISC_RADIUS:
            return OFF_DISC
    return field_toward(x, y)


def field_toward(x: float, y: float) -> int:
    """The field that lies in this direction from the centre."""
    return floor(degrees(atan2(y, x)) / FIELD_DEGREES + 1e-9) % len(ALL_FIELDS)


def point_on(field: int, across: float, distance: float) -> tuple[float, float]:
    """A point of a field, `across` it from 0 to 1, rounded to 0.01 mm as records hold it.

    Rounding can carry a point that is on an edge over it, so judge the result with `field_at`.
    """
    bearing = radians((field + across) * FIELD_DEGREES)
    return round(distance * cos(bearing) * 100) / 100, round(distance * sin(bearing) * 100) / 100


def point_within(field: int, across: float, outward: float) -> tuple[float, float]:
    """A point that is surely on the field. Both shares run from 0 to 1, `outward` to the rim."""
    across, outward = (min(1 - _MARGIN, max(_MARGIN, share)) for share in (across, outward))
    return point_on(field, across, POND_RADIUS + outward * (DISC_RADIUS - POND_RADIUS))


@cache
def spots_on(field: int) -> tuple[tuple[tuple[float, float], ...], ...]:
    """The points of a field that a player with switches can choose.

    They come ring by ring from the pond outward, and anticlockwise within a ring.
    """
    shares = [(spot + 0.5) / _SPOTS_A_RING for spot in range(_SPOTS_A_RING)]
    return tuple(tuple(point_on(field, across, ring) for across in shares) for ring in SPOT_RINGS)


def next_fields(field: int, direction: Direction) -> tuple[int, ...]:
    """The two fields after this one, ascending."""
    way = -1 if direction == "clockwise" else 1
    return tuple(sorted((field + way * steps) % len(ALL_FIELDS) for steps in (1, 2)))

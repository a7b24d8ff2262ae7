"""The disc's geometry: millimetres from its centre, x to the right, y away from the viewer."""

from math import atan2, cos, degrees, floor, hypot, radians, sin

DISC_RADIUS = 120
POND_RADIUS = 50
FIELD_DEGREES = 36

COLOURS = ("red", "yellow", "blue", "pink", "white")
ALL_FIELDS = tuple(range(10))
FIELDS_OF = {colour: (2 * i, 2 * i + 1) for i, colour in enumerate(COLOURS)} | {
    "smiley": ALL_FIELDS
}
"""The turn's fields for each face of the colour die."""

IN_POND = -1
OFF_DISC = -2


def field_at(x: float, y: float) -> int:
    """The field under a point, or `IN_POND`, or `OFF_DISC`."""
    distance = hypot(x, y)
    if not POND_RADIUS < distance < DISC_RADIUS:  # Rounding is slow, and matters only out here.
        distance = round(distance, 6)
        if distance < POND_RADIUS:
            return IN_POND
        if not distance <= DISC_RADIUS:
            return OFF_DISC
    return floor(degrees(atan2(y, x)) / FIELD_DEGREES + 1e-9) % len(ALL_FIELDS)


def point_on(field: int, across: float, distance: float) -> tuple[float, float]:
    """A point of a field, `across` it from 0 to 1, rounded to 0.01 mm as records hold it.

    Rounding can carry a point that is on an edge over it, so judge the result with `field_at`.
    """
    bearing = radians((field + across) * FIELD_DEGREES)
    return round(distance * cos(bearing) * 100) / 100, round(distance * sin(bearing) * 100) / 100


def next_fields(field: int, direction: str) -> tuple[int, ...]:
    """The two fields after this one, ascending."""
    way = -1 if direction == "clockwise" else 1
    return tuple(sorted((field + way * steps) % len(ALL_FIELDS) for steps in (1, 2)))

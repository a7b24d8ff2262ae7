"""What the lab counts at the pond."""

from collections.abc import Callable
from math import atan2, degrees, sqrt

from splashbox.core.parts.sketch import INK, Circle, Label, Point, Polygon, Shape, Sketch
from splashbox.core.parts.statistics import Course, HeatMap, Statistic, Statistics
from splashbox.pond.material.disc import COLOURS, DISC_RADIUS, FIELD_DEGREES, POND_RADIUS, point_on
from splashbox.pond.material.events import Put, Rest
from splashbox.pond.rules.position import PondPosition
from splashbox.pond.rules.state import EndingCode

PondCourse = Course[PondPosition]

# The meadow is cut into patches of equal area, so puts at random colour it evenly.
_SECTORS = 20
_RINGS = 4
_RING_AREA = (DISC_RADIUS**2 - POND_RADIUS**2) / _RINGS
_SIDE = 380
_SCALE = 1.25
_ENDINGS: dict[EndingCode, str] = {
    "last-drop": "the last drop",
    "empty-hand": "an empty hand",
    "last-round": "the last round",
    "all-aboard": "every animal on the disc",
}


def _falls(course: PondCourse) -> list[int]:
    """How many pieces fell in each splash."""
    return [len(event.fell) for event in course.events if type(event) is Rest and event.fell]


def _patch(put: Put) -> int:
    sector = int(degrees(atan2(put.y, put.x)) % 360 * _SECTORS / 360) % _SECTORS
    ring = min(int((put.x**2 + put.y**2 - POND_RADIUS**2) / _RING_AREA), _RINGS - 1)
    return ring * _SECTORS + sector


def _puts(course: PondCourse) -> list[int]:
    return [_patch(event) for event in course.events if type(event) is Put]


def _puts_that_splashed(course: PondCourse) -> list[int]:
    return [
        _patch(put)
        for put, rest in zip(course.events, course.events[1:], strict=False)
        if type(put) is Put and type(rest) is Rest and rest.fell
    ]


def _pixel(sectors: float, distance: float) -> Point:
    x, y = point_on(0, sectors * 360 / _SECTORS / FIELD_DEGREES, distance * _SCALE)
    return _SIDE / 2 + x, _SIDE / 2 - y


def _arc(sector: int, ring: int) -> list[Point]:
    distance = sqrt(POND_RADIUS**2 + ring * _RING_AREA)
    return [_pixel(sector + step / 4, distance) for step in range(5)]


def _draw(_first: PondPosition, colour: Callable[[int], str]) -> Sketch:
    """The meadow's patches round the pond, with each colour's name beside its fields."""
    centre = _pixel(0, 0)
    shapes: list[Shape] = [Circle(centre, DISC_RADIUS * _SCALE + 2, INK)]
    for patch in range(_RINGS * _SECTORS):
        ring, sector = divmod(patch, _SECTORS)
        shapes.append(Polygon((*_arc(sector, ring), *_arc(sector, ring + 1)[::-1]), colour(patch)))
    wide = _SECTORS / len(COLOURS)
    for index, name in enumerate(COLOURS):
        border = (_pixel(index * wide + side, DISC_RADIUS) for side in (-0.03, 0.03))
        shapes.append(Polygon((centre, *border), INK))
        shapes.append(Label(_pixel((index + 0.5) * wide, DISC_RADIUS + 17), name, 13))
    shapes.append(Circle(centre, POND_RADIUS * _SCALE, "#8fd3ec"))
    return Sketch(_SIDE, _SIDE, shapes)


STATISTICS = Statistics[PondPosition](
    turn_seconds=20,
    more_is_better=False,
    endings={str(code): label for code, label in _ENDINGS.items()},
    counts={
        "splashes": lambda course: len(_falls(course)),
        "pieces_fallen": lambda course: sum(_falls(course)),
        "clearing_reached": lambda course: int(
            any(position.stock.clearing for position in (*course.rolls, course.last))
        ),
    },
    own=(
        Statistic("splashes", "splashes a game", "splashes"),
        Statistic("pieces_a_splash", "pieces a splash", "pieces_fallen", per="splashes"),
        Statistic("clearing_reached", "clearing is reached", "clearing_reached", is_share=True),
    ),
    heat_maps=(
        HeatMap("Where pieces are put", _puts, _draw),
        HeatMap("Where a put ends in a splash", _puts_that_splashed, _draw),
    ),
)

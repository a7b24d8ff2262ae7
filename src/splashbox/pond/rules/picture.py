"""A position of Wobbly Pond as text and as a sketch."""

from math import hypot

from splashbox.core.parts.sketch import (
    INK,
    SEAT_COLOURS,
    Circle,
    Label,
    Point,
    Polygon,
    Shape,
    Sketch,
    rectangle,
    score_row,
)
from splashbox.core.position import headline
from splashbox.pond.material.disc import (
    ALL_FIELDS,
    COLOUR_OF,
    COLOURS,
    DISC_RADIUS,
    IN_POND,
    POND_RADIUS,
    point_on,
)
from splashbox.pond.material.pieces import ANIMALS, BODIES, KIND_OF
from splashbox.pond.rules.state import PondState

_SIDE = 360
_FOOTER = 40
_SCALE = 1.3
_FIELD_FILLS = dict(
    zip(COLOURS, ("#e8695d", "#f6d35b", "#6f9fe8", "#f3a6cb", "#ffffff"), strict=True)
)
_PIECE_FILLS = {"frog": "#58b24c", "butterfly": "#f59a42", "bee": "#ffe36e", "dragonfly": "#57d0c6"}


def as_text(position: PondState) -> str:
    """The pieces with their fields and points, what is off the disc, and the task at hand."""
    lines = []
    for piece, x, y, _, _, field in position.poses:
        where = "the pond" if field == IN_POND else f"field {field} ({COLOUR_OF[field]})"
        lines.append(f"{piece:12} {x:7.1f} {y:7.1f}  {where}")
    slope = f", tilted {hypot(*position.tilt):.1f} degrees" if position.tilt else ""
    lines.insert(0, f"{len(lines)} on the disc{slope}")
    piles = position.stock.piles
    for seat, pile in enumerate(piles):
        counts = ", ".join(f"{kind} {n}" for kind, n in zip(ANIMALS, pile, strict=True))
        lines.append(f"hand {seat}: {counts}" if len(piles) > 1 else f"supply: {counts}")
    if any(umbrellas := position.stock.umbrellas):
        lines.append(f"umbrellas: {', '.join(map(str, umbrellas))}")
    if position.rules.together:
        drops = f"{sum(position.stock.drops)} of {position.rules.drops_to_end} drops"
        lines.append(f"together: {position.needed} animals to go, {drops}")
    lines.append(headline(position))
    if position.awaits == "player":
        task, piece_to_put, fields, _ = position.move
        lines.append(f"{task} {piece_to_put} on fields {list(fields)}" if piece_to_put else task)
    return "\n".join(lines)


def sketch(position: PondState) -> Sketch:
    """The disc from above, with a dot that has rolled downhill, the scores and umbrellas."""
    centre = _pixel(0, 0)
    shapes: list[Shape] = [
        rectangle(0, 0, _SIDE, _SIDE + _FOOTER, "#fdf8ec"),
        Circle(centre, _SCALE * DISC_RADIUS + 4, "#3f7d48"),
    ]
    for field in ALL_FIELDS:
        rim = (_pixel(*point_on(field, 0.02 + 0.12 * step, DISC_RADIUS)) for step in range(9))
        shapes.append(Polygon((centre, *rim), _FIELD_FILLS[COLOUR_OF[field]]))
    shapes.append(Circle(centre, _SCALE * POND_RADIUS, "#8fd3ec"))
    if position.tilt:
        shapes.append(Circle(_pixel(2 * position.tilt[0], 2 * position.tilt[1]), 4, INK))
    for pose in sorted(position.poses, key=lambda pose: pose.z):
        kind, point = KIND_OF[pose.piece], _pixel(pose.x, pose.y)
        radius = _SCALE * BODIES[kind].half_size[1]
        shapes += [
            Circle(point, radius + 1.5, INK),
            Circle(point, radius, _PIECE_FILLS[kind]),
            Label(point, kind[:2], 11),
        ]
    shapes += score_row(position.scores, _SIDE, _SIDE + _FOOTER / 2)
    shapes += _umbrellas(position.stock.umbrellas)
    return Sketch(_SIDE, _SIDE + _FOOTER, shapes)


def _umbrellas(counts: tuple[int, ...]) -> list[Shape]:
    """A row of small canopies above each seat's score."""
    shapes: list[Shape] = []
    for seat, count in enumerate(counts):
        for nth in range(count):
            x, y = _SIDE * (seat + 0.5) / len(counts) + 14 * (nth - (count - 1) / 2), _SIDE + 2
            canopy = ((x - 6, y), (x - 4, y - 4), (x, y - 6), (x + 4, y - 4), (x + 6, y))
            shapes.append(Polygon(canopy, SEAT_COLOURS[seat]))
            shapes.append(rectangle(x - 0.5, y, x + 0.5, y + 5, INK))
    return shapes


def _pixel(x: float, y: float) -> Point:
    return _SIDE / 2 + _SCALE * x, _SIDE / 2 - _SCALE * y

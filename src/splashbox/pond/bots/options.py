"""The moves that a bot weighs, each with what statics expects of it."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from splashbox.core.events import Event
from splashbox.pond.material.disc import ALL_FIELDS, FURTHEST_AIM, point_on
from splashbox.pond.material.events import LIFTS, AnyPut, Put
from splashbox.pond.material.pieces import GRAMS, HALF_SIZE, Pose
from splashbox.pond.material.statics import full_lever, moment_of
from splashbox.pond.quick import unshaken
from splashbox.pond.quick.fall_model import FALLS
from splashbox.pond.quick.swing import HEAP_HEIGHT
from splashbox.pond.rules.moves import liftable
from splashbox.pond.rules.position import PondPosition

NEAREST = 52
"""How near to the centre a careful player puts a piece."""
_TOUCHING_DISTANCE = 34  # With less between their centres, two pieces may touch.
_PUT_BACK_POINTS = 60
_HEAP_RISK = 0.05  # A heap may hold now, and slide later.


def _points_on(field: int, bearings: int, distances: int) -> list[Put]:
    """Gentle puts spread evenly over a field, just clear of its edges."""
    spacing = (FURTHEST_AIM - NEAREST) / (distances - 1)
    return [
        Put(*point_on(field, 0.04 + 0.92 * i / (bearings - 1), NEAREST + spacing * j))
        for i in range(bearings)
        for j in range(distances)
    ]


GRID = {field: _points_on(field, 3, 5) for field in ALL_FIELDS}


class Option(NamedTuple):
    """A put or a lift, the lean that it leaves, and the chance that something falls."""

    event: Event
    lean: complex
    risk: float


def glance(position: PondPosition, points: int, rng: Random) -> list[Option]:
    """Puts at so many random points of the allowed fields."""
    anywhere = AnyPut(position.move.fields)
    return _weigh_puts(position, [anywhere.at_random(rng) for _ in range(points)])


def options(position: PondPosition, rng: Random) -> list[Option]:
    """Every lift that is allowed, or puts all over the allowed fields. Empty for a pass."""
    task, piece, fields, _ = position.move
    if task == "put-back":
        # The piece may have just slid into the pond from the best point of the grid. A bot has no
        # memory, so only chance keeps it from choosing that point for ever.
        return glance(position, _PUT_BACK_POINTS, rng)
    if piece:
        return _weigh_puts(position, [put for field in fields for put in GRID[field]])
    return weigh_lifts(position, liftable(position))


def weigh_lifts(position: PondPosition, poses: Iterable[Pose]) -> list[Option]:
    """Lifts of these pieces, allowed or not."""
    moment = moment_of(position.poses)
    lever = full_lever(moment.z, position.rules.stiffness)
    before = complex(moment.x, moment.y) / lever
    heaped, weighed = _heaped(position), []
    for piece, x, y, _, _, _ in poses:
        lean = before - GRAMS[piece] / lever * complex(x, y)
        risk, _ = FALLS.chances(before, lean, None, 0j, None, heaped)
        weighed.append(Option(LIFTS[piece], lean, risk))
    return weighed


def after(position: PondPosition, move: Event) -> PondPosition:
    """The position once the disc is still again, if this put or lift makes nothing slide."""
    moved = position.apply(move)
    return moved.apply(unshaken(moved))


def _weigh_puts(position: PondPosition, puts: Iterable[Put]) -> list[Option]:
    """These puts of the piece that the player has to put."""
    piece = position.move.piece
    assert piece is not None
    grams, moment = GRAMS[piece], moment_of(position.poses)
    lever = full_lever(moment.z + grams * HALF_SIZE[piece][2], position.rules.stiffness)
    before = complex(moment.x, moment.y) / lever
    taken = [complex(pose.x, pose.y) for pose in position.poses]
    heaped, weighed = _heaped(position), []
    for put in puts:
        point = complex(put.x, put.y)
        lean = before + grams / lever * point
        near = [point - other for other in taken if abs(point - other) < _TOUCHING_DISTANCE]
        perch = min(near, key=abs, default=None)
        risk = sum(FALLS.chances(before, lean, put.rush, point, perch, heaped))
        weighed.append(Option(put, lean, risk + (1 - risk) * _HEAP_RISK * bool(near)))
    return weighed


def _heaped(position: PondPosition) -> bool:
    return any(pose.z > HEAP_HEIGHT for pose in position.poses)

"""The moves that a bot weighs, each with what statics expects of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from splashbox.pond.disc import ALL_FIELDS, point_on
from splashbox.pond.events import LIFTS, Put
from splashbox.pond.quick.fall_model import FALLS
from splashbox.pond.rules import liftable
from splashbox.pond.statics import GRAMS, HALF_SIZE, full_lever, lean_of, moment_of

if TYPE_CHECKING:
    from collections.abc import Iterable

    from splashbox.core.events import Event
    from splashbox.pond.position import PondPosition

NEAREST, FURTHEST = 52, 114
"""How near to the centre, and how far from it, a careful player puts a piece."""
_ELBOW_ROOM = 34  # With less between their centres, two pieces may touch.
_CROWDING_RISK = 0.05


def points_on(field: int, bearings: int, distances: int) -> list[Put]:
    """Gentle puts spread evenly over a field, just clear of its edges."""
    return [
        Put(*point_on(field, 0.04 + 0.92 * i / (bearings - 1), NEAREST + way * j))
        for way in [(FURTHEST - NEAREST) / (distances - 1)]
        for i in range(bearings)
        for j in range(distances)
    ]


GRID = {field: points_on(field, 3, 5) for field in ALL_FIELDS}


class Option(NamedTuple):
    """A put or a lift, the lean that it leaves, and the chance that something falls."""

    event: Event
    lean: complex
    risk: float


def options(position: PondPosition) -> list[Option]:
    """Every lift that is allowed, or puts all over the allowed fields. None for a pass."""
    if position.move.piece:
        return weigh_puts(position, [put for f in position.move.fields for put in GRID[f]])
    stiffness, poses = position.rules.stiffness, position.poses
    before = lean_of(moment_of(poses), stiffness)
    lifts = []
    for lifted in liftable(position):
        after = lean_of(moment_of(pose for pose in poses if pose is not lifted), stiffness)
        lifts.append(Option(LIFTS[lifted.piece], after, FALLS.tip_chance(before, after, None)))
    return lifts


def weigh_puts(position: PondPosition, puts: Iterable[Put]) -> list[Option]:
    """These puts of the piece that the player has to put."""
    piece = position.move.piece
    assert piece is not None
    grams, moment = GRAMS[piece], moment_of(position.poses)
    lever = full_lever(moment.z + grams * HALF_SIZE[piece][2], position.rules.stiffness)
    before = complex(moment.x, moment.y) / lever
    taken = [complex(pose.x, pose.y) for pose in position.poses]
    weighed = []
    for put in puts:
        point = complex(put.x, put.y)
        after = before + grams / lever * point
        risk = FALLS.tip_chance(before, after, put.rush)
        for other in taken:
            if abs(point - other) < _ELBOW_ROOM:
                risk += (1 - risk) * max(FALLS.tumble_chance(point, after, True), _CROWDING_RISK)
                break
        weighed.append(Option(put, after, risk))
    return weighed

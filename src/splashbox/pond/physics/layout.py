"""Where everything is as a settle begins. Millimetres, in the disc's frame."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import atan2, cos, hypot, inf, sin
from typing import NamedTuple

from splashbox.pond.material.disc import DISC_RADIUS
from splashbox.pond.material.pieces import HALF_SIZE, Pose, pose_of
from splashbox.pond.material.statics import moment_of, tilt_of
from splashbox.pond.physics.spatial import AXES, Vector, cross, dot, rotate, scaled
from splashbox.pond.rules.state import PondState

RUSH_HEIGHT = 20
"""How far above its support a piece is let go at rush 1."""
REACH = {piece: hypot(*half_size) for piece, half_size in HALF_SIZE.items()}
"""How far a piece's corners are from its centre."""

_DEEPEST_OVERLAP = 1.5  # Contacts are soft, so true poses overlap a little.
_TOUCHING = 0.5  # Pieces with a smaller gap between them touch.
_STEEPEST_REST = 45  # Degrees.


class Layout(NamedTuple):
    """The start of a settle."""

    poses: list[Pose]
    """Every piece, ending with the one that is being put."""
    tilt: tuple[float, float]
    in_hand: str | None
    """The piece whose weight the player hands over gradually."""


def lay_out(position: PondState) -> Layout:
    """The last rest, made possible if a record's was not, and the piece that is being put."""
    poses = _untangled(position.poses)
    tilt = position.tilt
    if tilt is None or hypot(*tilt) > _STEEPEST_REST:
        tilt = tilt_of(moment_of(poses), position.rules.stiffness)
    _, piece, _, put = position.move
    if not (put and piece):
        return Layout(poses, tilt, None)
    half_turn = atan2(put.y, put.x) / 2
    pose = pose_of(piece, put.x, put.y, 0.0, (cos(half_turn), 0.0, 0.0, sin(half_turn)))
    height = max(top for _, top in _obstacles(pose, poses)) + put.rush * RUSH_HEIGHT
    return Layout([*poses, pose._replace(z=height)], tilt, None if put.rush else piece)


def carried(poses: tuple[Pose, ...]) -> dict[str, list[str]]:
    """For each piece, those that lie or lean on it, directly or not, from the lowest up."""
    from_below = sorted(_untangled(poses), key=lambda pose: pose.z)
    above: dict[str, list[str]] = {}
    for index, lowest in enumerate(from_below):
        pile = [lowest]
        for pose in from_below[index + 1 :]:
            if _is_propped(pose) and _inside(pose, _pieces_in_the_way(pose, pile, -_TOUCHING)):
                pile.append(pose)
        above[lowest.piece] = [pose.piece for pose in pile[1:]]
    return above


def _is_propped(pose: Pose) -> bool:
    """Whether a piece is higher than it would be if it lay flat on the disc."""
    return pose.z > HALF_SIZE[pose.piece][2] + _TOUCHING


def _untangled(poses: tuple[Pose, ...]) -> list[Pose]:
    """The poses, with any that is sunk in something, or far up in the air, set down afresh."""
    placed: dict[str, Pose] = {}
    for given in sorted(poses, key=lambda pose: pose.z):
        pose = _with_unit_facing(given)
        obstacles = list(_obstacles(pose, placed.values()))
        support = max(top for _, top in obstacles)
        touched = placed.values() if _inside(pose, obstacles[1:]) else ()
        sunk = _inside(pose, _obstacles(pose, touched, _DEEPEST_OVERLAP))
        aloft = pose.z > support + 2 * REACH[pose.piece]
        placed[pose.piece] = pose._replace(z=support) if sunk or aloft else pose
    return [placed[pose.piece] for pose in poses]


def _inside(pose: Pose, obstacles: Iterable[tuple[float, float]]) -> bool:
    return any(bottom < pose.z < top for bottom, top in obstacles)


def _with_unit_facing(pose: Pose) -> Pose:
    length = hypot(*pose.facing)
    if not 1e-9 < length < inf:
        return pose._replace(facing=(1.0, 0.0, 0.0, 0.0))
    return pose._replace(facing=tuple([part / length for part in pose.facing]))


def _obstacles(
    pose: Pose, others: Iterable[Pose], give: float = 0
) -> Iterator[tuple[float, float]]:
    """The ranges of z in which a piece would be more than `give` into the disc or another piece."""
    yield -inf, _height_on_disc(pose) - give
    yield from _pieces_in_the_way(pose, others, give)


def _pieces_in_the_way(
    pose: Pose, others: Iterable[Pose], give: float
) -> Iterator[tuple[float, float]]:
    for other in others:
        if hypot(pose.x - other.x, pose.y - other.y) < REACH[pose.piece] + REACH[other.piece]:
            bottom, top = _overlap(pose, other, give)
            if bottom < top:
                yield bottom, top


def _half_edges(pose: Pose) -> list[Vector]:
    sizes = HALF_SIZE[pose.piece]
    return [rotate(pose.facing, scaled(axis, size)) for axis, size in zip(AXES, sizes, strict=True)]


def _height_on_disc(pose: Pose) -> float:
    """The z at which the piece stands on a corner. One beyond the rim may hang lower."""
    edges = _half_edges(pose)
    if hypot(pose.x, pose.y) + REACH[pose.piece] < DISC_RADIUS:
        return abs(edges[0][2]) + abs(edges[1][2]) + abs(edges[2][2])
    xs, ys, zs = zip(*edges, strict=True)
    depths = [
        -dot(signs, zs)
        for signs in product((-1, 1), repeat=3)
        if hypot(pose.x + dot(signs, xs), pose.y + dot(signs, ys)) <= DISC_RADIUS
    ]
    return max([min(HALF_SIZE[pose.piece]), *depths])


def _overlap(pose: Pose, other: Pose, give: float) -> tuple[float, float]:
    """The range of z in which two boxes overlap: where none of their fifteen axes parts them."""
    edges, theirs = _half_edges(pose), _half_edges(other)
    bottom, top = -inf, inf
    for axis in (*edges, *theirs, *(cross(a, b) for a in edges for b in theirs)):
        length = hypot(*axis)
        if length < 1e-3:
            continue
        x, y, z = scaled(axis, 1 / length)
        room = sum([abs(x * a + y * b + z * c) for a, b, c in edges + theirs]) - give
        apart = x * (pose.x - other.x) + y * (pose.y - other.y)
        if abs(z) > 1e-6:
            middle, half = other.z - apart / z, room / abs(z)
            bottom, top = max(bottom, middle - half), min(top, middle + half)
        elif abs(apart) >= room:
            return 0.0, 0.0
    return bottom, top

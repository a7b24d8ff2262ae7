"""The scene at one moment, and whether anything has moved from one moment to another."""

from math import dist
from typing import NamedTuple

from splashbox.pond.disc import DISC_RADIUS
from splashbox.pond.physics.layout import REACH
from splashbox.pond.physics.spatial import Quaternion
from splashbox.pond.pieces import Pose

VISIBLE = 0.5
"""The least change of place that the eye notices, in millimetres."""


class Snapshot(NamedTuple):
    """The disc's rotation, and the pieces in the disc's frame."""

    rotation: Quaternion
    poses: tuple[Pose, ...]


def has_moved(before: Snapshot, after: Snapshot, way: float) -> bool:
    """Whether a piece has gone, or the rim or a piece has moved or turned more than `way` mm."""
    # Two unit quaternions that are close lie half the angle between them apart.
    if 2 * dist(before.rotation, after.rotation) * DISC_RADIUS > way:
        return True
    return len(before.poses) != len(after.poses) or any(
        dist(old[1:4], new[1:4]) > way or 2 * dist(old.facing, new.facing) * REACH[old.piece] > way
        for old, new in zip(before.poses, after.poses, strict=True)
        if old is not new
    )

"""The scene at one moment, and how far anything has moved from one moment to another."""

from math import dist, inf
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


def shift(before: Snapshot, after: Snapshot) -> float:
    """The furthest that the rim or a piece has moved or turned, in mm. Infinite if one has gone."""
    if len(before.poses) != len(after.poses):
        return inf
    # Two unit quaternions that are close lie half the angle between them apart.
    distances = [2 * dist(before.rotation, after.rotation) * DISC_RADIUS]
    for old, new in zip(before.poses, after.poses, strict=True):
        if old is not new:
            turned = 2 * dist(old.facing, new.facing) * REACH[old.piece]
            distances += dist(old[1:4], new[1:4]), turned
    return max(distances)

"""The moving disc and its pieces, at one moment of a settle.

Contacts are nearly all of MuJoCo's work, and a piece that friction holds in place needs none. Such
a piece is a *rider*: part of the disc's body. Only the *loose* pieces are boxes of their own.
"""

from collections.abc import Collection
from math import cos, dist, hypot, inf, sin
from typing import NamedTuple

from splashbox.pond.material.disc import DISC_RADIUS
from splashbox.pond.material.pieces import GRAMS, Pose, pose_of
from splashbox.pond.material.statics import GRAVITY
from splashbox.pond.physics.layout import REACH, Layout
from splashbox.pond.physics.model import GRAM, MM, Disc, fitted_rig
from splashbox.pond.physics.spatial import (
    HINGES,
    Quaternion,
    Vector,
    compose,
    cross,
    hinges_at,
    inverse,
    rotate,
    rotation_at,
    scaled,
)

VISIBLE = 0.5
"""The least change of place that the eye notices, in millimetres."""


_SINK = 0.02  # Millimetres. A piece that only just touches has no contact, and would drop a step.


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


class Movement(NamedTuple):
    """How a loose piece moves, in millimetres a second. Turning counts as its corners' speed."""

    speed: float
    slip: float
    """Its speed as seen from the disc."""
    altitude: float
    """Its height above the pivot, in millimetres."""


class Scene:
    """Poses are in the disc's frame. A thread can run one scene at a time."""

    def __init__(self, layout: Layout, loose: Collection[str], disc: Disc) -> None:
        hinges = hinges_at(layout.tilt)
        self.poses = {pose.piece: pose for pose in layout.poses}
        self.loose: dict[str, Movement] = {}
        self._disc = disc
        self._places = list(hinges)
        self._speeds = [0.0] * HINGES
        self._acceleration = 0.0
        self.rotation = rotation_at(hinges)
        self.regroup(loose)

    @property
    def hinges(self) -> list[float]:
        """The angles of the two hinges."""
        return self._places[:HINGES]

    @property
    def rim_speed(self) -> float:
        """In millimetres a second."""
        return hypot(*self._speeds[:HINGES]) * DISC_RADIUS

    @property
    def friction_needed(self) -> float:
        """The most friction that a piece lying anywhere on the disc could need to stay there."""
        x, y, upright = rotate(inverse(self.rotation), (0, 0, GRAVITY))
        turning = hypot(*self._speeds[:HINGES])
        radius = DISC_RADIUS * MM
        return (hypot(x, y) + turning**2 * radius) / max(
            upright - self._acceleration * radius, 1e-9
        )

    def snapshot(self) -> Snapshot:
        """Where everything is now."""
        return Snapshot(self.rotation, tuple(self.poses.values()))

    def regroup(self, loose: Collection[str], without: Collection[str] = ()) -> None:
        """Go on with these pieces loose, some taken away, and all others riding."""
        states = {
            piece: (self._places[2 + 7 * i : 9 + 7 * i], self._speeds[2 + 6 * i : 8 + 6 * i])
            for i, piece in enumerate(self.loose)
        }
        for piece in without:
            del self.poses[piece]
        order = sorted(piece for piece in loose if piece in self.poses)
        places, speeds = self._places[:HINGES], self._speeds[:HINGES]
        for piece in order:
            place, speed = states.get(piece) or self._carried(self.poses[piece])
            places += place
            speeds += speed
        riders = [pose for piece, pose in self.poses.items() if piece not in loose]
        self._rig = fitted_rig(order, riders, self._disc, places, speeds)
        self._places, self._speeds, self._forces = places, speeds, [0.0] * len(speeds)
        self.loose = {piece: self.loose.get(piece, Movement(0.0, 0.0, 0.0)) for piece in order}

    def support(self, piece: str, share: float) -> None:
        """Let a hand carry this share of a piece's weight."""
        lift = share * GRAMS[piece] * GRAM * GRAVITY
        if piece in self.loose:
            self._forces[HINGES + 6 * list(self.loose).index(piece) + 2] = lift
        else:
            x, y, _ = rotate(self.rotation, self.poses[piece][1:4])
            self._forces[:HINGES] = y * MM * lift, -x * MM * lift * cos(self._places[0])

    def advance(self, steps: int) -> None:
        """Let time pass."""
        state, n, m = self._rig.step(steps, self._forces), len(self._places), len(self._speeds)
        places, speeds = self._places, self._speeds = state[:n], state[n : n + m]
        self._acceleration = hypot(*state[n + m : n + m + HINGES])
        self.rotation = rotation_at(places)
        back, spin = inverse(self.rotation), self._spin()
        for i, piece in enumerate(self.loose):
            place, turn = places[2 + 7 * i : 5 + 7 * i], places[5 + 7 * i : 9 + 7 * i]
            velocity, own_spin = speeds[2 + 6 * i : 5 + 6 * i], speeds[5 + 6 * i : 8 + 6 * i]
            self.poses[piece] = pose_of(
                piece, *scaled(rotate(back, place), 1 / MM), compose(back, turn)
            )
            speed = max(hypot(*velocity) / MM, hypot(*own_spin) * REACH[piece])
            slip = dist(velocity, cross(spin, place)) / MM
            twist = dist(rotate(turn, own_spin), spin) * REACH[piece]
            self.loose[piece] = Movement(speed, max(slip, twist), place[2] / MM)

    def _spin(self) -> Vector:
        """The disc's angular velocity in the world."""
        first, second = self._speeds[:HINGES]
        return first, second * cos(self._places[0]), second * sin(self._places[0])

    def _carried(self, pose: Pose) -> tuple[list[float], list[float]]:
        """The free joint's position and velocity for a piece that moves with the disc."""
        place = scaled(rotate(self.rotation, (pose.x, pose.y, pose.z - _SINK)), MM)
        turn, spin = compose(self.rotation, pose.facing), self._spin()
        # A free joint's linear velocity is in the world's frame, but its angular one in the body's.
        return [*place, *turn], [*cross(spin, place), *rotate(inverse(turn), spin)]

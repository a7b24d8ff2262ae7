"""The pieces: their names, their bodies, and how one lies on the disc."""

from typing import Literal, NamedTuple, get_args

from splashbox.pond.material.disc import field_at

Animal = Literal["frog", "butterfly", "bee"]
Kind = Literal[Animal, "dragonfly"]

ANIMALS: tuple[Animal, ...] = get_args(Animal)
DRAGONFLY = "dragonfly-1"
MOST_OF_A_KIND = 8

NAMES = {kind: tuple(f"{kind}-{n + 1}" for n in range(MOST_OF_A_KIND)) for kind in ANIMALS}
"""Each animal's pieces, lowest number first."""
KIND_OF: dict[str, Kind] = {name: kind for kind, names in NAMES.items() for name in names}
KIND_OF[DRAGONFLY] = "dragonfly"


build = tuple.__new__
"""`build(Pose, values)` is `Pose(*values)` in half the time. It fills in no defaults.

It makes the named tuples that every turn needs, since the lab's speed depends on them.
"""


class Body(NamedTuple):
    """A piece as a box: its mass in grams and half its length, width and height in millimetres."""

    grams: float
    half_size: tuple[float, float, float]


BODIES: dict[Kind, Body] = {
    "frog": Body(20, (17, 13.6, 7)),
    "butterfly": Body(12, (15, 12, 6)),
    "bee": Body(7, (12, 9.6, 6)),
    "dragonfly": Body(10, (20, 8, 5)),
}
GRAMS = {piece: float(BODIES[kind].grams) for piece, kind in KIND_OF.items()}
HALF_SIZE = {piece: BODIES[kind].half_size for piece, kind in KIND_OF.items()}


class Pose(NamedTuple):
    """A piece at rest, in the disc's frame. Make one with `pose_of`."""

    piece: str
    x: float
    y: float
    z: float
    facing: tuple[float, ...]
    """The quaternion w, x, y, z."""
    field: int
    """What lies under the centre, as `field_at` tells it."""


def pose_of(piece: str, x: float, y: float, z: float, facing: tuple[float, ...]) -> Pose:
    """A pose from numbers that are rounded as they will be recorded."""
    return build(Pose, (piece, x, y, z, facing, field_at(x, y)))

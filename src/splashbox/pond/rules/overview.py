"""`position.view`: the disc in plain terms, for authors of bots. docs/api.md makes it public."""

from collections.abc import Iterable, Mapping
from math import hypot
from typing import Any, NamedTuple

from splashbox.core.events import Event
from splashbox.core.values import read_number
from splashbox.pond.material.disc import COLOUR_OF, IN_POND, Colour, point_within
from splashbox.pond.material.events import Lift, Put, read_event
from splashbox.pond.material.pieces import (
    ANIMALS,
    GRAMS,
    HALF_SIZE,
    KIND_OF,
    Animal,
    Kind,
    Pose,
    pose_of,
)
from splashbox.pond.material.statics import lean_of, moment_of
from splashbox.pond.rules.state import PondState


class Piece(NamedTuple):
    """A piece on the disc, in millimetres from its centre. `field` is None in the pond."""

    name: str
    kind: Kind
    grams: float
    x: float
    y: float
    z: float
    field: int | None


class Field(NamedTuple):
    """One of the ten fields. It is open while the awaited player may put a piece on it."""

    number: int
    colour: Colour
    open: bool
    pieces: tuple[Piece, ...]

    def put(self, across: float = 0.5, outward: float = 0.5) -> Put:
        """A gentle put here. Both shares run from 0 to 1: anticlockwise, and from pond to rim."""
        shares = read_number(across, "across", 0, 1), read_number(outward, "outward", 0, 1)
        return Put(*point_within(self.number, *shares))


class Lean(NamedTuple):
    """How the disc leans by statics. It points downhill, and pieces slide at about length 1."""

    x: float
    y: float

    @property
    def load(self) -> float:
        """Its length."""
        return hypot(self.x, self.y)


class PondView:
    """What a player sees of a position. Each member is worked out when it is asked for."""

    def __init__(self, position: PondState) -> None:
        self._position = position

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """What lies on the disc."""
        return tuple(
            Piece(name, KIND_OF[name], GRAMS[name], x, y, z, None if field == IN_POND else field)
            for name, x, y, z, _, field in self._position.poses
        )

    @property
    def fields(self) -> tuple[Field, ...]:
        """The ten fields, by number."""
        pieces, allowed = self.pieces, self._position.move.fields if self.to_put else ()
        return tuple(
            Field(n, colour, n in allowed, tuple(piece for piece in pieces if piece.field == n))
            for n, colour in enumerate(COLOUR_OF)
        )

    @property
    def to_put(self) -> Kind | None:
        """The kind of piece that the awaited player has to put, if any."""
        piece = self._position.move.piece
        return KIND_OF[piece] if piece and self._position.awaits == "player" else None

    @property
    def supply(self) -> dict[Animal, int]:
        """How many of each animal wait. In `no-drops` it is the hand of the seat on turn."""
        return dict(zip(ANIMALS, self._position.pile, strict=True))

    @property
    def clearing(self) -> bool:
        """Whether animals are being lifted off the disc, and not placed."""
        return self._position.stock.clearing

    @property
    def umbrellas(self) -> tuple[int, ...]:
        """How many each seat has left."""
        return self._position.stock.umbrellas

    @property
    def lean(self) -> Lean:
        """The lean that `pieces` give the disc."""
        return self._lean_of(self._position.poses)

    def lean_after(self, event: Event | Mapping[str, Any]) -> Lean:
        """The lean after a put or a lift, if nothing slides. Any other event leaves it as it is."""
        if not isinstance(event, Event):
            event = read_event(event)
        poses, piece = self._position.poses, self._position.move.piece
        if isinstance(event, Put) and piece:
            new = pose_of(piece, event.x, event.y, HALF_SIZE[piece][2], (1, 0, 0, 0))
            return self._lean_of((*poses, new))
        lifted = event.piece if isinstance(event, Lift) else None
        return self._lean_of(pose for pose in poses if pose.piece != lifted)

    def _lean_of(self, poses: Iterable[Pose]) -> Lean:
        lean = lean_of(moment_of(poses), self._position.rules.stiffness)
        return Lean(lean.real, lean.imag)

"""The events of Wobbly Pond: their JSON forms, their classes, and how they are read."""

from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import ClassVar, Literal, NotRequired

from typing_extensions import TypedDict

from splashbox.core.events import SHARED_FORMS, Event, Form, Json, read_by_form
from splashbox.core.values import read_list, read_number, read_object, read_word
from splashbox.pond.material.disc import (
    DISC_RADIUS,
    FIELDS_OF,
    POND_RADIUS,
    ColourFace,
    field_at,
    point_on,
)
from splashbox.pond.material.pieces import ANIMALS, KIND_OF, Animal, Pose, pose_of


class PondPut(TypedDict):
    """A piece is set down at a point, in millimetres from the disc's centre."""

    do: Literal["put"]
    x: float
    y: float
    rush: NotRequired[float]


class PondLift(TypedDict):
    """A piece is taken off the disc."""

    do: Literal["lift"]
    piece: str


class PondRoll(TypedDict):
    """The dice fall."""

    do: Literal["roll"]
    animal: Animal
    colour: ColourFace


class PondRest(TypedDict):
    """The disc comes to rest."""

    do: Literal["rest"]
    poses: dict[str, list[float]]
    fell: list[str]
    tilt: NotRequired[list[float]]


class PondEnd(TypedDict):
    """The turn is passed on."""

    do: Literal["end"]


class PondLastRound(TypedDict):
    """The current round becomes the last."""

    do: Literal["last-round"]


AnyEvent = PondPut | PondLift | PondRoll | PondRest | PondEnd | PondLastRound
"""The JSON forms. The page's types are generated from them."""


@dataclass(frozen=True, slots=True)
class Put(Event):
    """The player sets a piece down: gently at `rush` 0, and from 20 mm up at 1."""

    do: ClassVar[str] = "put"
    x: float
    y: float
    rush: float = 0.0

    def to_json(self) -> Json:
        """The event as it stands in a record."""
        return dict(PondPut(do="put", x=self.x, y=self.y, rush=self.rush))


@dataclass(frozen=True, slots=True)
class AnyPut(Event):
    """All legal puts as one entry of `legal()`. To play it, choose a point on its fields."""

    do: ClassVar[str] = "put"
    fields: tuple[int, ...]

    def at_random(self, rng: Random) -> Put:
        """A gentle put, with every point of the fields equally likely."""
        fields = self.fields
        while True:
            share = rng.random() * len(fields)
            field = fields[int(share)]
            distance = sqrt(POND_RADIUS**2 + rng.random() * (DISC_RADIUS**2 - POND_RADIUS**2))
            x, y = point_on(field, share % 1, distance)
            if field_at(x, y) == field:
                return Put(x, y)

    def to_json(self) -> Json:
        """The entry as it stands in a summary."""
        return {"do": self.do, "fields": list(self.fields)}


@dataclass(frozen=True, slots=True)
class Lift(Event):
    """The player takes a piece off the disc."""

    do: ClassVar[str] = "lift"
    piece: str

    def to_json(self) -> Json:
        """The event as it stands in a record."""
        return dict(PondLift(do="lift", piece=self.piece))


@dataclass(frozen=True, slots=True)
class Roll(Event):
    """The dice fall."""

    do: ClassVar[str] = "roll"
    animal: Animal
    colour: ColourFace

    def to_json(self) -> Json:
        """The event as it stands in a record."""
        return dict(PondRoll(do="roll", animal=self.animal, colour=self.colour))


@dataclass(frozen=True, slots=True)
class Rest(Event):
    """The disc comes to rest. `tilt` points downhill, and its length is the slope in degrees."""

    do: ClassVar[str] = "rest"
    poses: tuple[Pose, ...]
    fell: tuple[str, ...] = ()
    tilt: tuple[float, float] | None = None

    @property
    def pieces(self) -> list[str]:
        """Every piece that it names."""
        return [pose.piece for pose in self.poses] + [*self.fell]

    def to_json(self) -> Json:
        """The event as it stands in a record."""
        poses = {pose.piece: [pose.x, pose.y, pose.z, *pose.facing] for pose in self.poses}
        event = PondRest(do="rest", poses=poses, fell=list(self.fell))
        if self.tilt:
            event["tilt"] = list(self.tilt)
        return dict(event)


ROLLS = tuple(Roll(animal, colour) for animal in ANIMALS for colour in FIELDS_OF)
"""Every way in which the dice can fall, all equally likely."""
LIFTS = {piece: Lift(piece) for piece in KIND_OF}


def read_event(data: object) -> Event:
    """An event from its JSON form."""
    return read_by_form(data, _FORMS)


def _put(x: object, y: object, rush: object = 0) -> Put:
    return Put(read_number(x, "x"), read_number(y, "y"), read_number(rush, "rush", 0, 1))


def _roll(animal: object, colour: object) -> Roll:
    return Roll(read_word(animal, "animal", ANIMALS), read_word(colour, "colour", FIELDS_OF))


def _piece(name: object) -> str:
    return read_word(name, "piece", KIND_OF)


def _numbers(value: object, what: str, length: int) -> list[float]:
    return [
        read_number(item, f"each entry of {what}")
        for item in read_list(value, what, length, length)
    ]


def _pose(name: str, numbers: object) -> Pose:
    piece = _piece(name)
    x, y, z, *facing = _numbers(numbers, f"the pose of {piece}", 7)
    return pose_of(piece, x, y, z, tuple(facing))


def _rest(**values: object) -> Rest:
    poses = tuple(_pose(*entry) for entry in read_object(values["poses"], "poses").items())
    fell = tuple(map(_piece, read_list(values["fell"], "fell", 0, len(KIND_OF))))
    if "tilt" not in values:
        return Rest(poses, fell)
    x, y = _numbers(values["tilt"], "tilt", 2)
    return Rest(poses, fell, (x, y))


_FORMS = {
    "put": Form(_put, ("x", "y"), ("rush",)),
    "lift": Form(lambda piece: LIFTS[_piece(piece)], ("piece",)),
    **SHARED_FORMS,
    "roll": Form(_roll, ("animal", "colour")),
    "rest": Form(_rest, ("poses", "fell"), ("tilt",)),
}

"""The JSON form of each event, as types. The page's types are generated from them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from splashbox.pond.disc import ColourFace
from splashbox.pond.pieces import Animal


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

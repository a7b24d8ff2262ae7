"""The shapes in which the page is told of a position, and of what an event did."""

from typing import Literal

from typing_extensions import TypedDict

from splashbox.pond.disc import Colour, ColourFace
from splashbox.pond.pieces import Animal, Kind
from splashbox.pond.state import Task


class PondDisc(TypedDict):
    """The disc's geometry, in millimetres and degrees."""

    radius: float
    pond_radius: float
    field_degrees: float
    colours: list[Colour]
    """The colour of each field, anticlockwise from +x."""


class PondBody(TypedDict):
    """A kind of piece as the physics sees it: a box, with its half sizes in millimetres."""

    grams: float
    half_size: tuple[float, float, float]


class PondPiece(TypedDict):
    """One piece."""

    name: str
    kind: Kind


class PondStanding(PondPiece):
    """A piece on the disc."""

    pose: list[float]
    """As in a `rest`: x, y, z and the quaternion w, x, y, z, in the disc's frame."""
    field: int | None
    """None in the pond."""
    liftable: bool


class PondLanding(PondPiece):
    """A piece that has been put, while the disc has not yet come to rest."""

    x: float
    y: float
    rush: float


class PondDice(TypedDict):
    """The faces of the two dice."""

    animal: Kind
    colour: ColourFace


class PondPositionView(TypedDict):
    """A position of Wobbly Pond."""

    disc: PondDisc
    bodies: dict[Kind, PondBody]
    pieces: list[PondStanding]
    tilt: tuple[float, float]
    """It points downhill, and its length is the slope in degrees."""
    sliding_tilt: float
    """The slope at which pieces slide."""
    piles: list[dict[Animal, int]]
    """The animals off the disc, by kind: the one supply, or a hand for each seat."""
    drops: list[int]
    drops_to_end: int | None
    """None where the game has no drops."""
    umbrellas: list[int]
    """How many each seat has left."""
    needed: int | None
    """When playing together, how many animals are not yet on the disc."""
    clearing: bool
    dice: PondDice | None
    """This turn's roll."""
    task: Task | None
    """What the player has to do. None unless a player is awaited."""
    in_hand: PondPiece | None
    """The piece that is to be put next."""
    fields: list[int]
    """Where that piece may go."""
    landing: PondLanding | None


class PondShown(TypedDict):
    """What an event did, beyond what it says itself."""

    pieces: list[PondPiece]
    """The piece that was put or lifted, or those that fell."""
    lacking: Kind | None
    """The animal for want of which a turn was ended."""
    drop: bool
    """Whether the player got a drop."""
    umbrella: bool
    """Whether the player used up an umbrella."""
    begins: Literal["clearing", "placing"] | None
    """The part of the game that begins with this event."""

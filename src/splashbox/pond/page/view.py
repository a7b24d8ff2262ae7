"""Wobbly Pond as the page is told of it: everything for which it would otherwise need a rule."""

from typing import Literal

from typing_extensions import TypedDict

from splashbox.core.events import End, Event
from splashbox.core.parts.view import Types, View
from splashbox.pond.bots.hints import HintCode
from splashbox.pond.material.disc import (
    COLOUR_OF,
    DISC_RADIUS,
    FIELD_DEGREES,
    IN_POND,
    POND_RADIUS,
    Colour,
    ColourFace,
)
from splashbox.pond.material.events import AnyEvent, Lift, Put, Rest
from splashbox.pond.material.house_rules import UnreadableCode, WarningCode
from splashbox.pond.material.pieces import ANIMALS, BODIES, KIND_OF, Animal, Kind, Pose
from splashbox.pond.material.statics import FULL_TILT, moment_of, tilt_of
from splashbox.pond.page.tutorial import LessonCode
from splashbox.pond.physics.frames import PondFrames
from splashbox.pond.rules.moves import liftable
from splashbox.pond.rules.position import PondPosition
from splashbox.pond.rules.refusals import RefusalCode
from splashbox.pond.rules.state import EndingCode, Task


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


_DISC = PondDisc(
    radius=DISC_RADIUS,
    pond_radius=POND_RADIUS,
    field_degrees=FIELD_DEGREES,
    colours=list(COLOUR_OF),
)
_BODIES = {kind: PondBody(grams=grams, half_size=size) for kind, (grams, size) in BODIES.items()}


def position_view(position: PondPosition) -> PondPositionView:
    """What the page draws of a position."""
    rules, stock, move, roll = position.rules, position.stock, position.move, position.roll
    playing = position.awaits == "player"
    may_lift = {pose.piece for pose in liftable(position)} if playing else set()
    in_hand = move.piece if move.put is None else None
    return PondPositionView(
        disc=_DISC,
        bodies=_BODIES,
        pieces=[_on_disc(pose, liftable=pose.piece in may_lift) for pose in position.poses],
        tilt=position.tilt or _likely_tilt(position),
        sliding_tilt=FULL_TILT,
        piles=[dict(zip(ANIMALS, pile, strict=True)) for pile in stock.piles],
        drops=list(stock.drops),
        drops_to_end=None if rules.variant == "no-drops" else rules.drops_to_end,
        umbrellas=list(stock.umbrellas),
        needed=position.needed if rules.together else None,
        clearing=stock.clearing,
        dice=PondDice(animal=roll.animal, colour=roll.colour) if roll else None,
        task=move.task if playing else None,
        in_hand=_piece(in_hand) if in_hand else None,
        fields=list(move.fields) if in_hand else [],
        landing=_landing(move.piece, move.put) if move.piece and move.put else None,
    )


def shown(before: PondPosition, event: Event, after: PondPosition) -> PondShown:
    """What the page needs to animate and announce an event."""
    lacking = before.roll.animal if isinstance(event, End) and before.roll else None
    begins: Literal["clearing", "placing"] | None = None
    if after.stock.clearing != before.stock.clearing:
        begins = "clearing" if after.stock.clearing else "placing"
    return PondShown(
        pieces=[_piece(name) for name in _moved(before, event)],
        lacking=lacking,
        drop=after.stock.drops != before.stock.drops,
        umbrella=after.stock.umbrellas != before.stock.umbrellas,
        begins=begins,
    )


def _likely_tilt(position: PondPosition) -> tuple[float, float]:
    """For a rest that gives no tilt. The heights are left out, since a record may hold any."""
    return tilt_of(moment_of(position.poses)._replace(z=0), position.rules.stiffness)


def _moved(before: PondPosition, event: Event) -> tuple[str, ...]:
    if isinstance(event, Put) and before.move.piece:
        return (before.move.piece,)
    if isinstance(event, Lift):
        return (event.piece,)
    return event.fell if isinstance(event, Rest) else ()


def _piece(name: str) -> PondPiece:
    return PondPiece(name=name, kind=KIND_OF[name])


def _landing(name: str, put: Put) -> PondLanding:
    return PondLanding(**_piece(name), x=put.x, y=put.y, rush=put.rush)


def _on_disc(pose: Pose, *, liftable: bool) -> PondStanding:
    return PondStanding(
        **_piece(pose.piece),
        pose=[pose.x, pose.y, pose.z, *pose.facing],
        field=None if pose.field == IN_POND else pose.field,
        liftable=liftable,
    )


_TYPES = Types(AnyEvent, RefusalCode, HintCode, LessonCode, EndingCode, WarningCode, UnreadableCode)
VIEW = View(position_view, PondPositionView, shown, PondShown, PondFrames, _TYPES)

"""Wobbly Pond as the page is told of it: everything for which it would otherwise need a rule."""

from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from splashbox.core.events import End, Event
from splashbox.core.parts.view import Types, View
from splashbox.pond.bots.hints import HintCode
from splashbox.pond.material.disc import (
    COLOUR_OF,
    DISC_RADIUS,
    FIELD_DEGREES,
    FIELDS_OF,
    FURTHEST_AIM,
    IN_POND,
    POND_RADIUS,
    Colour,
    ColourFace,
    field_toward,
    spots_on,
)
from splashbox.pond.material.events import LIFTS, AnyEvent, Lift, Put, Rest
from splashbox.pond.material.house_rules import UnreadableCode, WarningCode
from splashbox.pond.material.pieces import ANIMALS, BODIES, KIND_OF, Animal, Kind, Pose
from splashbox.pond.material.statics import FULL_TILT, moment_of, tilt_of
from splashbox.pond.page.tutorial import LessonCode
from splashbox.pond.physics.frames import PondFrames
from splashbox.pond.physics.layout import carried, lay_out
from splashbox.pond.rules.moves import fields_after_lift, liftable
from splashbox.pond.rules.position import PondPosition
from splashbox.pond.rules.refusals import RefusalCode, why_not
from splashbox.pond.rules.state import EndingCode, Task

ReasonCode = Literal["drops", "animals", "together", "nearly", "try-again"]
MissCode = Literal["splash", "pond", "leans"]

_NEARLY = 3
"""A team is nearly there when no more than this many animals are missing."""


class PondDisc(TypedDict):
    """The disc's geometry, in millimetres and degrees."""

    radius: float
    pond_radius: float
    furthest_aim: float
    """A piece that is put further from the centre may topple over the rim by itself."""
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


class PondPlacedPiece(PondPiece):
    """A piece on the disc."""

    pose: list[float]
    """As in a `rest`: x, y, z and the quaternion w, x, y, z, in the disc's frame."""
    field: int | None
    """None in the pond."""


class PondLanding(PondPlacedPiece):
    """A piece that has been put, where it is let go. The disc has not yet come to rest."""

    rush: float


class PondOpenField(TypedDict):
    """A field on which the piece in hand may be put."""

    number: int
    spots: list[list[tuple[float, float]]]
    """The points that a player with switches can choose, ring by ring from the pond outward."""


class PondOffer(PondPlacedPiece):
    """A piece that may be lifted."""

    carries: list[Kind]
    """The pieces that lie or lean on it, from the lowest up."""
    goes_to: list[int]
    """The fields on which it must then be put back. Empty if it leaves the disc."""


class PondDice(TypedDict):
    """The faces of the two dice."""

    animal: Kind
    colour: ColourFace


class PondGoal(TypedDict):
    """A puzzle's goal, and how the disc stands to it. Loads are shares of `sliding_tilt`."""

    most_load: float | None
    """None if it is enough that nothing falls."""
    load: float
    miss: MissCode | None
    """Why the puzzle was missed, once it is."""


class PondPositionView(TypedDict):
    """A position of Wobbly Pond."""

    disc: PondDisc
    bodies: dict[Kind, PondBody]
    pieces: list[PondPlacedPiece]
    tilt: tuple[float, float]
    """It points downhill, and its length is the slope in degrees."""
    lowest_colour: Colour
    """The colour toward which the disc leans."""
    sliding_tilt: float
    """The slope at which pieces slide."""
    pile: dict[Animal, int]
    """What the player on turn takes animals from: the supply, or their own hand."""
    hands: list[dict[Animal, int]] | None
    """Each seat's animals, in a game that has no supply and no drops."""
    drops: list[int]
    drops_to_end: int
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
    fields: list[PondOpenField]
    """Where that piece may go."""
    open_colour: ColourFace | None
    """The face of the colour die that stands for exactly those fields, if one does."""
    offers: list[PondOffer]
    why_not: dict[str, RefusalCode]
    """Why a tap chooses nothing: on the "pond", the "meadow", the "lake", or a piece by name."""
    landing: PondLanding | None
    reason: ReasonCode | None
    """Once the game is over, why the winners won or how near the team came."""
    goal: NotRequired[PondGoal]
    """Only in a puzzle."""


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
    nearly_there: bool
    """Whether a team now needs only a few more animals."""


_DISC = PondDisc(
    radius=DISC_RADIUS,
    pond_radius=POND_RADIUS,
    furthest_aim=FURTHEST_AIM,
    field_degrees=FIELD_DEGREES,
    colours=list(COLOUR_OF),
)
_BODIES = {kind: PondBody(grams=grams, half_size=size) for kind, (grams, size) in BODIES.items()}
_FACE_OF = {fields: face for face, fields in FIELDS_OF.items()}
_PUTS_ON = {"pond": Put(0, 0), "meadow": Put(FURTHEST_AIM, 0), "lake": Put(2 * DISC_RADIUS, 0)}


def position_view(position: PondPosition) -> PondPositionView:
    """What the page draws of a position."""
    rules, stock, move, roll = position.rules, position.stock, position.move, position.roll
    playing = position.awaits == "player"
    in_hand = move.piece if move.put is None else None
    fields = move.fields if in_hand else ()
    offers = _offers(position) if playing else []
    tilt = position.tilt or _likely_tilt(position)
    return PondPositionView(
        disc=_DISC,
        bodies=_BODIES,
        pieces=[_placed(pose) for pose in position.poses],
        tilt=tilt,
        lowest_colour=COLOUR_OF[field_toward(*tilt)],
        sliding_tilt=FULL_TILT,
        pile=_by_animal(position.pile),
        hands=list(map(_by_animal, stock.piles)) if rules.variant == "no-drops" else None,
        drops=list(stock.drops),
        drops_to_end=rules.drops_to_end,
        umbrellas=list(stock.umbrellas),
        needed=position.needed if rules.together else None,
        clearing=stock.clearing,
        dice=PondDice(animal=roll.animal, colour=roll.colour) if roll else None,
        task=move.task if playing else None,
        in_hand=_piece(in_hand) if in_hand else None,
        fields=[PondOpenField(number=n, spots=list(map(list, spots_on(n)))) for n in fields],
        open_colour=_FACE_OF.get(fields),
        offers=offers,
        why_not=_why_not(position, offers) if playing else {},
        landing=_landing(position, move.put) if move.put else None,
        reason=_reason(position),
    )


def shown(before: PondPosition, event: Event, after: PondPosition) -> PondShown:
    """What the page needs to animate and announce an event."""
    lacking = before.roll.animal if isinstance(event, End) and before.roll else None
    begins: Literal["clearing", "placing"] | None = None
    if after.awaits and after.stock.clearing != before.stock.clearing:
        begins = "clearing" if after.stock.clearing else "placing"
    return PondShown(
        pieces=[_piece(name) for name in _moved(before, event)],
        lacking=lacking,
        drop=after.stock.drops != before.stock.drops,
        umbrella=after.stock.umbrellas != before.stock.umbrellas,
        begins=begins,
        nearly_there=_is_nearly_there(after),
    )


def _offers(position: PondPosition) -> list[PondOffer]:
    poses = liftable(position)
    above = carried(position.poses) if poses else {}
    return [
        PondOffer(
            **_placed(pose),
            carries=[KIND_OF[piece] for piece in above[pose.piece]],
            goes_to=list(fields_after_lift(position, pose)),
        )
        for pose in poses
    ]


def _why_not(position: PondPosition, offers: list[PondOffer]) -> dict[str, RefusalCode]:
    """The refusal of each kind of miss. On the meadow, a miss is a tap beside the open fields."""
    misses: dict[str, Event] = dict(_PUTS_ON)
    if offers:
        staying = {pose.piece for pose in position.poses} - {offer["name"] for offer in offers}
        misses |= {piece: LIFTS[piece] for piece in sorted(staying)}
    return {key: cast(RefusalCode, why_not(position, miss).code) for key, miss in misses.items()}


def _reason(position: PondPosition) -> ReasonCode | None:
    if position.outcome is None:
        return None
    if not position.rules.together:
        return "animals" if position.rules.variant == "no-drops" else "drops"
    if position.outcome.winners:
        return "together"
    return "nearly" if _is_nearly_there(position) else "try-again"


def _is_nearly_there(position: PondPosition) -> bool:
    return position.rules.together and 0 < position.needed <= _NEARLY


def _likely_tilt(position: PondPosition) -> tuple[float, float]:
    """For a rest that gives no tilt. The heights are left out, since a record may hold any."""
    return tilt_of(moment_of(position.poses)._replace(z=0), position.rules.stiffness)


def _moved(before: PondPosition, event: Event) -> tuple[str, ...]:
    if isinstance(event, Put) and before.move.piece:
        return (before.move.piece,)
    if isinstance(event, Lift):
        return (event.piece,)
    return event.fell if isinstance(event, Rest) else ()


def _by_animal(pile: tuple[int, ...]) -> dict[Animal, int]:
    return dict(zip(ANIMALS, pile, strict=True))


def _piece(name: str) -> PondPiece:
    return PondPiece(name=name, kind=KIND_OF[name])


def _placed(pose: Pose) -> PondPlacedPiece:
    return PondPlacedPiece(
        **_piece(pose.piece),
        pose=[pose.x, pose.y, pose.z, *pose.facing],
        field=None if pose.field == IN_POND else pose.field,
    )


def _landing(position: PondPosition, put: Put) -> PondLanding:
    return PondLanding(**_placed(lay_out(position).poses[-1]), rush=put.rush)


_TYPES = Types(AnyEvent, RefusalCode, HintCode, LessonCode, EndingCode, WarningCode, UnreadableCode)
VIEW = View(position_view, PondPositionView, shown, PondShown, PondFrames, _TYPES)

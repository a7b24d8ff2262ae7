"""Wobbly Pond as the page draws it: everything for which it would otherwise need a rule."""

from typing import Literal

from splashbox.core.events import End, Event
from splashbox.core.parts.view import Types, View
from splashbox.pond.disc import COLOUR_OF, DISC_RADIUS, FIELD_DEGREES, IN_POND, POND_RADIUS
from splashbox.pond.event_shapes import AnyEvent
from splashbox.pond.events import Lift, Put, Rest
from splashbox.pond.frames import PondFrames
from splashbox.pond.hints import HintCode
from splashbox.pond.house_rules import UnreadableCode, WarningCode
from splashbox.pond.pieces import ANIMALS, BODIES, KIND_OF, Pose
from splashbox.pond.position import PondPosition
from splashbox.pond.refusals import RefusalCode
from splashbox.pond.rules import liftable
from splashbox.pond.state import EndingCode
from splashbox.pond.statics import FULL_TILT, moment_of, tilt_of
from splashbox.pond.tutorial import LessonCode
from splashbox.pond.view_shapes import (
    PondBody,
    PondDice,
    PondDisc,
    PondLanding,
    PondPiece,
    PondPositionView,
    PondShown,
    PondStanding,
)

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

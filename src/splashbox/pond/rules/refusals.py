"""The words for a refusal. They are only asked for after `moves` has said no."""

from typing import Literal

from splashbox.core.events import Event, LastRound
from splashbox.core.position import why_no_last_round
from splashbox.core.refusals import SHARED_REFUSALS, Illegal, Refusals, SharedRefusalCode
from splashbox.pond.material.disc import IN_POND, OFF_DISC, field_at
from splashbox.pond.material.events import Lift, Put, Rest
from splashbox.pond.material.pieces import KIND_OF
from splashbox.pond.rules.moves import miscounted, misplaced, moving_pieces
from splashbox.pond.rules.state import PondState

RefusalCode = Literal[
    SharedRefusalCode,
    "rest-first",
    "no-rest-due",
    "put-first",
    "lift-first",
    "nothing-to-do",
    "no-point",
    "point-in-pond",
    "point-off-disc",
    "wrong-field",
    "not-on-disc",
    "rescue-first",
    "wrong-animal",
    "wrong-piece",
    "rest-miscounts",
    "rest-off-disc",
    "rest-in-pond",
]

REFUSALS = Refusals[RefusalCode](
    {
        "rest-first": "the disc must come to rest first",
        "no-rest-due": "nothing has moved, so no rest is due",
        "put-first": "the {kind} must be put on the disc",
        "lift-first": "a piece must be lifted off the disc",
        "nothing-to-do": "there is no {kind} to move, so the turn can only end",
        "no-point": "a put needs a point: choose its x and y on one of the fields",
        "point-in-pond": "that point is in the pond",
        "point-off-disc": "that point is not on the disc",
        "wrong-field": "that point is on field {field}, but the {kind} must go on {fields}",
        "not-on-disc": "{piece} is not on the disc",
        "rescue-first": "a piece in the pond must be lifted, and {piece} is not in it",
        "wrong-animal": "the {kind} must be lifted, not {piece}",
        "wrong-piece": "a {kind} stands on the rolled colour, so {piece} must stay",
        "rest-miscounts": "a rest must name each piece of the disc once, but {piece} {fault}",
        "rest-off-disc": "{piece} cannot rest beyond the disc's edge",
        "rest-in-pond": "after a fall nothing stays in the pond, but {piece} does",
    }
)
REFUSALS.update(SHARED_REFUSALS.items())
_illegal = REFUSALS.illegal


def why_not(position: PondState, event: Event) -> Illegal:
    """The refusal of an event that the rules do not allow."""
    if position.awaits is None:
        return _illegal("game-over")
    if position.awaits == "rest":
        return _why_not_rest(position, event) if isinstance(event, Rest) else _illegal("rest-first")
    if isinstance(event, LastRound):
        return why_no_last_round(position)
    if event.do == "rest":
        return _illegal("no-rest-due")
    if position.awaits == "roll":
        return _illegal("roll-first")
    if event.do == "roll":
        return _illegal("no-roll-due")

    task, piece, fields, _ = position.move
    rolled = position.roll.animal if position.roll else None
    if piece:
        kind = KIND_OF[piece]
        return (
            _why_not_put(event, kind, fields)
            if event.do == "put"
            else _illegal("put-first", kind=kind)
        )
    if task == "pass":
        return _illegal("nothing-to-do", kind=rolled)
    if not isinstance(event, Lift):
        return _illegal("lift-first")
    if all(pose.piece != event.piece for pose in position.poses):
        return _illegal("not-on-disc", piece=event.piece)
    if task == "rescue":
        return _illegal("rescue-first", piece=event.piece)
    wanted = "dragonfly" if task == "fly" else rolled
    code: RefusalCode = "wrong-piece" if KIND_OF[event.piece] == wanted else "wrong-animal"
    return _illegal(code, kind=wanted, piece=event.piece)


def _why_not_put(event: Event, kind: str, fields: tuple[int, ...]) -> Illegal:
    if not isinstance(event, Put):
        return _illegal("no-point")
    field = field_at(event.x, event.y)
    if field in (IN_POND, OFF_DISC):
        return _illegal("point-in-pond" if field == IN_POND else "point-off-disc")
    *others, last = fields
    allowed = f"field {', '.join(map(str, others))} or {last}"
    return _illegal("wrong-field", field=field, kind=kind, fields=allowed)


def _why_not_rest(position: PondState, rest: Rest) -> Illegal:
    if piece := miscounted(position, rest):
        if piece not in moving_pieces(position):
            fault = "was not on it"
        else:
            fault = "is named twice" if piece in rest.pieces else "is missing"
        return _illegal("rest-miscounts", piece=piece, fault=fault)
    pose = misplaced(rest)
    assert pose is not None
    return _illegal("rest-off-disc" if pose.field == OFF_DISC else "rest-in-pond", piece=pose.piece)

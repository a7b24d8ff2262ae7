"""What each event does. An `after_` function gives the next position, or None to refuse."""

from splashbox.core.events import End, LastRound
from splashbox.core.position import can_call_last_round, current_round
from splashbox.pond.disc import ALL_FIELDS, FIELDS_OF, IN_POND, field_at, next_fields
from splashbox.pond.endings import end_at_last_drop, end_turn
from splashbox.pond.events import Lift, Put, Rest, Roll
from splashbox.pond.pieces import DRAGONFLY
from splashbox.pond.rules import first_task, liftable, miscounted, misplaced, next_piece
from splashbox.pond.speed import build
from splashbox.pond.state import Move, S
from splashbox.pond.stock import after_splash, piling

DRAGONFLY_ANYWHERE = Move("put-back", DRAGONFLY, ALL_FIELDS)


def after_roll(position: S, roll: Roll) -> S | None:
    """The dice give the player a task."""
    if position.awaits != "roll":
        return None
    task = first_task(position, roll)
    if task == "place":
        piece = next_piece(roll.animal, position.poses)
        move = build(Move, (task, piece, FIELDS_OF[roll.colour], None))
    else:
        move = Move(task)
    return position.changed(turns=position.turns + 1, awaits="player", roll=roll, move=move)


def after_put(position: S, put: Put) -> S | None:
    """A piece goes on one of the move's fields. Only now does an animal leave its pile."""
    task, piece, fields, _ = position.move
    if position.awaits != "player" or not piece or field_at(put.x, put.y) not in fields:
        return None
    stock = position.stock
    if task == "place":
        stock = piling(stock, position.turn, (piece,), -1)
    return position.changed(stock, awaits="rest", move=build(Move, (task, piece, fields, put)))


def after_lift(position: S, lift: Lift) -> S | None:
    """A cleared animal goes to the supply. Any other piece is held, to be put back."""
    lifted = next((pose for pose in liftable(position) if pose.piece == lift.piece), None)
    if position.awaits != "player" or lifted is None:
        return None
    stock, move = position.stock, position.move
    if move.task == "clear":
        stock = piling(stock, position.turn, (lifted.piece,), +1)
    elif move.task == "travel":
        move = Move("put-back", lifted.piece, next_fields(lifted.field, position.rules.direction))
    elif move.task == "fly":
        move = Move("put-back", lifted.piece, tuple(f for f in ALL_FIELDS if f != lifted.field))
    else:
        move = Move("put-back", lifted.piece, position.fields)
    poses = tuple([pose for pose in position.poses if pose is not lifted])
    return position.changed(stock=stock, poses=poses, awaits="rest", move=move)


def after_rest(position: S, rest: Rest) -> S | None:
    """In this order: a splash, a held piece, a piece in the pond, or else the next turn."""
    if position.awaits != "rest" or miscounted(position, rest) or misplaced(rest):
        return None
    poses, tilt, held = rest.poses, rest.tilt, position.held
    if rest.fell:
        return _splash(position, rest, (*rest.fell, held) if held else rest.fell)
    if held:
        return position.changed(poses=poses, tilt=tilt, awaits="player")
    for pose in poses:
        if pose.field == IN_POND:
            return position.changed(poses=poses, tilt=tilt, awaits="player", move=Move("rescue"))
    return end_turn(position, poses, tilt)


def _splash(position: S, rest: Rest, lost: tuple[str, ...]) -> S:
    stock = after_splash(position, lost)
    position = end_at_last_drop(position.changed(stock, rest.poses, rest.tilt, awaits="player"))
    if not position.awaits:
        return position
    if DRAGONFLY in lost:
        return position.changed(move=DRAGONFLY_ANYWHERE)
    return end_turn(position, rest.poses, rest.tilt)


def after_end(position: S, _end: End) -> S | None:
    """Only a player who lacks the rolled animal may pass."""
    passing = position.awaits == "player" and position.move.task == "pass"
    return end_turn(position, position.poses, position.tilt) if passing else None


def after_last_round(position: S, _call: LastRound) -> S | None:
    """The current round becomes the last."""
    if not can_call_last_round(position):
        return None
    return position._replace(last_round=current_round(position))

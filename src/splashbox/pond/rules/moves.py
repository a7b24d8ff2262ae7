"""The rules of Wobbly Pond: what is allowed, what each event does, and how the game ends.

An `after_` function that takes an event gives the next position, or None to refuse the event.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from splashbox.core.events import END, End, Event, LastRound
from splashbox.core.house_rules import by_seat
from splashbox.core.position import adding, can_call_last_round, current_round, turns_left
from splashbox.pond.material.disc import (
    ALL_FIELDS,
    FIELDS_OF,
    IN_POND,
    OFF_DISC,
    field_at,
    next_fields,
)
from splashbox.pond.material.events import LIFTS, AnyPut, Lift, Put, Rest, Roll
from splashbox.pond.material.house_rules import PondRules
from splashbox.pond.material.pieces import ANIMALS, DRAGONFLY, KIND_OF, NAMES, Animal, Pose, build
from splashbox.pond.rules.state import NO_MOVE, EndingCode, Move, PondState, S, Stock, Task

DRAGONFLY_ANYWHERE = Move("put-back", DRAGONFLY, ALL_FIELDS)
_EARLIER_PUTS = 12  # How many a position remembers, besides the latest.
_any_put = cache(AnyPut)


# What is allowed.


def first_task(position: PondState, roll: Roll) -> Task:
    """What a roll asks of the player."""
    if roll.colour == "smiley" and position.rules.variant != "classic" and position.poses:
        return "fly" if position.rules.variant == "dragonfly" else "travel"
    if position.stock.clearing:
        on_disc = any(KIND_OF[pose.piece] == roll.animal for pose in position.poses)
        return "clear" if on_disc else "pass"
    return "place" if position.pile[ANIMALS.index(roll.animal)] else "pass"


def _next_piece(animal: Animal, poses: Sequence[Pose]) -> str:
    """The lowest-numbered piece of a kind that is not on the disc."""
    on_disc = [pose.piece for pose in poses]
    for piece in NAMES[animal]:
        if piece not in on_disc:
            break
    return piece


def liftable(position: PondState) -> Sequence[Pose]:
    """The pieces from which the player's task lets them lift one."""
    task, poses = position.move.task, position.poses
    if task == "clear" and position.roll:
        fields = position.fields
        rolled = [pose for pose in poses if KIND_OF[pose.piece] == position.roll.animal]
        return [pose for pose in rolled if pose.field in fields] or rolled
    if task == "rescue":
        return [pose for pose in poses if pose.field == IN_POND]
    if task == "fly":
        return [pose for pose in poses if pose.piece == DRAGONFLY]
    return poses if task == "travel" else ()


def fields_after_lift(position: PondState, lifted: Pose) -> tuple[int, ...]:
    """Where a piece must be put back once it is lifted. One that is cleared away goes nowhere."""
    task = position.move.task
    if task == "travel":
        return next_fields(lifted.field, position.rules.direction)
    if task == "fly":
        return tuple(field for field in ALL_FIELDS if field != lifted.field)
    return position.fields if task == "rescue" else ()


def legal(position: PondState) -> tuple[Event, ...]:
    """What the awaited player may do. All puts are one `AnyPut`."""
    if position.awaits != "player":
        return ()
    if position.move.piece:
        return (_any_put(position.move.fields),)
    return tuple([LIFTS[pose.piece] for pose in liftable(position)]) or (END,)


def moving_pieces(position: PondState) -> list[str]:
    """The pieces that the awaited rest must account for."""
    move, pieces = position.move, [pose.piece for pose in position.poses]
    if move.put and move.piece:
        pieces.append(move.piece)
    return pieces


def miscounted(position: PondState, rest: Rest) -> str | None:
    """A piece that the rest invents, leaves out or names twice, if there is one."""
    named, moving = rest.pieces, moving_pieces(position)
    if named == moving or sorted(named) == sorted(moving):
        return None
    return next(piece for piece in named + moving if named.count(piece) != moving.count(piece))


def misplaced(rest: Rest) -> Pose | None:
    """A pose beyond the rim, or in the pond although something fell, if there is one."""
    for pose in rest.poses:
        if pose.field == OFF_DISC or (pose.field == IN_POND and rest.fell):
            return pose
    return None


# What each event does.


def after_roll(position: S, roll: Roll) -> S | None:
    """The dice give the player a task."""
    if position.awaits != "roll":
        return None
    task = first_task(position, roll)
    if task == "place":
        piece = _next_piece(roll.animal, position.poses)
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
        stock = _piling(stock, position.turn, (piece,), -1)
    move = build(Move, (task, piece, fields, put))
    recent = (*position.recent_puts[-_EARLIER_PUTS:], (position.tilt, move))
    return position.changed(stock, awaits="rest", move=move, recent_puts=recent)


def after_lift(position: S, lift: Lift) -> S | None:
    """A cleared animal goes to the supply. Any other piece is held, to be put back."""
    lifted = next((pose for pose in liftable(position) if pose.piece == lift.piece), None)
    if position.awaits != "player" or lifted is None:
        return None
    stock, move = position.stock, position.move
    if move.task == "clear":
        stock = _piling(stock, position.turn, (lifted.piece,), +1)
    else:
        move = Move("put-back", lifted.piece, fields_after_lift(position, lifted))
    poses = tuple([pose for pose in position.poses if pose is not lifted])
    return position.changed(stock=stock, poses=poses, awaits="rest", move=move)


def after_rest(position: S, rest: Rest) -> S | None:
    """A splash is dealt with first, then a held piece, then one in the pond. Else the turn ends."""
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
    return _end_turn(position, poses, tilt)


def _splash(position: S, rest: Rest, lost: tuple[str, ...]) -> S:
    stock = after_splash(position, lost)
    position = _end_at_last_drop(position.changed(stock, rest.poses, rest.tilt, awaits="player"))
    if not position.awaits:
        return position
    if DRAGONFLY in lost:
        return position.changed(move=DRAGONFLY_ANYWHERE)
    return _end_turn(position, rest.poses, rest.tilt)


def after_end(position: S, _end: End) -> S | None:
    """Only a player who lacks the rolled animal may pass."""
    passing = position.awaits == "player" and position.move.task == "pass"
    return _end_turn(position, position.poses, position.tilt) if passing else None


def after_last_round(position: S, _call: LastRound) -> S | None:
    """The current round becomes the last."""
    if not can_call_last_round(position):
        return None
    return position._replace(last_round=current_round(position))


# The supply or the hands, the drops and the umbrellas.


def first_stock(rules: PondRules, players: int) -> Stock:
    """The one supply, or in `no-drops` a hand for each seat, dealt in full rounds."""
    piles: list[tuple[int, ...]] = [rules.animals]
    if rules.variant == "no-drops":
        dealt = rules.animals_in_order[: sum(rules.animals) // players * players]
        piles = [tuple(map(dealt[seat::players].count, ANIMALS)) for seat in range(players)]
    return Stock(tuple(piles), (0,) * players, by_seat(rules.umbrellas, players))


def _piling(stock: Stock, seat: int, pieces: Iterable[str], more: int) -> Stock:
    """The stock after these animals each leave (-1) or join (+1) the pile that this seat uses."""
    piles = [*stock.piles]
    index = seat % len(piles)
    pile = [*piles[index]]
    for piece in pieces:
        pile[ANIMALS.index(KIND_OF[piece])] += more
    piles[index] = tuple(pile)
    return build(Stock, (tuple(piles), *stock[1:]))


def after_splash(position: PondState, lost: Iterable[str]) -> Stock:
    """The lost animals go to the player's pile, and the player loses an umbrella or gets a drop.

    In `no-drops` there is no drop, and an umbrella sends the lost animals out of the game.
    """
    stock, seat = position.stock, position.turn
    no_drops = position.rules.variant == "no-drops"
    # Only a turn's first fall counts, and none does before the first roll, when `turns` is 0.
    counts = stock.splashed_at != position.turns
    sheltered = counts and stock.umbrellas[seat] > 0
    if not (no_drops and sheltered):
        stock = _piling(stock, seat, [piece for piece in lost if piece != DRAGONFLY], +1)
    return Stock(
        stock.piles,
        drops=adding(stock.drops, seat, counts and not sheltered and not no_drops),
        umbrellas=adding(stock.umbrellas, seat, -sheltered),
        clearing=False,
        splashed_at=position.turns,
    )


# How a turn ends, and how the game does.


def _end_at_last_drop(position: S) -> S:
    """The position after a splash, ended if the player, or the team, has had its last drop."""
    rules, drops = position.rules, position.stock.drops
    if rules.together:
        return _over(position, "last-drop") if sum(drops) >= rules.drops_to_end else position
    if drops[position.turn] >= rules.drops_to_end:
        return _printed_ending(position, "last-drop")
    return position


def _end_turn(position: S, poses: tuple[Pose, ...], tilt: tuple[float, float] | None) -> S:
    """The turn ends with the disc as given. The game ends too, or else the next seat rolls."""
    stock, pile = position.stock, position.pile
    if not any(pile):
        if position.rules.together:
            position = _over(position, "all-aboard")
        elif position.rules.variant == "no-drops":
            position = _printed_ending(position, "empty-hand")
        else:
            stock = stock._replace(clearing=True)
    elif stock.clearing and pile == position.rules.animals:
        stock = stock._replace(clearing=False)
    if position.last_round and position.awaits and turns_left(position) == 0:
        position = _over(position, position.ending or "last-round")
    if not position.awaits:
        return position.changed(poses=poses, tilt=tilt, roll=None)
    # After setting out the dragonfly no roll has been made, so seat 0 is still on turn.
    turn = position.turns % len(stock.drops)
    return position.changed(stock, poses, tilt, turn, awaits="roll", roll=None, move=NO_MOVE)


def _printed_ending(position: S, ending: EndingCode) -> S:
    """The game ends at once, as the printed rules say. With `finish_round`, the round goes on."""
    if position.rules.finish_round:
        return position._replace(last_round=current_round(position), ending=ending)
    return _over(position, ending)


def _over(position: S, ending: EndingCode) -> S:
    return position._replace(awaits=None, move=NO_MOVE, ending=ending)

"""A moment in a game of Wobbly Pond."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from splashbox.core.events import END, End, Event
from splashbox.core.position import Outcome, adding, seats_with
from splashbox.pond import picture
from splashbox.pond.disc import ALL_FIELDS, FIELDS_OF, IN_POND, field_at, next_fields
from splashbox.pond.events import LIFTS, AnyPut, Lift, Put, Rest, Roll, read_event
from splashbox.pond.pieces import ANIMALS, DRAGONFLY, KIND_OF
from splashbox.pond.refusals import check_rest, why_not
from splashbox.pond.rules import deal, first_task, liftable, next_piece

if TYPE_CHECKING:
    from collections.abc import Mapping

    from splashbox.pond.house_rules import PondRules
    from splashbox.pond.pieces import Pose

_make = tuple.__new__  # Builds a named tuple in a third of the time that calling its class takes.

Awaits = Literal["player", "roll", "rest"]

Task = Literal["place", "put-back", "clear", "travel", "fly", "rescue", "pass"]
"""What the player has to do.

- Put: `place` the rolled animal, or `put-back` the held piece.
- Lift: to `clear` an animal away, to let one `travel`, to let the dragonfly `fly`, or to `rescue`
  a piece from the pond.
- Or `pass`, for want of the rolled animal.
"""


class Stock(NamedTuple):
    """What outlasts a turn, apart from the disc."""

    piles: tuple[tuple[int, ...], ...]
    """How many of each of `ANIMALS` are off the disc: in the one supply, or in each hand."""
    drops: tuple[int, ...]
    clearing: bool = False
    splashed_at: int = 0
    """The value of `turns` at the latest fall. Equal to `turns`, it bars another drop."""


class Move(NamedTuple):
    """What the player is about to do, or has done while the disc is still moving."""

    task: Task
    piece: str | None = None
    """The piece to put: the next from the pile, or the held one."""
    fields: tuple[int, ...] = ()
    """Where that piece may go."""
    put: Put | None = None
    """Where it was put, while the rest is awaited. None after a lift."""


class PondPosition(NamedTuple):
    """An immutable position. See `splashbox.Position` for what all games share."""

    rules: PondRules
    stock: Stock
    poses: tuple[Pose, ...] = ()
    """The pieces as they last came to rest, without one that was lifted since."""
    tilt: tuple[float, float] | None = (0.0, 0.0)
    """As the last rest gave it, if it did."""
    turn: int = 0
    turns: int = 0
    awaits: Awaits | None = "roll"
    roll: Roll | None = None
    """This turn's dice."""
    move: Move = Move("pass")

    @classmethod
    def first(cls, rules: PondRules, players: int) -> PondPosition:
        """The empty disc."""
        position = cls(rules, Stock(deal(rules, players), (0,) * players))
        if rules.variant == "dragonfly":
            return position._replace(awaits="player", move=_DRAGONFLY_ANYWHERE)
        return position

    @property
    def game(self) -> str:
        """The game's name."""
        return "pond"

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self.stock.drops)

    @property
    def fields(self) -> tuple[int, ...]:
        """The turn's fields."""
        return FIELDS_OF[self.roll.colour] if self.roll else ALL_FIELDS

    @property
    def pile(self) -> tuple[int, ...]:
        """What the player takes animals from: the supply, or their own hand."""
        piles = self.stock.piles
        return piles[self.turn % len(piles)]

    @property
    def held(self) -> str | None:
        """The piece in the player's fingers."""
        task, piece, _, put = self.move
        return piece if task == "put-back" and put is None else None

    @property
    def last_round(self) -> int | None:
        """The round after which the game ends."""
        return None

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's drops, or in `no-drops` the animals in its hand. Fewer is better."""
        piles, drops, _, _ = self.stock
        return tuple(map(sum, piles)) if self.rules.variant == "no-drops" else drops

    @property
    def outcome(self) -> Outcome | None:
        """The lowest score wins."""
        if self.awaits:
            return None
        reason = "empty-hand" if self.rules.variant == "no-drops" else "last-drop"
        return Outcome(seats_with(min(self.scores), self.scores), reason)

    def legal(self) -> tuple[Event, ...]:
        """What the awaited player may do. All puts are one `AnyPut`."""
        if self.awaits != "player":
            return ()
        if self.move.piece:
            return (AnyPut(self.move.fields),)
        return tuple([LIFTS[pose.piece] for pose in liftable(self)]) or (END,)

    def apply(self, event: Event | Mapping[str, Any]) -> PondPosition:
        """The position after an event. Raises `Illegal` or `Unreadable`, and changes nothing."""
        awaits = self.awaits
        if type(event) is Roll:
            if awaits == "roll":
                return _after_roll(self, event)
        elif type(event) is Put:
            if awaits == "player" and field_at(event.x, event.y) in self.move.fields:
                return _after_put(self, event)
        elif type(event) is Rest:
            if awaits == "rest":
                check_rest(self, event)
                return _after_rest(self, event)
        elif type(event) is Lift:
            for pose in liftable(self) if awaits == "player" else ():
                if pose.piece == event.piece:
                    return _after_lift(self, pose)
        elif type(event) is End:
            if awaits == "player" and self.move.task == "pass":
                return _after_turn(self, self.stock, self.poses, self.tilt)
        elif type(event) is not AnyPut:
            return self.apply(read_event(event.to_json() if isinstance(event, Event) else event))
        raise why_not(self, event)

    def __deepcopy__(self, _memo: object) -> PondPosition:
        return self

    def __repr__(self) -> str:
        return picture.as_text(self)

    def _repr_svg_(self) -> str:
        return picture.sketch(self).as_svg()


_NOTHING = Move("pass")
_DRAGONFLY_ANYWHERE = Move("put-back", DRAGONFLY, ALL_FIELDS)


def _after_roll(position: PondPosition, roll: Roll) -> PondPosition:
    rules, stock, poses, tilt, turn, turns, _, _, _ = position
    task = first_task(position, roll)
    if task == "place":
        move = _make(Move, (task, next_piece(roll.animal, poses), FIELDS_OF[roll.colour], None))
    else:
        move = Move(task)
    return _make(PondPosition, (rules, stock, poses, tilt, turn, turns + 1, "player", roll, move))


def _after_put(position: PondPosition, put: Put) -> PondPosition:
    rules, stock, poses, tilt, turn, turns, _, roll, (task, piece, fields, _) = position
    if task == "place" and piece:
        stock = _piling(stock, turn, piece, -1)
    move = _make(Move, (task, piece, fields, put))
    return _make(PondPosition, (rules, stock, poses, tilt, turn, turns, "rest", roll, move))


def _after_lift(position: PondPosition, lifted: Pose) -> PondPosition:
    rules, stock, poses, tilt, turn, turns, _, roll, move = position
    poses = tuple([pose for pose in poses if pose is not lifted])
    if move.task == "clear":
        stock = _piling(stock, turn, lifted.piece, +1)
    elif move.task == "travel":
        move = Move("put-back", lifted.piece, next_fields(lifted.field, rules.direction))
    elif move.task == "fly":
        move = Move("put-back", lifted.piece, tuple(f for f in ALL_FIELDS if f != lifted.field))
    else:
        move = Move("put-back", lifted.piece, position.fields)
    return _make(PondPosition, (rules, stock, poses, tilt, turn, turns, "rest", roll, move))


def _after_rest(position: PondPosition, rest: Rest) -> PondPosition:
    """In this order: a splash, a held piece, a piece in the pond, or else the next turn."""
    rules, stock, _, _, turn, turns, _, roll, move = position
    poses, tilt, held = rest.poses, rest.tilt, position.held
    awaits: Awaits | None = "player"
    if rest.fell:
        lost = (*rest.fell, held) if held else rest.fell
        stock = _after_splash(position, lost)
        if stock.drops[turn] >= rules.drops_to_end:
            awaits, move = None, _NOTHING
        elif DRAGONFLY in lost:
            move = _DRAGONFLY_ANYWHERE
        else:
            return _after_turn(position, stock, poses, tilt)
    elif not held:
        if IN_POND not in [pose.field for pose in poses]:
            return _after_turn(position, stock, poses, tilt)
        move = Move("rescue")
    return _make(PondPosition, (rules, stock, poses, tilt, turn, turns, awaits, roll, move))


def _after_splash(position: PondPosition, lost: tuple[str, ...]) -> Stock:
    stock, turn, turns = position.stock, position.turn, position.turns
    for piece in lost:
        if piece != DRAGONFLY:
            stock = _piling(stock, turn, piece, +1)
    # At most one drop a turn, and none before the first roll, when both counts are 0.
    wet = stock.splashed_at != turns and position.rules.variant != "no-drops"
    return Stock(stock.piles, adding(stock.drops, turn, wet), clearing=False, splashed_at=turns)


def _after_turn(
    position: PondPosition,
    stock: Stock,
    poses: tuple[Pose, ...],
    tilt: tuple[float, float] | None,
) -> PondPosition:
    rules, _, _, _, turn, turns, _, _, _ = position
    pile = stock.piles[turn % len(stock.piles)]
    awaits: Awaits | None = "roll"
    if not any(pile):
        if rules.variant == "no-drops":
            awaits = None
        else:
            stock = stock._replace(clearing=True)
    elif stock.clearing and pile == rules.animals:
        stock = stock._replace(clearing=False)
    if awaits and turns:  # After setting out the dragonfly, seat 0 still has its roll.
        turn = (turn + 1) % len(stock.drops)
    return _make(PondPosition, (rules, stock, poses, tilt, turn, turns, awaits, None, _NOTHING))


def _piling(stock: Stock, seat: int, piece: str, more: int) -> Stock:
    """The stock after an animal leaves or joins the pile that this seat uses."""
    piles, drops, clearing, splashed_at = stock
    index = seat % len(piles)
    pile = adding(piles[index], ANIMALS.index(KIND_OF[piece]), more)
    return _make(Stock, ((*piles[:index], pile, *piles[index + 1 :]), drops, clearing, splashed_at))

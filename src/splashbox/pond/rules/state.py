"""Everything that there is to know at one moment of a game."""

from types import EllipsisType
from typing import Literal, NamedTuple, Self, TypeVar

from splashbox.core.position import Outcome, seats_with
from splashbox.pond.material.disc import ALL_FIELDS, FIELDS_OF
from splashbox.pond.material.events import Put, Roll
from splashbox.pond.material.house_rules import PondRules
from splashbox.pond.material.pieces import DRAGONFLY, Pose, build

Piles = tuple[tuple[int, ...], ...]
Awaits = Literal["player", "roll", "rest"]
EndingCode = Literal["last-drop", "empty-hand", "last-round", "all-aboard"]
Task = Literal["place", "put-back", "clear", "travel", "fly", "rescue", "pass"]
"""What the player has to do.

- Put: `place` the rolled animal, or `put-back` the held piece.
- Lift: to `clear` an animal away, to let one `travel`, to let the dragonfly `fly`, or to `rescue`
  a piece from the pond.
- Or `pass`, for want of the rolled animal.
"""


class Stock(NamedTuple):
    """What outlasts a turn, apart from the disc."""

    piles: Piles
    """How many of each of `ANIMALS` are off the disc: in the one supply, or in each hand."""
    drops: tuple[int, ...]
    umbrellas: tuple[int, ...]
    clearing: bool = False
    splashed_at: int = 0
    """The value of `turns` at the latest fall."""


class Move(NamedTuple):
    """What the player is about to do, or has done while the disc is still moving."""

    task: Task
    piece: str | None = None
    """The piece to put: the next from the pile, or the held one."""
    fields: tuple[int, ...] = ()
    """Where that piece may go."""
    put: Put | None = None
    """Where it was put, while the rest is awaited. None after a lift."""


NO_MOVE = Move("pass")

PastPut = tuple[tuple[float, float] | None, Move]
"""The tilt that the disc had, and the put that was then made."""


class PondState(NamedTuple):
    """The data of a position. See `splashbox.Position` for the members that all games share."""

    rules: PondRules
    stock: Stock
    poses: tuple[Pose, ...] = ()
    """The pieces as they last came to rest, without one that was lifted since."""
    tilt: tuple[float, float] | None = (0.0, 0.0)
    """The tilt of the last rest, or None if the record left it out."""
    turn: int = 0
    turns: int = 0
    awaits: Awaits | None = "roll"
    roll: Roll | None = None
    """This turn's dice."""
    move: Move = NO_MOVE
    recent_puts: tuple[PastPut, ...] = ()
    """No rule reads them. The win chances judge by them how careful the players are."""
    last_round: int | None = None
    ending: EndingCode | None = None
    """Why the game is over, or why this round is being finished."""

    def changed(
        self,
        stock: Stock | EllipsisType = ...,
        poses: tuple[Pose, ...] | EllipsisType = ...,
        tilt: tuple[float, float] | EllipsisType | None = ...,
        turn: int | EllipsisType = ...,
        turns: int | EllipsisType = ...,
        awaits: Awaits | EllipsisType | None = ...,
        roll: Roll | EllipsisType | None = ...,
        move: Move | EllipsisType = ...,
        recent_puts: tuple[PastPut, ...] | EllipsisType = ...,
    ) -> Self:
        """`_replace` for what changes in every turn. It is several times faster."""
        values = (
            self.rules,
            self.stock if stock is ... else stock,
            self.poses if poses is ... else poses,
            self.tilt if tilt is ... else tilt,
            self.turn if turn is ... else turn,
            self.turns if turns is ... else turns,
            self.awaits if awaits is ... else awaits,
            self.roll if roll is ... else roll,
            self.move if move is ... else move,
            self.recent_puts if recent_puts is ... else recent_puts,
            self.last_round,
            self.ending,
        )
        return build(type(self), values)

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
        move = self.move
        return move.piece if move.task == "put-back" and move.put is None else None

    @property
    def needed(self) -> int:
        """How many animals of the pile have yet to go on the disc, counting a held one."""
        return sum(self.pile) + (self.held not in (None, DRAGONFLY))

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's drops, or in `no-drops` the animals in its hand. Fewer is better."""
        stock = self.stock
        return tuple(map(sum, stock.piles)) if self.rules.variant == "no-drops" else stock.drops

    @property
    def outcome(self) -> Outcome | None:
        """The lowest score wins. A team wins only if every animal is on the disc."""
        if self.awaits or not self.ending:
            return None
        if not self.rules.together:
            return Outcome(seats_with(min(self.scores), self.scores), self.ending)
        everyone = tuple(range(self.players))
        return Outcome(everyone if self.ending == "all-aboard" else (), self.ending)


S = TypeVar("S", bound=PondState)
"""The rules give back the same kind of position as they are given."""

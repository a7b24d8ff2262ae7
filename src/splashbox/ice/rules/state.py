"""The facts of one moment on the ice, and what can be counted from them."""

from dataclasses import dataclass, field
from typing import Literal

from splashbox.core.house_rules import by_seat
from splashbox.core.position import Outcome
from splashbox.ice.material.board import Holes
from splashbox.ice.material.dice import BluePicture, WhitePicture
from splashbox.ice.material.events import Roll
from splashbox.ice.material.house_rules import IceRules
from splashbox.ice.material.setup import Setup

Awaits = Literal["player", "roll", "catch"]
Task = Literal["start", WhitePicture]
EndingCode = Literal["full-tub", "all-floes-hacked", "empty-sea", "last-round"]


@dataclass(slots=True, unsafe_hash=True, repr=False)
class State:
    """The sea, the fish, the figures and the turn."""

    setup: Setup
    small_left: int
    """The small fish under the ice."""
    big_left: int
    small: tuple[int, ...]
    """The small fish in each seat's tub, with its head start."""
    big: tuple[int, ...]

    hacked: Holes = 0
    """The holes that are open or frozen."""
    frozen: Holes = 0
    emptied: Holes = 0
    thawed: Holes = 0
    """All holes of the thawed floes."""
    broken: Holes = 0
    """All holes of the floes that have a hacked hole."""
    hacked_at: int = 0
    """The value of `turns` at the latest hack. The bots tell a stalled game by it."""

    figures: tuple[Holes, ...] = ()
    """The hole of each seat that has started."""
    taken: Holes = 0
    """The holes of all the figures."""

    turn: int = 0
    turns: int = 0
    awaits: Awaits | None = "player"
    dice: Roll | None = field(default=None, compare=False)
    """The latest roll. No rule reads it: the page shows it."""
    action: Task = "start"
    """What the pips pay for: the white die's picture, or "start" before the first roll."""
    pips: int = 1
    weather: BluePicture = "calm"
    """The blue die's picture, until the turn's change is made."""
    rod: Holes = 0
    """The hole being fished, while a catch is awaited."""
    last_round: int | None = None
    ending: EndingCode | None = None
    """Why the game is over, or which ending made this round the last."""
    outcome: Outcome | None = None

    @property
    def game(self) -> str:
        """The game's name."""
        return "ice"

    @property
    def rules(self) -> IceRules:
        """The house rules in force."""
        return self.setup.rules

    @property
    def players(self) -> int:
        """The number of seats."""
        return self.setup.players

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points."""
        points, big = self.setup.rules.big_points, self.big
        return tuple([small + points * big[seat] for seat, small in enumerate(self.small)])

    def draft(self) -> "State":
        """A copy that may be changed. Naming each field is several times as fast as a loop."""
        draft: State = _Blank()
        draft.setup = self.setup
        draft.small_left = self.small_left
        draft.big_left = self.big_left
        draft.small = self.small
        draft.big = self.big
        draft.hacked = self.hacked
        draft.frozen = self.frozen
        draft.emptied = self.emptied
        draft.thawed = self.thawed
        draft.broken = self.broken
        draft.hacked_at = self.hacked_at
        draft.figures = self.figures
        draft.taken = self.taken
        draft.turn = self.turn
        draft.turns = self.turns
        draft.awaits = self.awaits
        draft.dice = self.dice
        draft.action = self.action
        draft.pips = self.pips
        draft.weather = self.weather
        draft.rod = self.rod
        draft.last_round = self.last_round
        draft.ending = self.ending
        draft.outcome = self.outcome
        return draft


class _Blank(State):
    """A state with no fact set yet."""

    __slots__ = ()
    __init__ = object.__init__


def untouched(setup: Setup) -> State:
    """The sea before the first figure is put on it."""
    rules, players = setup.rules, setup.players
    return State(
        setup,
        small_left=rules.small_fish,
        big_left=rules.big_fish,
        small=by_seat(rules.head_start, players),
        big=(0,) * players,
        last_round=rules.rounds or None,
    )


def fresh_holes(state: State) -> Holes:
    """The open holes that nobody has fished."""
    return state.hacked & ~(state.frozen | state.emptied)


def whole_ice(state: State) -> Holes:
    """The holes that nobody has hacked."""
    return state.setup.board.all ^ state.hacked


def fish_needed(state: State, seat: int) -> int:
    """The fish that a seat's tub lacks. Players on one side share a tub."""
    if state.setup.rules.together:
        return max(state.setup.goal - sum(state.small) - sum(state.big), 0)
    return max(state.setup.goal - state.small[seat] - state.big[seat], 0)


def floes_left(state: State) -> int:
    """The floes that nobody has hacked."""
    board = state.setup.board
    return board.count_floes(board.all ^ state.broken)


def drops_left(state: State) -> int:
    """The drops that lie on no floe."""
    return state.setup.rules.drops - state.setup.board.count_floes(state.thawed)


def crystals_left(state: State) -> int:
    """The crystals that lie on no hole."""
    return state.setup.rules.crystals - state.frozen.bit_count()


def unfished_holes(state: State) -> int:
    """How many holes may still have fish under them. Each fish is under any one of them."""
    return (state.setup.board.all ^ state.emptied).bit_count()


def empty_floes(state: State) -> Holes:
    """All holes of the floes on which no figure stands."""
    board = state.setup.board
    empty = board.all
    for figure in state.figures:
        empty ^= empty & board.floe_of[figure]
    return empty

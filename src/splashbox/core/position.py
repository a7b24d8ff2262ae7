"""What a position of any game offers. Everything else in Splashbox stands on this."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, Final, NamedTuple, Protocol, Self

from splashbox.core.events import Event, Json
from splashbox.core.house_rules import HouseRules
from splashbox.core.refusals import SHARED_REFUSALS, Illegal

MAX_EVENTS = 10_000
"""A game need not end. The lab and the environments call it unfinished after this many events."""

PLAYER: Final = "player"
ROLL: Final = "roll"
"""What every game awaits: a player's choice, and the dice that begin a turn."""


class Outcome(NamedTuple):
    """How a game ended: the winning seats, ascending, and a stable code for the reason.

    Players who lose together leave `winners` empty.
    """

    winners: tuple[int, ...]
    reason: str


class State(Protocol):
    """An immutable moment of a game, as its rules and pictures see it. Nothing in it is hidden."""

    @property
    def game(self) -> str:
        """The game's name: "ice" or "pond"."""

    @property
    def rules(self) -> HouseRules:
        """The house rules in force."""

    @property
    def players(self) -> int:
        """The number of seats."""

    @property
    def turn(self) -> int:
        """The seat whose turn it is, also while nature is awaited, or that played last."""

    @property
    def awaits(self) -> str | None:
        """Who acts next: the "player", or nature by name. None when the game is over."""

    @property
    def turns(self) -> int:
        """How often the dice have been rolled."""

    @property
    def last_round(self) -> int | None:
        """The number of the round after which the game ends, if one is set."""

    @property
    def scores(self) -> tuple[int, ...]:
        """One number a seat."""

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, once the game is over."""


class Position(State, Protocol):
    """A moment of a game that can be played on."""

    @property
    def view(self) -> Any:
        """The board for a bot to read, in a type of the game's own."""

    def legal(self) -> Sequence[Event]:
        """What the awaited player may do. Empty unless a player is awaited."""

    def apply(self, event: Event | Mapping[str, Any]) -> Self:
        """The position after an event, or its JSON form. Raises `Illegal` or `Unreadable`."""


def current_round(position: State) -> int:
    """The round of the awaited roll, or else of the latest one. It is 1 before the first."""
    rolls = position.turns + (position.awaits == ROLL)
    return max(rolls - 1, 0) // position.players + 1


def status(position: State) -> Json:
    """The part of the summary that costs nothing to work out."""
    outcome = position.outcome
    return {
        "over": outcome is not None,
        "winners": list(outcome.winners) if outcome else [],
        "turn": None if outcome else position.turn,
        "awaits": position.awaits,
        "scores": list(position.scores),
    }


def summary(position: Position) -> Json:
    """The position as `splashbox replay --json` and the server describe it."""
    return status(position) | {
        "legal": [event.to_json() for event in position.legal()],
        "round": current_round(position),
        "last_round": position.last_round,
    }


def win_shares(position: State) -> tuple[float, ...]:
    """Each seat's share of the win: split among the winners, or among all while there are none.

    Players on one side each have the whole win or none of it, and half while it is undecided.
    """
    outcome, seats = position.outcome, range(position.players)
    if position.rules.together:
        return (float(bool(outcome.winners)) if outcome else 0.5,) * position.players
    winners = outcome.winners if outcome else seats
    return tuple([(seat in winners) / len(winners) for seat in seats])


def seats_with(score: int, scores: Sequence[int]) -> tuple[int, ...]:
    """The seats that have this score."""
    return tuple(seat for seat, theirs in enumerate(scores) if theirs == score)


def adding(counts: tuple[int, ...], index: int, more: int) -> tuple[int, ...]:
    """The counts, with one of them changed by `more`."""
    changed = [*counts]
    changed[index] += more
    return tuple(changed)


def headline(position: State) -> str:
    """One line on whom the game waits for, or who won, and the scores."""
    if outcome := position.outcome:
        seats = " and ".join(f"seat {seat}" for seat in outcome.winners)
        state = f"{seats or 'nobody'} won ({outcome.reason})"
    else:
        awaited = "to play" if position.awaits == PLAYER else f"awaits the {position.awaits}"
        state = f"seat {position.turn} {awaited}"
    return f"{state}; scores {', '.join(map(str, position.scores))}"


def can_call_last_round(position: State) -> bool:
    """Whether the event `last-round` is allowed. It makes the current round the last."""
    return (
        position.awaits in (PLAYER, ROLL)
        and position.turns > 0
        and current_round(position) != position.last_round
    )


def why_no_last_round(position: State) -> Illegal:
    """The refusal of that event while a player or a roll is awaited."""
    return SHARED_REFUSALS.illegal("last-round-already" if position.turns else "no-round-yet")


def next_whole_round(position: State) -> int:
    """The first round in which no seat has rolled yet."""
    return ceil(position.turns / position.players) + 1


def turns_left(position: State) -> int | None:
    """How many turns may still begin, if a last round is set. At 0 this turn is the game's last."""
    last = position.last_round
    return None if last is None else last * position.players - position.turns

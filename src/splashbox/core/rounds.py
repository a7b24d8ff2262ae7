"""The last round, as all games have it. A round is one turn of each seat, from seat 0."""

from math import ceil

from splashbox.core.position import PLAYER, ROLL, State, current_round
from splashbox.core.refusals import SHARED_REASONS, Illegal


def can_call_last_round(position: State) -> bool:
    """Whether the event `last-round` is allowed. It makes the current round the last."""
    return (
        position.awaits in (PLAYER, ROLL)
        and position.turns > 0
        and current_round(position) != position.last_round
    )


def why_no_last_round(position: State) -> Illegal:
    """The refusal of that event while a player or a roll is awaited."""
    return SHARED_REASONS.illegal("last-round-already" if position.turns else "no-round-yet")


def next_whole_round(position: State) -> int:
    """The first round in which no seat has rolled yet."""
    return ceil(position.turns / position.players) + 1


def turns_left(position: State) -> int | None:
    """How many turns may still begin, if a last round is set. At 0 this turn is the game's last."""
    last = position.last_round
    return None if last is None else last * position.players - position.turns

"""The last round, as all games have it. A round is one turn of each seat, from seat 0."""

from splashbox.core.position import State, current_round
from splashbox.core.refusals import SHARED_REASONS


def call_last_round(position: State) -> int:
    """The round that the event `last-round` makes the last, while a player or a roll is awaited."""
    if not position.turns:
        raise SHARED_REASONS.illegal("no-round-yet")
    current = current_round(position)
    if current == position.last_round:
        raise SHARED_REASONS.illegal("last-round-already")
    return current


def turns_left(position: State) -> int | None:
    """How many turns may still begin, if a last round is set. At 0 this turn is the game's last."""
    last = position.last_round
    return None if last is None else last * position.players - position.turns

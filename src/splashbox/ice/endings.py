"""When a game on the ice ends, and who has won."""

from splashbox.core.position import Outcome, current_round, seats_with, turns_left
from splashbox.ice.state import EndingCode, State


def fish_needed(state: State, seat: int) -> int:
    """The fish that a seat's tub lacks. Players on one side share a tub."""
    if state.setup.rules.together:
        return max(state.setup.goal - sum(state.small) - sum(state.big), 0)
    return max(state.setup.goal - state.small[seat] - state.big[seat], 0)


def floes_left(state: State) -> int:
    """The floes that nobody has hacked."""
    board = state.setup.board
    return board.count_floes(board.all ^ state.broken)


def after_hack(state: State) -> None:
    """Hacking the last floe is an ending, except for players on one side."""
    if state.broken == state.setup.board.all and not state.rules.together:
        _meet(state, "all-floes-hacked")


def after_catch(state: State) -> None:
    """A full tub is an ending, and an empty sea always stops the game at once."""
    if not fish_needed(state, state.turn):
        _meet(state, "full-tub")
    if state.awaits and not state.small_left and not state.big_left:
        _stop(state, "empty-sea")


def after_turn(state: State) -> None:
    """The game is over when the last seat has played in the last round."""
    if state.last_round and turns_left(state) == 0:
        _stop(state, state.ending or "last-round")


def _meet(state: State, ending: EndingCode) -> None:
    """A printed ending stops the game, or with `finish_round` makes this round the last."""
    if state.rules.finish_round and not state.rules.together:
        state.last_round, state.ending = current_round(state), state.ending or ending
    else:
        _stop(state, ending)


def _stop(state: State, ending: EndingCode) -> None:
    """Most points wins, whoever ended the game. Together, all win by a full tub, or nobody does."""
    if state.rules.together:
        winners = tuple(range(state.players)) if ending == "full-tub" else ()
    else:
        winners = seats_with(max(state.scores), state.scores)
    state.awaits, state.ending, state.outcome = None, ending, Outcome(winners, ending)

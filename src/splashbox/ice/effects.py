"""What each event does to a draft of the next position. The event is known to be allowed."""

from splashbox.core.position import adding
from splashbox.ice import endings
from splashbox.ice.board import Holes
from splashbox.ice.events import Catch, Roll, Verb
from splashbox.ice.state import State


def roll(state: State, dice: Roll) -> None:
    """Begin a turn."""
    state.action, state.pips, state.weather = state.setup.worth[dice.white, dice.blue]
    state.turns += 1
    state.awaits = "player"


def act(state: State, verb: Verb, place: Holes) -> None:
    """Do something at a hole or a floe, for a pip or for the turn's change of weather."""
    match verb:
        case "step":
            figures = [*state.figures]
            state.taken ^= figures[state.turn] | place
            figures[state.turn] = place
            state.figures = tuple(figures)
            state.pips -= 1
        case "hack":
            state.hacked |= place
            state.broken |= state.setup.board.floe_of[place]
            state.hacked_at = state.turns
            state.pips -= 1
            endings.after_hack(state)
        case "fish":
            state.awaits, state.rod = "catch", place
            state.pips -= 1
        case "freeze" | "reopen":
            state.frozen ^= place
            state.weather = "calm"
        case "thaw" | "refreeze":
            state.thawed ^= place
            state.weather = "calm"
        case "start":
            state.figures += (place,)
            state.taken |= place
            state.turn = len(state.figures) % state.players
            if not state.turn:
                state.awaits, state.pips = "roll", 0


def catch(state: State, fish: Catch) -> None:
    """Empty the rod's hole into the player's tub."""
    state.emptied |= state.rod
    state.awaits, state.rod = "player", 0
    if fish.small:
        state.small_left -= fish.small
        state.small = adding(state.small, state.turn, fish.small)
    if fish.big:
        state.big_left -= fish.big
        state.big = adding(state.big, state.turn, fish.big)
    if fish.small or fish.big:
        endings.after_catch(state)


def end(state: State) -> None:
    """Pass the turn on, unless it was the game's last."""
    state.awaits, state.pips, state.weather = "roll", 0, "calm"
    endings.after_turn(state)
    if state.awaits:
        state.turn = (state.turn + 1) % state.setup.players

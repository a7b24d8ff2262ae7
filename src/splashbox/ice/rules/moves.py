"""The rules of Ice Fishing: what is allowed, what each event does, and how the game ends.

`holes ^ holes & others` is the holes without the others. It is faster than `holes & ~others`.
"""

from collections.abc import Callable

from splashbox.core.position import Outcome, adding, current_round, seats_with, turns_left
from splashbox.ice.material.board import Holes
from splashbox.ice.material.dice import BluePicture
from splashbox.ice.material.events import Action, Catch, Roll, Verb
from splashbox.ice.rules.state import (
    EndingCode,
    State,
    Task,
    crystals_left,
    drops_left,
    empty_floes,
    fish_needed,
)

# What is allowed. For each verb, that is the set of holes at which it may be done.

PAID_VERBS: dict[Task, tuple[Verb, ...]] = {
    "start": ("start",),
    "move": ("step",),
    "hack": ("hack",),
    "fish": ("fish",),
    "any": ("step", "hack", "fish"),
}
"""What a pip pays for, by the picture on the white die."""

WEATHER_VERBS: dict[BluePicture, tuple[Verb, ...]] = {
    "calm": (),
    "drop": ("thaw", "refreeze"),
    "crystal": ("freeze", "reopen"),
}
"""The changes that the picture on the blue die offers."""


def offered(state: State) -> tuple[Verb, ...]:
    """The verbs that the dice offer the player now."""
    if state.awaits != "player":
        return ()
    if not state.pips:
        return WEATHER_VERBS[state.weather]
    return PAID_VERBS[state.action] + WEATHER_VERBS[state.weather]


def obstacles(state: State) -> Holes:
    """Where no figure may step: on a figure, or on a thawed floe."""
    return state.taken | state.thawed


def steps(state: State) -> Holes:
    """Touching holes that are no obstacle."""
    touching = state.setup.board.touching[state.figures[state.turn]]
    return touching ^ touching & obstacles(state)


def hacks(state: State) -> Holes:
    """Touching whole holes with no figure."""
    touching = state.setup.board.touching[state.figures[state.turn]]
    return touching ^ touching & (state.taken | state.hacked)


def casts(state: State) -> Holes:
    """Open holes within reach on which no other figure stands."""
    mine = state.figures[state.turn]
    reached = state.setup.reach[mine] & (state.hacked ^ state.frozen)
    return reached ^ reached & (state.taken ^ mine)


def thaws(state: State) -> Holes:
    """Floes that are not thawed and have no figure, while a drop is left."""
    return empty_floes(state) & ~state.thawed if drops_left(state) else 0


def freezes(state: State) -> Holes:
    """Open holes anywhere, while a crystal is left."""
    return state.hacked ^ state.frozen if crystals_left(state) else 0


TARGETS: dict[Verb, Callable[[State], Holes]] = {
    "start": empty_floes,
    "step": steps,
    "hack": hacks,
    "fish": casts,
    "thaw": thaws,
    "refreeze": lambda state: state.thawed,
    "freeze": freezes,
    "reopen": lambda state: state.frozen,
}


def most_to_catch(state: State) -> tuple[int, int]:
    """The most small and big fish that can be under the rod: none in an emptied hole."""
    return (0, 0) if state.rod & state.emptied else (state.small_left, state.big_left)


def may_act(state: State, action: Action) -> Holes:
    """The holes of an action's place if it is allowed, and otherwise none."""
    verb = action.do
    if verb not in offered(state):
        return 0
    return state.setup.places[verb].get(action.place, 0) & TARGETS[verb](state)


def may_end(state: State) -> bool:
    """A turn may end after the roll, unless a change of weather is due and possible."""
    if state.weather != "calm":
        make, undo = WEATHER_VERBS[state.weather]
        if TARGETS[undo](state) or TARGETS[make](state):
            return False
    return state.awaits == "player" and state.turns > 0


def may_roll(state: State, roll: Roll) -> bool:
    """Whether a roll is due, and the dice have these faces."""
    return state.awaits == "roll" and (roll.white, roll.blue) in state.setup.worth


def may_catch(state: State, catch: Catch) -> bool:
    """Whether a catch is due, and so many fish can be under the rod."""
    small, big = most_to_catch(state)
    return state.awaits == "catch" and 0 <= catch.small <= small and 0 <= catch.big <= big


# What each event does to a draft of the next position. The event is known to be allowed.


def roll(state: State, dice: Roll) -> None:
    """Begin a turn."""
    state.action, state.pips, state.weather = state.setup.worth[dice.white, dice.blue]
    state.dice = dice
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
            _after_hack(state)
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
        _after_catch(state)


def end(state: State) -> None:
    """Pass the turn on, unless it was the game's last."""
    state.awaits, state.pips, state.weather = "roll", 0, "calm"
    _after_turn(state)
    if state.awaits:
        state.turn = (state.turn + 1) % state.setup.players


# How the game ends, and who has won.


def _after_hack(state: State) -> None:
    """Hacking the last floe is an ending, except for players on one side."""
    if state.broken == state.setup.board.all and not state.rules.together:
        _stop_or_finish_round(state, "all-floes-hacked")


def _after_catch(state: State) -> None:
    """A full tub is an ending, and an empty sea always stops the game at once."""
    if not fish_needed(state, state.turn):
        _stop_or_finish_round(state, "full-tub")
    if state.awaits and not state.small_left and not state.big_left:
        _stop(state, "empty-sea")


def _after_turn(state: State) -> None:
    """The game is over when the last seat has played in the last round."""
    if state.last_round and turns_left(state) == 0:
        _stop(state, state.ending or "last-round")


def _stop_or_finish_round(state: State, ending: EndingCode) -> None:
    """Stop the game at once, or with `finish_round` make this round the last."""
    if state.rules.finish_round and not state.rules.together:
        state.last_round, state.ending = current_round(state), state.ending or ending
    else:
        _stop(state, ending)


def _stop(state: State, ending: EndingCode) -> None:
    """The most points win. Players on one side all win if their tub is full, and else all lose."""
    if state.rules.together:
        winners = tuple(range(state.players)) if ending == "full-tub" else ()
    else:
        winners = seats_with(max(state.scores), state.scores)
    state.awaits, state.ending, state.outcome = None, ending, Outcome(winners, ending)

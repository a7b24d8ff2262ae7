"""What is allowed on the ice. For each verb, that is the set of holes at which it may be done.

`holes ^ holes & others` is the holes without the others. It is faster than `holes & ~others`.
"""

from collections.abc import Callable

from splashbox.ice.board import Holes
from splashbox.ice.dice import BluePicture
from splashbox.ice.events import Action, Catch, Roll, Verb
from splashbox.ice.state import State, Task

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


def empty_floes(state: State) -> Holes:
    """All holes of the floes on which no figure stands."""
    board = state.setup.board
    empty = board.all
    for figure in state.figures:
        empty ^= empty & board.floe_of[figure]
    return empty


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


def drops_left(state: State) -> int:
    """The drops that lie on no floe."""
    return state.setup.rules.drops - state.setup.board.count_floes(state.thawed)


def crystals_left(state: State) -> int:
    """The crystals that lie on no hole."""
    return state.setup.rules.crystals - state.frozen.bit_count()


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

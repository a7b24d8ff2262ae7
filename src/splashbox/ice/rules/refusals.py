"""Why an event is illegal, as a stable code and a sentence. `moves` decides whether it is."""

from typing import Literal

from splashbox.core.events import Event, LastRound
from splashbox.core.position import why_no_last_round
from splashbox.core.refusals import SHARED_REFUSALS, Illegal, Refusals, SharedRefusalCode
from splashbox.ice.material.board import Holes
from splashbox.ice.material.events import FLOE_VERBS, Action, Catch, Roll, Verb
from splashbox.ice.rules.moves import PAID_VERBS, offered
from splashbox.ice.rules.state import State, empty_floes, whole_ice

RefusalCode = Literal[
    SharedRefusalCode,
    "start-first",
    "already-started",
    "catch-first",
    "no-catch-due",
    "no-such-roll",
    "hole-emptied",
    "too-many-fish",
    "weather-first",
    "no-weather",
    "wrong-action",
    "no-pips",
    "no-such-hole",
    "no-such-floe",
    "floe-taken",
    "floe-thawed",
    "floe-not-thawed",
    "no-drop-left",
    "no-crystal-left",
    "hole-taken",
    "hole-too-far",
    "hole-out-of-reach",
    "hole-whole",
    "hole-hacked",
    "hole-frozen",
    "hole-not-frozen",
]

REFUSALS = Refusals[RefusalCode](
    {
        "start-first": "every figure must be put on the ice first",
        "already-started": "every figure is on the ice already",
        "catch-first": "the rod must come up first",
        "no-catch-due": "nobody is fishing, so no catch is due",
        "no-such-roll": "the dice of this game cannot show {faces}",
        "hole-emptied": "hole {hole} was emptied before, so its catch is 0 and 0",
        "too-many-fish": "only {small} small and {big} big fish are left under the ice",
        "weather-first": "the {weather} on the blue die must be used before the turn ends",
        "no-weather": "the blue die does not let you {verb} now",
        "wrong-action": "the white die shows {action}, so you cannot {verb}",
        "no-pips": "no pip is left",
        "no-such-hole": "there is no hole {hole}",
        "no-such-floe": "there is no floe {floe}",
        "floe-taken": "a figure stands on floe {floe}",
        "floe-thawed": "floe {floe} is thawed",
        "floe-not-thawed": "floe {floe} is not thawed",
        "no-drop-left": "no drop is left",
        "no-crystal-left": "no crystal is left",
        "hole-taken": "a figure stands on hole {hole}",
        "hole-too-far": "hole {hole} does not touch your figure's hole",
        "hole-out-of-reach": "your rod does not reach hole {hole}",
        "hole-whole": "hole {hole} has not been hacked",
        "hole-hacked": "hole {hole} is hacked already",
        "hole-frozen": "hole {hole} is frozen",
        "hole-not-frozen": "hole {hole} is not frozen",
    }
)
REFUSALS.update(SHARED_REFUSALS.items())


_illegal = REFUSALS.illegal


def why_not(state: State, event: Event) -> Illegal:
    """The refusal of an event that the rules do not allow."""
    if state.awaits is None:
        return _illegal("game-over")
    if isinstance(event, Catch):
        return _why_not_catch(state)
    if state.awaits == "catch":
        return _illegal("catch-first")
    if isinstance(event, LastRound):
        return why_no_last_round(state)
    if len(state.figures) < state.players and event.do != "start":
        return _illegal("start-first")
    if isinstance(event, Roll):
        faces = f'"{event.white}" ' + (f'and "{event.blue}"' if event.blue else "alone")
        due = state.awaits == "roll"
        return _illegal("no-such-roll", faces=faces) if due else _illegal("no-roll-due")
    if state.awaits == "roll":
        return _illegal("roll-first")
    if not isinstance(event, Action):
        return _illegal("weather-first", weather=state.weather)
    return (
        _why_not_there(state, event) if event.do in offered(state) else why_not_now(state, event.do)
    )


def refusals_by_hole(state: State, verb: Verb) -> dict[RefusalCode, Holes]:
    """The refusals of an offered verb. A hole that is no target gets the first set that has it."""
    board = state.setup.board
    anywhere, taken, thawed = board.all, state.taken, state.thawed
    match verb:
        case "start":
            return {"floe-taken": anywhere}
        case "step":
            return {"hole-taken": taken, "floe-thawed": thawed, "hole-too-far": anywhere}
        case "hack":
            far = anywhere ^ board.touching[state.figures[state.turn]]
            return {"hole-taken": taken, "hole-too-far": far, "hole-hacked": anywhere}
        case "fish":
            return {
                "hole-whole": whole_ice(state),
                "hole-frozen": state.frozen,
                "hole-taken": taken ^ state.figures[state.turn],
                "hole-out-of-reach": anywhere,
            }
        case "thaw":
            stood_on = anywhere ^ empty_floes(state)
            return {"floe-thawed": thawed, "floe-taken": stood_on, "no-drop-left": anywhere}
        case "refreeze":
            return {"floe-not-thawed": anywhere}
        case "freeze":
            whole = whole_ice(state)
            return {"hole-whole": whole, "hole-frozen": state.frozen, "no-crystal-left": anywhere}
        case "reopen":
            return {"hole-not-frozen": anywhere}


def _why_not_catch(state: State) -> Illegal:
    if state.awaits != "catch":
        return _illegal("no-catch-due")
    if state.rod & state.emptied:
        return _illegal("hole-emptied", hole=state.setup.board.name[state.rod])
    return _illegal("too-many-fish", small=state.small_left, big=state.big_left)


def why_not_now(state: State, verb: Verb) -> Illegal:
    """The refusal of a verb that the dice do not offer."""
    if verb in PAID_VERBS[state.action]:
        return _illegal("no-pips")
    if verb == "start":
        return _illegal("already-started")
    if verb in PAID_VERBS["any"]:
        return _illegal("wrong-action", action=state.action, verb=verb)
    return _illegal("no-weather", verb=verb)


def _why_not_there(state: State, event: Action) -> Illegal:
    verb = event.do
    place = state.setup.places[verb].get(event.place, 0)
    where = {"floe" if verb in FLOE_VERBS else "hole": event.place}
    if not place:
        return _illegal("no-such-floe" if verb in FLOE_VERBS else "no-such-hole", **where)
    where["floe"] = state.setup.board.letter[place & -place]
    code = next(code for code, holes in refusals_by_hole(state, verb).items() if place & holes)
    return _illegal(code, **where)

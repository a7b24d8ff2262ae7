"""Why an event is illegal. The rules decide that it is; this only finds the words."""

from splashbox.core.events import Event, LastRound
from splashbox.core.position import why_no_last_round
from splashbox.core.refusals import Illegal
from splashbox.ice.board import Holes
from splashbox.ice.events import FLOE_VERBS, Action, Catch, Roll, Verb
from splashbox.ice.overview import whole_ice
from splashbox.ice.reasons import REFUSALS, RefusalCode
from splashbox.ice.rules import PAID_VERBS, empty_floes, offered
from splashbox.ice.state import State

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
        _why_not_there(state, event)
        if event.do in offered(state)
        else _why_not_now(state, event.do)
    )


def hindrances(state: State, verb: Verb) -> dict[RefusalCode, Holes]:
    """Why an offered verb is refused at a hole that is no target: the first set that holds it."""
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


def _why_not_now(state: State, verb: Verb) -> Illegal:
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
    code = next(code for code, holes in hindrances(state, verb).items() if place & holes)
    return _illegal(code, **where)

"""Why an event is illegal. The rules decide that it is; this only finds the words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from splashbox.core.refusals import SHARED_REASONS, Illegal, Reasons
from splashbox.ice.events import FLOE_VERBS, Action, Catch, Roll
from splashbox.ice.rules import PAID_VERBS, WEATHER_VERBS, empty_floes

if TYPE_CHECKING:
    from splashbox.core.events import Event
    from splashbox.ice.position import IcePosition

REASONS = Reasons[str](
    SHARED_REASONS
    | {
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
_illegal = REASONS.illegal


def why_not(position: IcePosition, event: Event) -> Illegal:
    """The refusal of an event that the rules do not allow."""
    if position.awaits is None:
        return _illegal("game-over")
    if isinstance(event, Catch):
        return _why_not_catch(position)
    if position.awaits == "catch":
        return _illegal("catch-first")
    if len(position.figures) < position.players and event.do != "start":
        return _illegal("start-first")
    if isinstance(event, Roll):
        faces = f'"{event.white}" ' + (f'and "{event.blue}"' if event.blue else "alone")
        due = position.awaits == "roll"
        return _illegal("no-such-roll", faces=faces) if due else _illegal("no-roll-due")
    if position.awaits == "roll":
        return _illegal("roll-first")
    if isinstance(event, Action):
        return _why_not_verb(position, event.do) or _why_not_there(position, event)
    return _illegal("weather-first", weather=position.weather)


def _why_not_catch(position: IcePosition) -> Illegal:
    haul = position.haul
    if position.awaits != "catch":
        return _illegal("no-catch-due")
    if position.rod & haul.fished:
        return _illegal("hole-emptied", hole=position.setup.board.name[position.rod])
    return _illegal("too-many-fish", small=haul.small_left, big=haul.big_left)


def _why_not_verb(position: IcePosition, verb: str) -> Illegal | None:
    if verb in PAID_VERBS[position.action]:
        return None if position.pips else _illegal("no-pips")
    if verb in WEATHER_VERBS[position.weather]:
        return None
    if verb == "start":
        return _illegal("already-started")
    if verb in PAID_VERBS["any"]:
        return _illegal("wrong-action", action=position.action, verb=verb)
    return _illegal("no-weather", verb=verb)


def _why_not_there(position: IcePosition, event: Action) -> Illegal:
    board, sea, verb = position.setup.board, position.sea, event.do
    place = position.setup.places[verb].get(event.place, 0)
    if verb in FLOE_VERBS:
        where = {"floe": event.place}
    else:
        where = {"hole": event.place} | ({"floe": board.letter[place]} if place else {})
    if not place:
        return _illegal("no-such-floe" if verb in FLOE_VERBS else "no-such-hole", **where)

    taken, whole, everywhere = position.taken, ~sea.hacked, board.all
    mine = 0 if verb == "start" else position.figures[position.turn]
    far = ~board.touching.get(mine, 0)
    obstacles = {
        "start": {"floe-taken": everywhere},
        "step": {"hole-taken": taken, "floe-thawed": sea.thawed, "hole-too-far": everywhere},
        "hack": {"hole-taken": taken, "hole-too-far": far, "hole-hacked": everywhere},
        "fish": {
            "hole-whole": whole,
            "hole-frozen": sea.frozen,
            "hole-taken": taken - mine,
            "hole-out-of-reach": everywhere,
        },
        "thaw": {
            "floe-thawed": sea.thawed,
            "floe-taken": ~empty_floes(position),
            "no-drop-left": everywhere,
        },
        "refreeze": {"floe-not-thawed": everywhere},
        "freeze": {"hole-whole": whole, "hole-frozen": sea.frozen, "no-crystal-left": everywhere},
        "reopen": {"hole-not-frozen": everywhere},
    }
    return _illegal(next(code for code, holes in obstacles[verb].items() if place & holes), **where)

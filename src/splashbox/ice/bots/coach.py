"""Hints on the ice: the champion's move, and the reason for it in words for a child."""

from splashbox.core.bots import Advice, Coach
from splashbox.ice.board import Holes
from splashbox.ice.bots.champion import Champion
from splashbox.ice.bots.chances import win_chances
from splashbox.ice.bots.sight import fresh_holes, rivals_reach, surroundings, whole_ice
from splashbox.ice.bots.simple import options
from splashbox.ice.bots.turns import Plan
from splashbox.ice.events import Action
from splashbox.ice.position import IcePosition

REASONS = {
    "start": "Start here. There is lots of ice to hack.",
    "fish": "Fish here. Nobody has tried this hole yet.",
    "fish-first": "Fish here, before someone else does.",
    "hack-and-fish": "Hack here. Then you can fish in the new hole.",
    "hack-safe": "Hack here. Nobody else can reach this hole.",
    "hack": "Hack here, to have a new hole for later.",
    "hack-to-win": "Hack here. That ends the game, and you have the most points.",
    "walk-to-fish": "Go this way, to reach a hole that nobody has tried.",
    "walk-to-guard": "Go and stand on the new hole. Then only you can fish in it.",
    "walk-to-ice": "Go this way. There is more ice to hack.",
    "walk-to-rival": "Go this way. Then you can fish in the holes that the others hack.",
    "walk": "Go this way. It is a better place to wait.",
    "freeze-rival": "Freeze this hole, so that nobody else can fish in it.",
    "reopen": "Open this hole again. There may be fish in it.",
    "thaw-rival": "Melt this floe, so that the others must walk around it.",
    "refreeze": "Freeze this floe again, so that you can walk on it.",
    "weather": "The weather must change. Here it is not in your way.",
    "end-wait": "Stop here. Someone else could fish in a new hole before you.",
    "end": "You have done all that helps. End your turn.",
}


def hint(position: IcePosition) -> Advice[str]:
    """The champion's move, and why."""
    plan = Champion().plan(position)
    return Advice(plan.first, _reason(position, plan), {})


def _reason(position: IcePosition, plan: Plan) -> str:
    event = plan.first
    if not isinstance(event, Action):
        return "end-wait" if options(position, "hack", rivals_reach(position, 1)) else "end"
    place = position.setup.places[event.do][event.place]
    match event.do:
        case "start":
            return "start"
        case "fish":
            return "fish-first" if place & _exposed(position) else "fish"
        case "hack":
            return _why_hack(position, plan, place)
        case "step":
            return _why_walk(position, plan.after)
        case _:
            return _why_weather(position, event.do, place)


def _why_hack(position: IcePosition, plan: Plan, hole: Holes) -> str:
    outcome = position.apply(plan.first).outcome
    if outcome and position.turn in outcome.winners:
        return "hack-to-win"
    if hole & plan.after.haul.fished:
        return "hack-and-fish"
    return "hack" if hole & rivals_reach(position) else "hack-safe"


def _why_walk(position: IcePosition, after: IcePosition) -> str:
    seat = position.turn
    here, there = surroundings(position, seat), surroundings(after, seat)
    gained = there.rod[0] & ~here.rod[0]
    if fresh_holes(position) & gained:
        return "walk-to-fish"
    if after.figures[seat] & fresh_holes(position):
        return "walk-to-guard"
    whole = whole_ice(position)
    if (whole & there.pick[0]).bit_count() > (whole & here.pick[0]).bit_count():
        return "walk-to-ice"
    beside_rivals = position.setup.board.around(position.taken - position.figures[seat])
    return "walk-to-rival" if whole & beside_rivals & gained else "walk"


def _why_weather(position: IcePosition, verb: str, place: Holes) -> str:
    seat = position.turn
    unfished = place & ~position.haul.fished
    if verb == "freeze" and unfished & rivals_reach(position, 2):
        return "freeze-rival"
    if verb == "reopen" and unfished:
        return "reopen"
    if verb == "refreeze" and place & surroundings(position, seat).pick[1]:
        return "refreeze"
    rivals = (surroundings(position, rival) for rival in range(position.players) if rival != seat)
    if verb == "thaw" and any(place & rival.pick[1] for rival in rivals):
        return "thaw-rival"
    return "weather"


def _exposed(position: IcePosition) -> Holes:
    """What a rival's rod reaches, but for the hole that the player guards by standing on it."""
    return rivals_reach(position) & ~position.figures[position.turn]


COACH = Coach(hint, REASONS, win_chances)

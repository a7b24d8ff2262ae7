"""Hints on the ice: the champion's move, and the reason for it in words for a child."""

from splashbox.core.bots import Advice, Coach
from splashbox.ice.board import Holes
from splashbox.ice.bots.champion import Champion
from splashbox.ice.bots.chances import win_chances
from splashbox.ice.bots.sight import rivals_reach, surroundings
from splashbox.ice.bots.simple import options
from splashbox.ice.bots.turns import Plan
from splashbox.ice.events import Action, Verb
from splashbox.ice.hints import HINTS, HintCode
from splashbox.ice.overview import fresh_holes, whole_ice
from splashbox.ice.position import IcePosition


def hint(position: IcePosition) -> Advice[HintCode]:
    """The champion's move, and why."""
    plan = Champion().plan(position)
    return Advice(plan.first, _reason(position, plan), {})


def _reason(position: IcePosition, plan: Plan) -> HintCode:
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


def _why_hack(position: IcePosition, plan: Plan, hole: Holes) -> HintCode:
    outcome = position.apply(plan.first).outcome
    if outcome and position.turn in outcome.winners:
        return "hack-to-win"
    if hole & plan.after.emptied:
        return "hack-and-fish"
    return "hack" if hole & rivals_reach(position) else "hack-safe"


def _why_walk(position: IcePosition, after: IcePosition) -> HintCode:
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


def _why_weather(position: IcePosition, verb: Verb, place: Holes) -> HintCode:
    seat = position.turn
    unfished = place & ~position.emptied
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


COACH = Coach(hint, HINTS, win_chances)

"""Hints on the ice: the champion's move, and the reason for it in words for a child."""

from splashbox.core.parts.bots import Advice, Coach
from splashbox.core.position import current_round
from splashbox.ice.bots.champion import Champion
from splashbox.ice.bots.chances import win_chances
from splashbox.ice.bots.hints import HINTS, HintCode
from splashbox.ice.bots.sight import others_reach, surroundings
from splashbox.ice.bots.simple import options
from splashbox.ice.bots.turns import Plan
from splashbox.ice.material.board import Holes
from splashbox.ice.material.events import Action, Verb
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import fresh_holes, whole_ice


def hint(position: IcePosition) -> Advice[HintCode]:
    """The champion's move, and why."""
    plan = Champion().plan(position)
    return Advice(plan.first, _reason(position, plan), {})


def _reason(position: IcePosition, plan: Plan) -> HintCode:
    event = plan.first
    if not isinstance(event, Action):
        waits = not _is_last_turn(position) and options(position, "hack", _threatened(position, 1))
        return "end-wait" if waits else "end"
    place = position.setup.places[event.do][event.place]
    match event.do:
        case "start":
            return "start"
        case "fish":
            if _is_last_turn(position):
                return "fish-last"
            return "fish-first" if place & _exposed(position) else "fish"
        case "hack":
            return _why_hack(position, plan, place)
        case "step":
            return _why_walk(position, plan.after)
        case _:
            return _why_weather(position, event.do, place)


def _why_hack(position: IcePosition, plan: Plan, hole: Holes) -> HintCode:
    after = position.apply(plan.first)
    leads = position.scores[position.turn] == max(position.scores)
    if leads and after.ending and not position.ending:
        return "hack-to-finish" if after.awaits else "hack-to-win"
    if hole & plan.after.emptied:
        return "hack-and-fish"
    if position.rules.together:
        return "hack-for-friend" if hole & others_reach(position, 1) else "hack"
    return "hack" if hole & others_reach(position) else "hack-safe"


def _why_walk(position: IcePosition, after: IcePosition) -> HintCode:
    seat = position.turn
    here, there = surroundings(position, seat), surroundings(after, seat)
    gained = there.rod[0] & ~here.rod[0]
    if fresh_holes(position) & gained:
        return "walk-to-fish"
    if after.figures[seat] & fresh_holes(position) and not position.rules.together:
        return "walk-to-guard"
    whole = whole_ice(position)
    if (whole & there.pick[0]).bit_count() > (whole & here.pick[0]).bit_count():
        return "walk-to-ice"
    beside_rivals = position.setup.board.around(position.taken - position.figures[seat])
    if not whole & beside_rivals & gained:
        return "walk"
    return "walk-to-friend" if position.rules.together else "walk-to-rival"


def _why_weather(position: IcePosition, verb: Verb, place: Holes) -> HintCode:
    seat = position.turn
    unfished = place & ~position.emptied
    if verb == "freeze" and unfished & _threatened(position, 2):
        return "freeze-rival"
    if verb == "reopen" and unfished:
        return "reopen"
    if verb == "refreeze" and place & surroundings(position, seat).pick[1]:
        return "refreeze"
    rivals = (surroundings(position, rival) for rival in range(position.players) if rival != seat)
    in_the_way = any(place & rival.pick[1] for rival in rivals)
    if verb == "thaw" and in_the_way and not position.rules.together:
        return "thaw-rival"
    return "weather"


def _exposed(position: IcePosition) -> Holes:
    """What a rival's rod reaches, but for the hole that the player guards by standing on it."""
    return _threatened(position, 0) & ~position.figures[position.turn]


def _threatened(position: IcePosition, steps: int) -> Holes:
    """What a rival could fish after so many steps. Friends are no threat."""
    return 0 if position.rules.together else others_reach(position, steps)


def _is_last_turn(position: IcePosition) -> bool:
    return current_round(position) == position.last_round


COACH = Coach(hint, HINTS, win_chances)

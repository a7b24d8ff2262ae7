"""The first game: walk, hack, fish, the weather, and then all at once, on a small sea.

The dice follow what the learner has done so far, so straying from the lesson only repeats it.
"""

from typing import Literal

from splashbox.core.events import END, Event
from splashbox.core.parts.view import Tutorial
from splashbox.ice.material.board import Holes, each
from splashbox.ice.material.dice import worth
from splashbox.ice.material.events import Action, Catch, Roll, Verb
from splashbox.ice.rules.moves import PAID_VERBS, TARGETS, casts, hacks, may_end
from splashbox.ice.rules.position import IcePosition

LEARNER = 0

LessonCode = Literal[
    "start", "roll", "walk", "end", "hack", "fish", "drop", "crystal", "goal", "any"
]
"""In the order in which they come."""

_RULES = {
    "board": ("AABBCC", "AABBCC", "DDEEFF", "DDEEFF"),
    "white": ("move 1", "move 5", "hack 1", "fish 1", "any 2"),
    "blue": ("calm 0", "calm 1", "drop 1", "crystal 0"),
    "small_fish": 48,  # Enough for the scripted catches, even if every hole is fished.
    "big_fish": 24,
    "fish_to_end": 6,
}
_EARLIER_RULES = _RULES | {"white": ("move 1", "move 2", "hack 1", "fish 1", "any 2")}


def _script(position: IcePosition) -> Event | None:
    learning = position.turn == LEARNER
    if position.awaits == "roll":
        return _learners_roll(position) if learning else _teachers_roll(position)
    if position.awaits == "catch":
        if position.rod & position.emptied:
            return Catch(0, 0)
        if not learning:
            return Catch(1, 0)
        return Catch(1, 1) if _has_fish(position) else Catch(2, 0)
    return _teachers_move(position) if position.awaits and not learning else None


def _learners_roll(position: IcePosition) -> Roll:
    if not position.turns:
        # No walk on this sea takes all six pips, so the learner always gets to end a turn.
        return Roll(max(face for face in position.rules.white if "move" in face), "calm 1")
    if _has_fish(position):
        return Roll("any 2", "calm 1")
    if _fresh(position) and position.turns > position.players:
        return Roll("fish 1", "calm 1" if position.thawed else "drop 1")
    return Roll("hack 1" if hacks(position) else "any 2", "calm 1")


def _teachers_roll(position: IcePosition) -> Roll:
    if _has_fish(position):
        return Roll("move 1", "calm 0" if position.frozen else "crystal 0")
    return Roll("fish 1" if _fresh(position) else "hack 1", "calm 0")


def _teachers_move(position: IcePosition) -> Event:
    """Show one thing a turn, as far from the learner as possible."""
    verb: Verb
    if position.weather == "crystal" and not may_end(position):
        verb, preferred = "freeze", position.emptied
    elif position.pips and position.action != "move":
        verb, preferred = PAID_VERBS[position.action][0], ~position.emptied
    else:
        return END
    allowed = TARGETS[verb](position)
    if not allowed:
        return END
    board = position.setup.board
    column, row = board.place(position.figures[LEARNER])

    def distance(hole: Holes) -> int:
        across, down = board.place(hole)
        return abs(across - column) + abs(down - row)

    return Action(verb, board.name[max(each(allowed & preferred or allowed), key=distance)])


def _lesson(position: IcePosition) -> LessonCode | None:
    if position.turn != LEARNER:
        return "crystal" if position.weather == "crystal" else None
    if position.awaits == "roll":
        return "goal" if _has_fish(position) else None if position.turns else "roll"
    if position.awaits != "player":
        return None
    if position.action == "move":
        return "end" if _has_walked(position) else "walk"
    if position.pips and any(TARGETS[verb](position) for verb in PAID_VERBS[position.action]):
        return position.action
    return None if may_end(position) else "drop"


def _has_walked(position: IcePosition) -> bool:
    assert position.dice
    return position.pips < worth(position.dice.white, position.dice.blue)[1]


def _has_fish(position: IcePosition) -> bool:
    return position.scores[position.turn] > 0


def _fresh(position: IcePosition) -> Holes:
    """The holes within reach that nobody has emptied."""
    return casts(position) & ~position.emptied


TUTORIAL = Tutorial(_RULES, _script, _lesson, leads_to="little", earlier_rules=(_EARLIER_RULES,))

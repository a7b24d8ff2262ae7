"""The first game at the pond: the learner puts and lifts, and the teacher is splashed.

The learner cannot be splashed. The disc is too stiff for three animals to tip it, and the dice keep
them so far apart that none can be put on another.
"""

from cmath import phase
from math import degrees
from typing import Literal, NamedTuple

from splashbox.core.events import Event
from splashbox.core.parts.view import Tutorial
from splashbox.pond.material.disc import ALL_FIELDS, FIELD_DEGREES, point_on
from splashbox.pond.material.events import Put, Roll
from splashbox.pond.material.statics import lean_of, moment_of
from splashbox.pond.rules.position import PondPosition
from splashbox.pond.rules.state import Task

LessonCode = Literal["roll", "put", "watch", "balance", "lift", "smiley", "brink"]

LEARNER = 0

RULES = {"drops_to_end": 1, "stiffness": 0.1, "frogs": 1, "butterflies": 1, "bees": 1}
_EARLIER_RULES = {"drops_to_end": 1, "stiffness": 0.1, "frogs": 8}


class _Turn(NamedTuple):
    roll: Roll
    task: Task
    lesson: LessonCode | None


_TURNS = (
    _Turn(Roll("bee", "red"), "place", "put"),
    _Turn(Roll("butterfly", "yellow"), "place", "watch"),
    _Turn(Roll("frog", "pink"), "place", "balance"),
    _Turn(Roll("frog", "pink"), "clear", None),
    _Turn(Roll("bee", "red"), "clear", "lift"),
    _Turn(Roll("butterfly", "yellow"), "clear", None),
    _Turn(Roll("butterfly", "smiley"), "place", "smiley"),
    _Turn(Roll("frog", "smiley"), "place", "brink"),
)
_FAR_OUT, _BRINK = 105, 119


def script(position: PondPosition) -> Event | None:
    """The dice of the lessons, and the teacher's puts. Each lift has only one animal to take."""
    if position.awaits == "roll" and position.turns < len(_TURNS):
        return _TURNS[position.turns].roll
    if position.turn == LEARNER or position.awaits != "player" or not position.move.piece:
        return None
    if position.move.fields != ALL_FIELDS:
        return Put(*point_on(position.move.fields[-1], 0.1, _FAR_OUT))
    downhill = degrees(phase(lean_of(moment_of(position.poses), position.rules.stiffness)))
    return Put(*point_on(0, downhill / FIELD_DEGREES, _BRINK), rush=1)


def lesson(position: PondPosition) -> LessonCode | None:
    """What the learner is told."""
    if position.awaits == "roll":
        return None if position.turns else "roll"
    if position.awaits != "player" or position.turns > len(_TURNS):
        return None
    turn = _TURNS[position.turns - 1]
    return turn.lesson if turn.task == position.move.task else None


TUTORIAL = Tutorial(RULES, script, lesson, leads_to="together", earlier_rules=(_EARLIER_RULES,))

"""The first game at the pond: three puts for the learner, and a splash for the teacher."""

from cmath import phase
from math import degrees
from typing import Literal

from splashbox.core.events import Event
from splashbox.core.parts.view import Tutorial
from splashbox.pond.material.disc import ALL_FIELDS, FIELD_DEGREES, point_on
from splashbox.pond.material.events import Put, Roll
from splashbox.pond.material.statics import lean_of, moment_of
from splashbox.pond.rules.position import PondPosition

LessonCode = Literal["roll", "put", "watch", "balance", "smiley", "brink"]

LEARNER = 0

RULES = {"drops_to_end": 1, "stiffness": 0.1, "frogs": 8}
"""The disc is stiff enough that the learner cannot tip it by weight."""

_TURNS: tuple[tuple[Roll, LessonCode | None], ...] = (
    (Roll("bee", "red"), "put"),
    (Roll("frog", "yellow"), "watch"),
    (Roll("frog", "pink"), "balance"),
    (Roll("frog", "smiley"), None),
    (Roll("butterfly", "smiley"), "smiley"),
    (Roll("frog", "smiley"), "brink"),
)
"""Each turn's dice, with its lesson."""

_LEANING_TURN, _MENDING_TURN = 2, 4
_NEAR_SHORE, _BRINK = 64, 119
_FULL_LEVER = 150
"""How far out a frog would have to sit to make the load 1."""


def script(position: PondPosition) -> Event | None:
    """The dice of the lessons, and the teacher's puts."""
    if position.awaits == "roll" and position.turns < len(_TURNS):
        return _TURNS[position.turns][0]
    if position.turn == LEARNER or position.awaits != "player" or not position.move.piece:
        return None
    if position.turns == _LEANING_TURN:
        return Put(*point_on(position.move.fields[1], 0, _NEAR_SHORE))
    if position.move.fields != ALL_FIELDS:
        return None
    lean = lean_of(moment_of(position.poses), position.rules.stiffness)
    if position.turns == _MENDING_TURN:
        return _put_toward(-lean, min(max(abs(lean) * _FULL_LEVER, _NEAR_SHORE), 105))
    return _put_toward(lean, _BRINK, rush=1)


def lesson(position: PondPosition) -> LessonCode | None:
    """What the learner is told."""
    if position.awaits == "roll":
        return None if position.turns else "roll"
    placing = position.awaits == "player" and position.move.task == "place"
    if placing and position.turns <= len(_TURNS):
        return _TURNS[position.turns - 1][1]
    return None


def _put_toward(direction: complex, distance: float, rush: float = 0) -> Put:
    return Put(*point_on(0, degrees(phase(direction)) / FIELD_DEGREES, distance), rush)


TUTORIAL = Tutorial(RULES, script, lesson)

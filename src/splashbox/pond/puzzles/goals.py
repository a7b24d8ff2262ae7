"""The goals of puzzles at the pond, and whether a try has met one."""

from math import inf

from splashbox.core.events import Json
from splashbox.core.parts.puzzles import Puzzle, Verdict
from splashbox.core.position import ROLL
from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_number, read_object, read_word
from splashbox.pond.material.disc import IN_POND
from splashbox.pond.page.view import MissCode
from splashbox.pond.rules.position import PondPosition


def read_goal(goal: object, start: PondPosition) -> Json:
    """Check a header's goal."""
    written = read_object(goal, "a goal")
    if len(written) != 1:
        raise Unreadable('a goal at the pond has one key: "dry" or "lean"')
    ((key, value),) = written.items()
    if read_word(key, "goal", ("dry", "lean")) == "lean":
        return {key: read_number(value, key, 0, 1)}
    if value is not True:
        raise Unreadable('the goal "dry" must be true')
    return {key: True}


def most_load(goal: Json) -> float:
    """The load that a goal allows after the last turn."""
    return float(goal.get("lean", inf))


def mishap(puzzle: Puzzle[PondPosition], position: PondPosition) -> MissCode | None:
    """Whether something has fallen since the scene, or has slid into the pond."""
    if position.stock.splashed_at > puzzle.start.turns:
        return "splash"
    return "pond" if any(pose.field == IN_POND for pose in position.poses) else None


def verdict(puzzle: Puzzle[PondPosition], position: PondPosition) -> Verdict | None:
    """A splash or an animal in the pond is a miss at once, and so is a game that ends too soon."""
    if mishap(puzzle, position):
        return "missed"
    if puzzle.rolls_to_come(position):
        return None if position.awaits else "missed"
    if position.awaits not in (ROLL, None):
        return None
    return "solved" if position.view.lean.load <= most_load(puzzle.goal) else "missed"

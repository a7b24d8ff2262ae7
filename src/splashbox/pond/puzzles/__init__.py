"""Puzzles at the pond."""

from collections.abc import Hashable, Mapping
from itertools import combinations
from math import atan2, degrees, hypot
from random import Random
from typing import Any

from splashbox.core.events import Event
from splashbox.core.parts.puzzles import Puzzle, Puzzles, Verdict
from splashbox.pond.material.pieces import KIND_OF, Pose
from splashbox.pond.page.view import PondGoal
from splashbox.pond.puzzles import goals, making, search
from splashbox.pond.puzzles.recipes import RECIPES
from splashbox.pond.rules.position import PondPosition

_ALIKE_MILLIMETRES = 12
_ALIKE_DEGREES = 12


class PondPuzzles(Puzzles[PondPosition]):
    """A puzzle is missed at a fall or a slide into the pond. Else its last rest decides."""

    ideas = ("other-side", "near-or-far", "heavy-near-light-far", "which-one-off", "think-ahead")

    read_goal = staticmethod(goals.read_goal)

    def verdict(self, puzzle: Puzzle[PondPosition], position: PondPosition) -> Verdict | None:
        return goals.verdict(puzzle, position)

    def view(
        self, puzzle: Puzzle[PondPosition], position: PondPosition, drawn: Mapping[str, Any]
    ) -> Mapping[str, Any]:
        """It has the goal. After a miss it offers no move, though the game's rules would go on."""
        goal = PondGoal(most_load=puzzle.goal.get("lean"), load=position.view.lean.load, miss=None)
        if self.verdict(puzzle, position) != "missed":
            return {**drawn, "goal": goal}
        goal["miss"] = goals.mishap(puzzle, position) or "leans"
        return {**drawn, "goal": goal, "task": None, "in_hand": None, "fields": [], "offers": []}

    def hint(self, puzzle: Puzzle[PondPosition], position: PondPosition) -> Event:
        return search.best_move(puzzle, position)

    def make(self, stage: int, rng: Random) -> Puzzle[PondPosition]:
        return making.make(stage, rng.choice(RECIPES[stage]), rng)

    def likeness(self, puzzle: Puzzle[PondPosition]) -> Hashable:
        """Which animals lie how far from the centre and from each other, and which are rolled."""
        poses = sorted(puzzle.start.poses, key=_kind_and_distance)
        pairs = sorted(
            (_kind_and_distance(one), _kind_and_distance(other), _angle_between(one, other))
            for one, other in combinations(poses, 2)
        )
        rolled = [roll.to_json()["animal"] for roll in puzzle.rolls]
        return tuple(map(_kind_and_distance, poses)), tuple(pairs), tuple(rolled)


def _kind_and_distance(pose: Pose) -> tuple[str, int]:
    return KIND_OF[pose.piece], round(hypot(pose.x, pose.y) / _ALIKE_MILLIMETRES)


def _angle_between(one: Pose, other: Pose) -> int:
    turn = degrees(atan2(one.y, one.x) - atan2(other.y, other.x)) % 360
    return round(min(turn, 360 - turn) / _ALIKE_DEGREES)

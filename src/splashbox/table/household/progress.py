"""What a child has done on a game's trail of puzzles, and what suits her next."""

import time
from collections import Counter
from typing import Any

from splashbox.core.game import Game
from splashbox.core.parts.puzzles import STAGES, Puzzle
from splashbox.puzzles import trail
from splashbox.table.shapes.households import (
    KEPT_FRESH_PUZZLES,
    FreshPuzzle,
    Overview,
    PuzzleProgress,
    StoredPerson,
    Trail,
    TrailPuzzle,
)

_MOST_OF_A_STAGE = 5
"""A child who has solved so many of a stage's eight puzzles can do that stage."""


class Progress:
    """One child's progress in one game."""

    def __init__(self, person: StoredPerson, game: Game[Any]) -> None:
        self._person, self._game, self._trail = person, game, trail(game)
        stored = person.get("puzzles", {}).get(game.name)
        self._stored = stored or PuzzleProgress(solved=[], passed=[], fresh=[])

    def is_done(self, puzzle_id: str) -> bool:
        """Whether she has solved this puzzle or passed over it."""
        stored = self._stored
        fresh = (each["id"] for each in stored["fresh"])
        return puzzle_id in (*stored["solved"], *stored["passed"], *fresh)

    def next_on_trail(self, start: Puzzle[Any] | None = None) -> Puzzle[Any] | None:
        """The first puzzle that she has not done: from `start` on, and its stage before others."""
        order = list(self._trail)
        if start and start.id in (ids := [each.id for each in order]):
            place = ids.index(start.id)
            order = sorted(order[place:] + order[:place], key=lambda it: it.stage != start.stage)
        return next((each for each in order if not self.is_done(each.id)), None)

    def ends_stage(self, puzzle: Puzzle[Any]) -> bool:
        """Whether this is the only puzzle of its stage that she has not solved."""
        ids = {each.id for each in self._trail if each.stage == puzzle.stage}
        return ids.difference(self._stored["solved"]) == {puzzle.id}

    def next_stage(self) -> int:
        """The stage of her next puzzle.

        Fresh puzzles begin at the highest stage that she can do. They get one stage harder
        after three are solved, and one easier after one is passed over.
        """
        if puzzle := self.next_on_trail():
            return puzzle.stage or 1
        fresh = self._stored["fresh"]
        if not fresh:
            solved = self._by_stage(self._stored["solved"])
            return max((stage for stage in solved if solved[stage] >= _MOST_OF_A_STAGE), default=1)
        stage = fresh[-1]["stage"]
        if not fresh[-1]["solved"]:
            stage -= 1
        elif sum(each["solved"] and each["stage"] == stage for each in fresh) == KEPT_FRESH_PUZZLES:
            stage += 1
        return min(max(stage, 1), STAGES)

    def after(self, puzzle: Puzzle[Any], *, solved: bool) -> StoredPerson:
        """Her entry with only this puzzle as its progress, to be merged into the household."""
        news = PuzzleProgress(solved=[], passed=[], fresh=[])
        if any(each.id == puzzle.id for each in self._trail):
            (news["solved"] if solved else news["passed"]).append(puzzle.id)
        else:
            stage = puzzle.stage or 1
            news["fresh"].append(
                FreshPuzzle(id=puzzle.id, stage=stage, solved=solved, at=time.time())
            )
        return {**self._person, "puzzles": {self._game.name: news}}

    def describe(self, current: Puzzle[Any] | None) -> Trail:
        """Her path. She stands on the puzzle that she has open, or on the one that follows it."""
        is_retried = current is not None and current.id in self._stored["passed"]
        following = current if is_retried else self.next_on_trail(current)

        def stop(puzzle: Puzzle[Any]) -> TrailPuzzle:
            if puzzle.id in self._stored["solved"]:
                return {"id": puzzle.id, "state": "solved"}
            if following and puzzle.id == following.id:
                return {"id": puzzle.id, "state": "next"}
            is_passed = puzzle.id in self._stored["passed"]
            return {"id": puzzle.id, "state": "passed" if is_passed else "ahead"}

        return {
            "stages": [
                {
                    "idea": idea,
                    "puzzles": [stop(each) for each in self._trail if each.stage == stage],
                }
                for stage, idea in enumerate(self._game.puzzles.ideas, start=1)
            ],
            "next": following.id if following else None,
            "stage": self.next_stage(),
        }

    def overview(self, games_played: int) -> Overview:
        """What a parent is told."""
        ideas = self._game.puzzles.ideas
        solved, passed = map(self._by_stage, (self._stored["solved"], self._stored["passed"]))
        stage = self.next_stage()
        suits: Any = "trail" if self.next_on_trail() else "fresh"
        if hard := [each for each in sorted(passed) if passed[each] > max(solved[each], 1)]:
            suits, stage = "again", hard[0]
        elif solved[1] >= _MOST_OF_A_STAGE and not games_played:
            suits = "game"
        return {
            "game": self._game.name,
            "games_played": games_played,
            "ideas_met": [ideas[each - 1] for each in sorted(solved + passed)],
            "suits": suits,
            "stage": stage,
            "idea": ideas[stage - 1],
        }

    def _by_stage(self, puzzle_ids: list[str]) -> Counter[int]:
        return Counter(puzzle.stage or 1 for puzzle in self._trail if puzzle.id in puzzle_ids)

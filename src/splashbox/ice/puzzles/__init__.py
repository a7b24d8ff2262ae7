"""Puzzles on the ice."""

from collections.abc import Hashable, Mapping
from itertools import product
from random import Random
from typing import Any

from splashbox.core.events import Event, Json
from splashbox.core.parts.puzzles import Puzzle, Puzzles, Verdict
from splashbox.ice.material.board import Holes, each
from splashbox.ice.puzzles import goals, making
from splashbox.ice.puzzles.search import Search, scripted
from splashbox.ice.rules.position import IcePosition


class IcePuzzles(Puzzles[IcePosition]):
    """A puzzle is missed as soon as the search finds no way to its goal."""

    ideas = ("count-steps", "find-a-way", "hack-then-fish", "weather-first", "help-each-other")

    read_goal = staticmethod(goals.read_goal)
    script = staticmethod(scripted)

    def verdict(self, puzzle: Puzzle[IcePosition], position: IcePosition) -> Verdict | None:
        if position.rod:  # The catch is shown before any verdict.
            return None
        way = Search(puzzle).way(position)
        if way is None:
            return "missed"
        return None if way else "solved"

    def progress(self, puzzle: Puzzle[IcePosition], position: IcePosition) -> Json:
        parts = goals.parts_met(puzzle.goal, puzzle.start, position)
        return {"parts": len(parts), "met": sum(parts)}

    def view(
        self, puzzle: Puzzle[IcePosition], position: IcePosition, drawn: Mapping[str, Any]
    ) -> Mapping[str, Any]:
        """A tap walks one step, so that the child counts them. Only the goal's floes have flags."""
        walks, floes = drawn["walks"], position.setup.board.floes
        wanted = sum({floes[letter] for letter in puzzle.goal.get("floes", ())})
        return {
            **drawn,
            "walks": {hole: before for hole, before in walks.items() if before not in walks},
            "flags": f"{wanted & ~position.broken:x}",
        }

    def hint(self, puzzle: Puzzle[IcePosition], position: IcePosition) -> Event:
        way = Search(puzzle).way(position)
        assert way
        return way[0]

    def make(self, stage: int, rng: Random) -> Puzzle[IcePosition]:
        return making.make(stage, rng.choice(making.RECIPES[stage]), rng)

    def likeness(self, puzzle: Puzzle[IcePosition]) -> Hashable:
        start, board = puzzle.start, puzzle.start.setup.board
        spots = [board.holes[name] for name in puzzle.goal.get("stand", ())]
        floes = [board.floes[letter] for letter in puzzle.goal.get("floes", ())]
        things = (*start.figures, start.hacked, start.frozen, start.thawed, sum(spots), sum(floes))

        def seen(holes: Holes, across: bool, down: bool) -> frozenset[tuple[int, int]]:
            return frozenset(
                (board.width - 1 - x if across else x, board.height - 1 - y if down else y)
                for x, y in map(board.place, each(holes))
            )

        # Every sea is wider than it is high, so no quarter turn makes one puzzle of another.
        mirrors = product((False, True), repeat=2)
        pictures = frozenset(tuple(seen(holes, *mirror) for holes in things) for mirror in mirrors)
        return pictures, puzzle.rolls, puzzle.goal.get("fish")

"""The puzzles that are proved. A module names their game with a fixture `game`."""

from itertools import islice

import pytest

import splashbox
from splashbox.puzzles import fresh_puzzles, puzzle_text, read_puzzle, trail


@pytest.fixture(scope="module", params=["trail", "fresh"])
def puzzles(request, game):
    """The trail, and a seeded sample of fresh puzzles that come by way of their records."""
    if request.param == "trail":
        return trail(game)
    fresh = [puzzle for n in range(1, 6) for puzzle in islice(fresh_puzzles(game, n, seed=1), 5)]
    return [read_puzzle(splashbox.parse_record(puzzle_text(puzzle))) for puzzle in fresh]


@pytest.fixture
def stages(puzzles):
    return {n: [puzzle for puzzle in puzzles if puzzle.stage == n] for n in range(1, 6)}

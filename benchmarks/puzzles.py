"""How often luck solves each stage of the trails, and what a fresh puzzle and a hint cost.

    python -m benchmarks.puzzles [--tries N]

Luck is worked out exactly on the ice. At the pond it is counted over random tries with MuJoCo.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

from splashbox.core.parts.puzzles import STAGES, Puzzle
from splashbox.games import GAMES
from splashbox.ice.puzzles.search import Search
from splashbox.puzzles import fresh_puzzles, trail
from tests.puzzles import fingers

FRESH = 20


def cpu_ms(work: Callable[[], object]) -> float:
    """How long some work takes."""
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def main() -> None:
    """Print a line for each stage of each game."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=100, help="for each puzzle at the pond")
    luck: dict[str, Callable[[Puzzle[Any]], float]] = {
        "ice": lambda puzzle: Search(puzzle).luck(),
        "pond": partial(fingers.luck, rng=Random(1), tries=parser.parse_args().tries),
    }
    for name, game in GAMES.items():
        for stage in range(1, STAGES + 1):
            puzzles = [puzzle for puzzle in trail(game) if puzzle.stage == stage]
            lucky = fmean(map(luck[name], puzzles))
            hints = [
                cpu_ms(partial(game.puzzles.hint, puzzle, puzzle.start.apply(puzzle.rolls[0])))
                for puzzle in puzzles
            ]
            fresh = fresh_puzzles(game, stage, seed=1)
            making = [cpu_ms(fresh.__next__) for _ in range(FRESH)]
            print(
                f"{name} stage {stage}: luck {lucky:.1%}; the slowest first hint "
                f"{max(hints):.0f} ms; the slowest of {FRESH} fresh puzzles {max(making):.0f} ms"
            )


if __name__ == "__main__":
    main()

"""How well quick physics agrees with MuJoCo, on games that its fit has not seen.

python -m benchmarks.quick_agreement [--games N]
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import median

from benchmarks.pond_moves import STIFFNESS_PRESETS, play
from splashbox.pond import quick

QUICK_GAMES_PER_EXACT = 5


def compare(level: str, preset: str, games: int) -> str:
    """One row of the table. Quick physics settles each of MuJoCo's moves anew, chance and all."""
    rng, lengths = Random(0), []
    falls: Counter[tuple[bool, bool]] = Counter()
    for game in range(games):
        moves, turns = play(level, preset, "exact", f"held-out/{preset}/{game}")
        lengths.append(turns)
        falls.update((bool(rest.fell), bool(quick.settle(at, rng).fell)) for at, rest in moves)
    quick_length = median(
        play(level, preset, "quick", f"held-out/{preset}/{game}")[1]
        for game in range(games * QUICK_GAMES_PER_EXACT)
    )
    both, missed, invented = falls[True, True], falls[True, False], falls[False, True]
    return (
        f"| {level} | {preset} | {games} | {falls.total()} | {both + missed} "
        f"| {1 - (missed + invented) / falls.total():.1%} | {both / (both + missed):.0%} "
        f"| {both / (both + invented):.0%} | {median(lengths):g} | {quick_length:g} "
        f"| {quick_length / median(lengths) - 1:+.0%} |"
    )


def main() -> None:
    """Print a row for each level and stiffness."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="of clever; random plays twice that")
    games = parser.parse_args().games
    print(
        "| bots | preset | games | moves | falls | same outcome | recall | precision "
        "| median turns, exact | quick | difference |"
    )
    print("| --- " * 11 + "|")
    for level, count in (("random", 2 * games), ("clever", games)):
        for preset in STIFFNESS_PRESETS:
            print(compare(level, preset, count), flush=True)


if __name__ == "__main__":
    main()

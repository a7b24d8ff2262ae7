"""Fit quick physics' fall model to games in MuJoCo, and print it for pond/quick/fall_model.py.

python -m benchmarks.quick_fit [--moves N]
"""

from argparse import ArgumentParser
from collections.abc import Sequence

from scipy.optimize import least_squares

from benchmarks.pond_moves import STIFFNESS_PRESETS, Move, exact_moves
from splashbox.pond.quick.fall_model import FallModel
from splashbox.pond.quick.swing import swing_of

FIRST_GUESS = FallModel(0.1, 0.25, 0.2, 0.95, 1.1, 0.1, 118.0, 1.0, -0.5, 0.005, 0.4)
_DITHER = (-0.5, -0.25, 0, 0.25, 0.5)  # Millimetres. They give the rim's sharp edge a slope.
_STEP = (0.05, 0.05, 0.05, 0.01, 0.01, 0.05, 0.002, 0.2, 0.02, 0.02, 0.02)


def fit(moves: Sequence[Move]) -> FallModel:
    """The model whose chances of a fall have the least squared error."""
    seen = [(swing_of(position)[1:], bool(rest.fell)) for position, rest in moves]

    def errors(values: Sequence[float]) -> list[float]:
        chances = FallModel(*map(float, values)).chances
        return [
            sum(sum(chances(before, after, rush, distance + d, perched)) for d in _DITHER)
            / len(_DITHER)
            - fell
            for (before, after, rush, distance, perched), fell in seen
        ]

    best = least_squares(errors, FIRST_GUESS, diff_step=_STEP, x_scale="jac", max_nfev=25)
    return FallModel(*(round(float(value), 4) for value in best.x))


def main() -> None:
    """Play the games, whose seeds no other benchmark uses, and fit."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=2000, help="for each level and stiffness")
    count = parser.parse_args().moves
    moves = [
        move
        for level in ("random", "easy", "clever")
        for preset in STIFFNESS_PRESETS
        for move in exact_moves(level, preset, count, "fit")
    ]
    print(f"# {len(moves)} moves\nFALLS = {fit(moves)}")


if __name__ == "__main__":
    main()

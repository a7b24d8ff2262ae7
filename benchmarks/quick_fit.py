"""Fit quick physics' fall model to games in MuJoCo, and print it for pond/quick/fall_model.py.

python -m benchmarks.quick_fit
"""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from benchmarks.pond_moves import STIFFNESS_PRESETS, Move, exact_moves
from splashbox.pond.quick.fall_model import FallModel
from splashbox.pond.quick.swing import swing_of

MOVES = {"random": 2000, "easy": 2000, "clever": 2500}
"""For each stiffness."""
FIRST_GUESS = np.array(FallModel(0.09, 0.15, 0.97, 1.05, 0.03, 0.03, 0.002, 117.0, 2.0, 3.0, 0.2))
_STEP = np.array(FallModel(0.02, 0.03, 0.01, 0.01, 0.02, 0.02, 0.001, 0.3, 0.5, 2.0, 0.1))
_RATE_WEIGHT = 2
_LEAST_BLUR = 0.04
"""Between the safe and the fatal peak. Bots need to feel that they are close to the edge."""


def fit(groups: Sequence[Sequence[Move]]) -> FallModel:
    """The model that gets the fewest moves wrong, and each group's number of falls right.

    Without the second aim it would miss the rare falls that end careful players' games.
    """
    seen = [[swing_of(position)[1:] for position, _ in moves] for moves in groups]
    fell = [np.array([bool(rest.fell) for _, rest in moves]) for moves in groups]

    def model(steps: Sequence[float]) -> FallModel:
        falls = FallModel(*(FIRST_GUESS + _STEP * steps).round(4).tolist())
        return falls._replace(fatal_peak=max(falls.fatal_peak, falls.safe_peak + _LEAST_BLUR))

    def cost(steps: Sequence[float]) -> float:
        chances, total = model(steps).chances, 0.0
        for swings, truth in zip(seen, fell, strict=True):
            errors = np.array([sum(chances(*swing)) for swing in swings]) - truth
            total += np.abs(errors).sum() / truth.sum()
            total += _RATE_WEIGHT * (errors.sum() / truth.sum()) ** 2
        return total

    start = np.zeros(len(_STEP))
    simplex = np.vstack([start, np.eye(len(start))])
    options = {"initial_simplex": simplex, "maxfev": 900, "adaptive": True}
    return model(minimize(cost, start, method="Nelder-Mead", options=options).x)


def main() -> None:
    """Play the games, whose seeds no other benchmark uses, and fit."""
    groups = [
        list(exact_moves(level, preset, count, "fit"))
        for level, count in MOVES.items()
        for preset in STIFFNESS_PRESETS
    ]
    print(f"FALLS = {fit(groups)}")


if __name__ == "__main__":
    main()

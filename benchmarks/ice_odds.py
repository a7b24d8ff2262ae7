"""Fits the ice's win chances to games of `easy` and `clever`. It prints ODDS for bots/chances.py.

Run: python -m benchmarks.ice_odds
"""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

import splashbox
from benchmarks.matches import run_command
from splashbox.core.position import win_shares
from splashbox.ice.bots.chances import ODDS, Contest, Odds, Teamwork, outlook
from splashbox.ice.rules.position import IcePosition

TABLES = (
    *[("classic", 2)] * 3,
    *[("together", players) for players in (2, 3, 4)],
    ("classic", 3),
    ("beginner", 2),
    ("little", 2),
    ("quick", 4),
)
SAMPLED = 0.04

Sample = tuple[Contest | Teamwork, tuple[float, ...]]


def samples(games: int, rng: Random) -> Iterator[Sample]:
    """Outlooks from the course of some games, each with the shares of the win that followed."""
    for preset, players in islice(cycle(TABLES), games):
        position = splashbox.new_game("ice", players, preset=preset)
        bot, seen = splashbox.make_bot("ice", rng.choice(["easy", "clever"])), []
        while position.awaits:
            assert isinstance(position, IcePosition)
            if rng.random() < SAMPLED:
                seen.append(outlook(position))
            choose = bot.choose if position.awaits == "player" else splashbox.nature
            position = position.apply(choose(position, rng))
        yield from ((sample, win_shares(position)) for sample in seen)


def main(games: int = 2000) -> None:
    """Find the odds with the best Brier score."""
    seen = list(samples(games, Random(2)))

    def brier(logs: NDArray[np.float64]) -> float:
        odds = Odds(*np.exp(logs).tolist())
        misses = [
            (chance - share) ** 2
            for sample, won in seen
            for chance, share in zip(sample.chances(odds), won, strict=True)
        ]
        return 100 * sum(misses) / len(misses)

    best = minimize(brier, np.log(ODDS), method="L-BFGS-B", tol=1e-6)
    print(f"ODDS = {Odds(*np.exp(best.x).round(2).tolist())}")


if __name__ == "__main__":
    run_command(main)

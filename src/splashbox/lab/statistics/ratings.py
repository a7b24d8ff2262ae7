"""What a tournament shows: ratings on the Elo scale, by the Bradley-Terry model."""

from collections.abc import Mapping
from math import log
from typing import NamedTuple

import numpy as np

from splashbox.core.events import Json
from splashbox.lab.statistics.estimates import Estimate, Z
from splashbox.lab.statistics.study import Study, estimate_to_json

MEAN_RATING = 1500
_POINTS = 400 / log(10)
"""Elo points for each unit of log-odds."""
_MOST_STEPS = 100


class Tournament(NamedTuple):
    """The bots in the order given, and a study for each pair of them."""

    names: list[str]
    seed: int
    pairs: dict[tuple[int, int], Study]

    @property
    def first(self) -> Study:
        """The first pair's study. Every pair has the same rules and number of games."""
        return self.pairs[0, 1]

    def ratings(self) -> list[Estimate]:
        """Each bot's rating, from the finished games."""
        wins = {}
        for pair, study in self.pairs.items():
            one, other = (study.tally.ratios[bot].top for bot in study.tally.measures("bots"))
            wins[pair] = one, other
        return ratings(len(self.names), wins)

    def to_json(self) -> Json:
        """What `--json` prints."""
        shared = ("game", "name", "rules", "physics", "games", "interrupted")
        return {key: value for key, value in self.first.to_json().items() if key in shared} | {
            "seed": self.seed,
            "bots": [
                {"name": name, **estimate_to_json(rating, "rating")}
                for name, rating in zip(self.names, self.ratings(), strict=True)
            ],
            "pairs": [
                {"bots": list(pair), "unfinished": study.tally.unfinished}
                | estimate_to_json(study.tally.wins()[0], "wins")
                for pair, study in self.pairs.items()
            ],
        }


def ratings(bots: int, wins: Mapping[tuple[int, int], tuple[float, float]]) -> list[Estimate]:
    """Each bot's rating, from each pair's wins. An interval is relative to the mean rating.

    Every pair is credited with one more game, a draw, so that winning all gives a finite rating.
    """
    won = (1 - np.eye(bots)) / 2
    for (one, other), (ones, others) in wins.items():
        won[one, other] += ones
        won[other, one] += others
    games = won + won.T
    strengths = np.zeros(bots)
    for _ in range(_MOST_STEPS):  # Newton's method.
        expected = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
        weights = games * expected * (1 - expected)
        information = np.diag(weights.sum(axis=1)) - weights
        covariance = np.linalg.inv(information + 1 / bots) - 1 / bots  # With the mean held fixed.
        step = covariance @ (won - games * expected).sum(axis=1)
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    middles = MEAN_RATING + _POINTS * (strengths - strengths.mean())
    spreads = Z * _POINTS * np.sqrt(np.diag(covariance))
    pairs = zip(middles.tolist(), spreads.tolist(), strict=True)
    return [Estimate(middle, middle - spread, middle + spread) for middle, spread in pairs]

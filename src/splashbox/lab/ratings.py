"""Ratings on the Elo scale, by the Bradley-Terry model."""

from collections.abc import Mapping
from math import log

import numpy as np

from splashbox.lab.estimates import Estimate, Z

MEAN_RATING = 1500
_POINTS = 400 / log(10)
"""Elo points for each unit of log-odds."""
_MOST_STEPS = 100


def ratings(bots: int, wins: Mapping[tuple[int, int], tuple[float, float]]) -> list[Estimate]:
    """Each bot's rating, given what each pair won of each other. Intervals are about the mean.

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

"""Statistics that take in one game at a time and keep only a few sums."""

from collections import Counter
from collections.abc import Sequence
from math import erfc, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

LEVEL = 0.05
"""Intervals are 95% intervals, and tests are at the 5% level."""

Z = NormalDist().inv_cdf(1 - LEVEL / 2)
_FIRST_TS = (12.706, 4.303, 3.182, 2.776, 2.571)

Observation = tuple[float, float]
"""What one game adds to a ratio: to its numerator, and to its denominator."""


class Estimate(NamedTuple):
    """A value with its 95% interval, which has no bounds for the mean of a single game."""

    value: float
    low: float
    high: float


class Difference(NamedTuple):
    """How much a ratio changed, and how often chance alone would change it as much."""

    estimate: Estimate
    p: float


def wilson(hits: float, tries: float) -> Estimate:
    """A share, with Wilson's score interval. With no tries, that is from 0 to 1."""
    if not tries:
        return Estimate(0.0, 0.0, 1.0)
    share = hits / tries
    centre = hits + Z**2 / 2
    spread = Z * sqrt(max(hits * (1 - share), 0) + Z**2 / 4)
    low, high = ((centre + side) / (tries + Z**2) for side in (-spread, spread))
    return Estimate(share, low if hits else 0.0, high if share < 1 else 1.0)


class Products:
    """Sums over games of the products of two observations' parts."""

    def __init__(self) -> None:
        self._tops = self._top_bottom = self._bottom_top = self._bottoms = 0.0

    def add(self, one: Observation, other: Observation) -> None:
        self._tops += one[0] * other[0]
        self._top_bottom += one[0] * other[1]
        self._bottom_top += one[1] * other[0]
        self._bottoms += one[1] * other[1]

    def covariance(self, one: "Ratio", other: "Ratio") -> float:
        """The covariance of the two ratios, by the delta method."""
        a, b = one.value, other.value
        total = self._tops - b * self._top_bottom - a * self._bottom_top + a * b * self._bottoms
        return total / (one.bottom * other.bottom)


class Ratio:
    """One sum over games divided by another: a share, a mean, or fish a hole."""

    def __init__(self) -> None:
        self.games = 0
        self.top = self.bottom = 0.0
        self._squares = Products()

    def add(self, observation: Observation) -> None:
        self.games += 1
        self.top += observation[0]
        self.bottom += observation[1]
        self._squares.add(observation, observation)

    @property
    def value(self) -> float:
        return self.top / self.bottom

    @property
    def variance(self) -> float:
        return self._squares.covariance(self, self)

    def share(self) -> Estimate:
        """The estimate of a share, where each game adds at most 1 to both sums."""
        return wilson(self.top, self.bottom)

    def mean(self) -> Estimate:
        """The estimate of any other ratio. Its interval ends at 0, since no count is negative."""
        value, low, high = _around(self.value, self.variance, self.games)
        return Estimate(value, max(low, 0.0), high)


def difference(before: Ratio, after: Ratio, products: Products) -> Difference:
    """A paired test of two ratios whose games go together one by one.

    It is a score test: the variance is taken about no change, so a few games that happen to agree
    prove nothing. For a share it is McNemar's test.
    """
    change = after.value - before.value
    variance = before.variance + after.variance - 2 * products.covariance(before, after)
    by_chance = max(variance, 0) + change**2 / before.games
    p = erfc(abs(change) / sqrt(2 * by_chance)) if change else 1.0
    return Difference(_around(change, variance, before.games), p)


def holm(ps: Sequence[float]) -> list[float]:
    """Holm's correction: p-values for the chance of even one false alarm among all the tests."""
    corrected = [0.0] * len(ps)
    highest = 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        highest = corrected[index] = max(highest, min(1.0, ps[index] * (len(ps) - rank)))
    return corrected


def quantile(counts: Counter[int] | Counter[float], share: float) -> float:
    """The value below which a share of the counted values lies."""
    return float(np.quantile(np.repeat(list(counts), list(counts.values())), share))


def _around(value: float, variance: float, games: int) -> Estimate:
    if games < 2:
        return Estimate(value, -inf, inf)
    spread = _student(games - 1) * sqrt(max(variance, 0) * games / (games - 1))
    return Estimate(value, value - spread, value + spread)


def _student(freedom: int) -> float:
    """Student's t for a 95% interval, to within 0.1%. SciPy is too heavy for this alone."""
    if freedom <= len(_FIRST_TS):
        return _FIRST_TS[freedom - 1]
    z = Z  # Fisher's expansion.
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(term * freedom**-power for power, term in enumerate(terms))

"""Whether rules are fair: the one verdict behind the JSON, the terminal and the report."""

from collections.abc import Sequence
from math import erfc, sqrt
from typing import NamedTuple

from splashbox.lab.statistics.estimates import LEVEL, Estimate
from splashbox.lab.statistics.tally import Measure, Tally

MARGIN = 0.05
"""Rules are fair when every interval lies so near to an even share."""


class Edge(NamedTuple):
    """How the wins of a seat or a bot differ from those of its equals."""

    measure: Measure
    wins: Estimate
    even: float
    deviation: float
    """In standard deviations of what chance alone would give."""

    @property
    def is_small(self) -> bool:
        return self.even - MARGIN <= self.wins.low and self.wins.high <= self.even + MARGIN


class Fairness(NamedTuple):
    """`fair` is None when the games cannot tell, or when all play on one side."""

    fair: bool | None
    edge: Edge | None = None
    """The clearest edge, if any contest was finished."""
    is_real: bool = False
    """Whether that edge is more than chance, corrected for the number of edges (Bonferroni)."""


def fairness(tally: Tally) -> Fairness:
    """Compare the seats with each other, and equal bots with each other."""
    if tally.rules.together or tally.unfinished == tally.games:
        return Fairness(None)
    groups = [_edges(tally, equals) for equals in (tally.measures("seats"), *tally.equal_bots())]
    # Of two equals, the loser would only repeat the test of the winner.
    tested = [edge for edges in groups for edge in (edges[:1] if len(edges) == 2 else edges)]
    edge = max(tested, key=lambda edge: edge.deviation)
    is_real = erfc(edge.deviation / sqrt(2)) * len(tested) < LEVEL
    if all(edge.is_small for edges in groups for edge in edges):
        return Fairness(True, edge, is_real)
    return Fairness(False if is_real else None, edge, is_real)


def _edges(tally: Tally, equals: Sequence[Measure]) -> list[Edge]:
    """Best first. Without an edge, each of their wins is as likely to go to any of them."""
    ratios = {measure: tally.ratios[measure] for measure in equals}
    expected = sum(ratio.top for ratio in ratios.values()) / len(equals)
    spread = sqrt(expected * (1 - 1 / len(equals))) or 1
    edges = []
    for measure, ratio in ratios.items():
        apart = max(abs(ratio.top - expected) - 0.5, 0)  # The half corrects for whole numbers.
        edges.append(Edge(measure, ratio.share(), expected / ratio.bottom, apart / spread))
    return sorted(edges, key=lambda edge: -edge.wins.value)

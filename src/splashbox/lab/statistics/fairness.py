"""Whether the seat matters: the one verdict behind the terminal's and the report's words."""

from typing import Literal, NamedTuple

from splashbox.lab.statistics.estimates import LEVEL, chance_of_as_many
from splashbox.lab.statistics.tally import Tally

Verdict = Literal["unfinished", "together", "uneven", "too-few", "even"]

_WIDEST_MARGIN = 0.1
"""With an interval that reaches further above the best seat's share, an advantage could hide."""


class Fairness(NamedTuple):
    """A verdict, with the seat that wins most, its share of the wins, and an even share."""

    verdict: Verdict
    seat: int
    share: float
    even: float


def fairness(tally: Tally) -> Fairness:
    """Test the best seat against an even share, corrected for the number of seats (Bonferroni)."""
    ratios = [tally.ratios[measure] for measure in tally.measures("seats")]
    best = max(ratios, key=lambda ratio: ratio.top)
    (share, _, high), even = best.share(), 1 / tally.players
    verdict: Verdict
    if not best.bottom:
        verdict = "unfinished"
    elif tally.rules.together:
        verdict = "together"
    elif chance_of_as_many(best.top, best.bottom, even) * tally.players < LEVEL:
        verdict = "uneven"
    else:
        verdict = "too-few" if high - share > _WIDEST_MARGIN else "even"
    return Fairness(verdict, ratios.index(best), share, even)

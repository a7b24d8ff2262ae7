"""Rule sets played on the same dice, each tested against the first."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from splashbox.lab.statistics.estimates import (
    LEVEL,
    Estimate,
    Observation,
    Products,
    difference,
    holm,
)
from splashbox.lab.statistics.tally import Measure, Tally


class Change(NamedTuple):
    """How a measure under one rule set differs from that under the first."""

    rule_set: int
    measure: Measure
    before: float
    after: float
    by: Estimate
    p: float
    """Corrected for all the tests of the comparison."""

    @property
    def exceeds_chance(self) -> bool:
        return self.p < LEVEL


class Comparison:
    """Notes how games of the same number vary together, which the paired tests need."""

    def __init__(self, tallies: Sequence[Tally]) -> None:
        self._tallies = tallies
        self._products: defaultdict[tuple[int, Measure], Products] = defaultdict(Products)

    def add(self, observed: Sequence[Mapping[Measure, Observation]]) -> None:
        """Take in what one round added to each tally."""
        for index in range(1, len(observed)):
            for measure, observation in observed[index].items():
                self._products[index, measure].add(observed[0][measure], observation)

    def changes(self) -> list[Change]:
        """Every measure that both rule sets tell something about, with Holm's correction."""
        first = self._tallies[0]
        # With two players, the second one's wins would only repeat the test of the first's.
        repeats = [first.measures(topic)[1] for topic in ("bots", "seats") if first.players == 2]
        changes = []
        for index, tally in enumerate(self._tallies[1:], start=1):
            for measure, before in first.ratios.items():
                after = tally.ratios[measure]
                if not before.bottom or not after.bottom or measure in repeats:
                    continue
                if before.value == after.value and before.value in (0, 1):
                    continue  # It never happens, or always.
                by, p = difference(before, after, self._products[index, measure])
                changes.append(Change(index, measure, before.value, after.value, by, p))
        corrected = holm([change.p for change in changes])
        return [change._replace(p=p) for change, p in zip(changes, corrected, strict=True)]

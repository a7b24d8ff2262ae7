"""Rule sets played on the same dice, each tested against an earlier one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from splashbox.core.events import Json
from splashbox.lab.statistics.estimates import (
    LEVEL,
    Estimate,
    Observation,
    Products,
    difference,
    holm,
)
from splashbox.lab.statistics.study import estimate_to_json
from splashbox.lab.statistics.tally import Measure, Tally


class Change(NamedTuple):
    """How a measure under one rule set differs from that under another. Both are indices."""

    rule_set: int
    against: int
    measure: Measure
    before: float
    after: float
    by: Estimate
    p: float
    """Corrected for all the tests of the comparison."""

    @property
    def exceeds_chance(self) -> bool:
        return self.p < LEVEL

    def to_json(self) -> Json:
        """One entry of the differences that `compare --json` prints."""
        return {
            "rule_set": self.rule_set,
            "against": self.against,
            "topic": self.measure.topic,
            "key": self.measure.key,
            "before": self.before,
            "after": self.after,
            **estimate_to_json(self.by, "difference"),
            "p": self.p,
            "exceeds_chance": self.exceeds_chance,
        }


class Comparison:
    """Notes how games of the same number vary together, which the paired tests need."""

    def __init__(self, tallies: Sequence[Tally]) -> None:
        self._tallies = tallies
        self._pairs = _pairs(tallies)
        self._products: defaultdict[tuple[int, Measure], Products] = defaultdict(Products)

    def add(self, observed: Sequence[Mapping[Measure, Observation]]) -> None:
        """Take in what one round added to each tally."""
        for index, against in self._pairs:
            for measure in observed[index].keys() & observed[against].keys():
                pair = observed[against][measure], observed[index][measure]
                self._products[index, measure].add(*pair)

    def changes(self) -> list[Change]:
        """Every measure that both rule sets tell something about, with Holm's correction."""
        changes = []
        for index, against in self._pairs:
            first, other = self._tallies[against], self._tallies[index]
            for measure in _comparable(first, other):
                before, after = first.ratios[measure], other.ratios[measure]
                if not before.bottom or not after.bottom:
                    continue
                if before.value == after.value and before.value in (0, 1):
                    continue  # It never happens, or always.
                by, p = difference(before, after, self._products[index, measure])
                changes.append(Change(index, against, measure, before.value, after.value, by, p))
        corrected = holm([change.p for change in changes])
        return [change._replace(p=p) for change, p in zip(changes, corrected, strict=True)]


def _pairs(tallies: Sequence[Tally]) -> list[tuple[int, int]]:
    """Each rule set with the first of its kind that has as many players, or else any number.

    The kinds are contests and games played together. Their goals differ, so they are no pair.
    """
    pairs = []
    for index, tally in enumerate(tallies):
        kin = [n for n in range(index) if tallies[n].rules.together == tally.rules.together]
        if alike := [n for n in kin if tallies[n].players == tally.players] or kin:
            pairs.append((index, alike[0]))
    return pairs


def _comparable(first: Tally, other: Tally) -> list[Measure]:
    """The measures to test. Wins are compared only between equal numbers of players.

    With two players only the first one's wins are tested, since the other has the rest.
    """
    wins = first.measures("bots"), first.measures("seats")
    kept = 0 if first.players != other.players else 1 if first.players == 2 else first.players
    left_out = [measure for measures in wins for measure in measures[kept:]]
    return [m for m in first.ratios if m in other.ratios and m not in left_out]

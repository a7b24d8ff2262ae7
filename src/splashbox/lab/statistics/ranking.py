"""Which rules of a comparison best meet the question: in time, fair, and kind to a child."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from splashbox.core.house_rules import HouseRules
from splashbox.lab.statistics.estimates import Estimate
from splashbox.lab.statistics.fairness import fairness
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import Hardship

IN_TIME = 0.8
"""Rules meet the time when this share of their games ends within it."""

_SAME_TIME = 0.05
"""Shares in time are ranked in steps of this size, so that one slow game decides nothing."""
_NEVER, _ALWAYS = Estimate(0, 0, 0), Estimate(1, 1, 1)


class Candidate(NamedTuple):
    """One set of rules, judged by the number of players that suits it least."""

    name: str
    studies: list[Study]

    @property
    def in_time(self) -> Estimate:
        """Every game is in time when no time was asked for."""
        return min(study.in_time() or _ALWAYS for study in self.studies)

    @property
    def fair(self) -> bool | None:
        """Rules for playing together have no seat to favour."""
        verdicts = {fairness(s.tally).fair for s in self.studies if not s.tally.rules.together}
        return False if False in verdicts else None if None in verdicts else True

    @property
    def hardships(self) -> list[Hardship]:
        """Each that happens, where it happens most. The heaviest comes first."""
        seen = [each for s in self.studies for each in s.tally.hardships() if each.share.value]
        seen.sort(key=lambda each: each.share)
        most = {each.measure: each for each in seen}
        return sorted(most.values(), key=lambda each: each.weight, reverse=True)

    @property
    def hardship(self) -> Estimate:
        """The weight of the heaviest hardship. Above 1, it is too common."""
        weights = (each.weight for study in self.studies for each in study.tally.hardships())
        return max(weights, default=_NEVER)

    def rank(self) -> tuple[float, ...]:
        """Lower is better: the time counts first, and then being unfair or hard on a child."""
        in_time, hardship, fair = self.in_time.value, self.hardship.value, self.fair
        is_hard = hardship > 1
        flaws = (fair is False) + is_hard
        roughly_in_time = round(in_time / _SAME_TIME)
        shortfall = max(IN_TIME - in_time, 0)
        return shortfall, flaws, is_hard * hardship, -roughly_in_time, not fair, hardship

    def is_clearly_better(self, other: "Candidate") -> bool:
        """Whether it is better in some way that chance does not explain."""
        return (
            self.in_time.low > other.in_time.high
            or self.hardship.high < other.hardship.low
            or (self.fair is True and other.fair is False)
        )


class Ranking(NamedTuple):
    """The best candidate, those that the games cannot tell from it, and all studies in order."""

    best: Candidate
    rivals: list[Candidate]
    studies: list[Study]
    """By their share in time if that was asked for, and then best first."""


def ranking(studies: Sequence[Study]) -> Ranking:
    """Rank the studies of a comparison.

    Nobody chooses how many children will play, so the same rules for several numbers of players
    are one candidate, unless only that number varies.
    """
    by_rules: defaultdict[tuple[str, HouseRules], list[Study]] = defaultdict(list)
    for study in studies:
        by_rules[study.rule_set.title, study.rule_set.rules].append(study)
    singles = [Candidate(study.rule_set.name, [study]) for study in studies]
    grouped = [Candidate(title, alike) for (title, _), alike in by_rules.items()]
    best, *others = sorted(grouped if len(grouped) > 1 else singles, key=Candidate.rank)
    rivals = [other for other in others if not best.is_clearly_better(other)]
    singles.sort(key=lambda single: (-single.in_time.value, single.rank()))
    return Ranking(best, rivals, [single.studies[0] for single in singles])

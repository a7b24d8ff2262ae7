"""Every pair of some bots plays, and each bot gets a rating."""

from functools import partial
from itertools import combinations
from typing import NamedTuple

from splashbox.core.events import Json
from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_count
from splashbox.lab.estimates import Estimate
from splashbox.lab.experiment import (
    Plan,
    matches_for,
    play_out,
    tally_round,
    until_ctrl_c,
    workers_for,
)
from splashbox.lab.ratings import ratings
from splashbox.lab.results import told_apart
from splashbox.lab.rule_sets import RuleSet
from splashbox.lab.runner import tally_for
from splashbox.lab.study import Study, estimate_to_json
from splashbox.lab.tables import Row, Table, shown
from splashbox.own_bots import split_bots

_MOST_BOTS = 26


class Tournament(NamedTuple):
    """The bots in the order given, and a study for each pair of them."""

    names: list[str]
    seed: int
    pairs: dict[tuple[int, int], Study]

    @property
    def first(self) -> Study:
        """Any pair's study, for what all have in common."""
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

    def tables(self) -> list[Table]:
        """The ratings, best first, and how each pair's games went."""
        names = [*map(shown, told_apart(self.names))]
        ranked = sorted(zip(self.ratings(), names, strict=True), key=lambda row: -row[0].value)
        rated = [
            Row((name, f"{r.value:.0f}", f"{r.low:.0f} to {r.high:.0f}")) for r, name in ranked
        ]
        met = []
        for (one, other), study in self.pairs.items():
            wins, low, high = study.tally.wins()[0]
            label = f"{names[one]} against {names[other]}"
            if study.tally.unfinished:
                label += f" ({study.tally.unfinished:,} unfinished)"
            met.append(Row((label, f"{wins:.1%}", f"{low:.1%} to {high:.1%}")))
        return [Table(("Rating", "", "95% interval"), rated), Table(("Wins", "", ""), met)]


def play_tournament(rule_set: RuleSet, plan: Plan) -> Tournament:
    """Play `plan.games` games of two for every pair. After Ctrl-C, give what is known so far."""
    names = split_bots(plan.bots)
    read_count(len(names), "the number of bots", 2, _MOST_BOTS)
    if rule_set.rules.together:
        raise Unreadable(
            "a tournament sets bots against each other, so it cannot be played together"
        )
    if any(getattr(rule_set.rules, key := rule_set.game.help.rule)):
        raise Unreadable(f"a tournament gives nobody help, so leave out {key}")
    seed, pairs = plan.seed_or_new(), list(combinations(range(len(names)), 2))
    # Each pair has dice of its own, since the ratings' intervals take the pairs to be independent.
    matches = [
        match
        for number, pair in enumerate(pairs)
        for match in matches_for(
            [rule_set], [names[bot] for bot in pair], plan._replace(seed=seed * len(pairs) + number)
        )
    ]
    studies = [Study(rule_set, tally_for(match), match=match) for match in matches]
    with until_ctrl_c(studies, plan), workers_for(plan) as workers:
        play_out(studies, plan.games, workers, partial(tally_round, studies))
    return Tournament(names, seed, dict(zip(pairs, studies, strict=True)))

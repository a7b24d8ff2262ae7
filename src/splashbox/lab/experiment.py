"""Bots' games from start to end: check everything, play, tally, and write the files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from itertools import combinations
from random import SystemRandom
from time import perf_counter
from typing import NamedTuple

from splashbox.core.game import Physics
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS
from splashbox.core.position import MAX_EVENTS
from splashbox.core.refusals import Refusal, Unreadable
from splashbox.core.values import read_count
from splashbox.lab.playing.interrupts import uninterrupted
from splashbox.lab.playing.match import Entrant, Match, NamedBot
from splashbox.lab.playing.runner import Round, Workers, play_rounds
from splashbox.lab.reports.outputs import Outputs
from splashbox.lab.reports.terminal import progress_bar
from splashbox.lab.rule_sets import RuleSet
from splashbox.lab.statistics.comparison import Change, Comparison
from splashbox.lab.statistics.estimates import Observation
from splashbox.lab.statistics.ratings import Tournament
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import Measure, tally_for
from splashbox.own_bots import find_bot, split_bots

_MOST_IN_A_TOURNAMENT = 26


class Plan(NamedTuple):
    """What to play under each rule set, and where."""

    games: int
    bots: str
    """Their names, with commas between."""
    seed: int | None = None
    physics: Physics = "exact"
    max_events: int = MAX_EVENTS
    jobs: int = 1
    cluster: str | None = None

    def seed_or_new(self) -> int:
        """The seed that was given, or else one drawn now."""
        return SystemRandom().randrange(10**6) if self.seed is None else self.seed


def play(
    rule_sets: Sequence[RuleSet], plan: Plan, outputs: Outputs
) -> tuple[list[Study], list[Change]]:
    """Play each rule set on the same dice. After Ctrl-C, give what is known so far."""
    names = split_bots(plan.bots)
    matches = matches_for(rule_sets, names, plan, keeps_records=outputs.records is not None)
    studies = [
        Study(rule_set, tally_for(match), outputs.turn_seconds, match, outputs.within)
        for rule_set, match in zip(rule_sets, matches, strict=True)
    ]
    comparison = Comparison([study.tally for study in studies])
    with until_ctrl_c(studies, plan), workers_for(plan) as workers, outputs.saving(studies) as save:

        def take(results: Round) -> None:
            comparison.add(tally_round(studies, results))
            save(results)

        play_out(studies, plan.games, workers, take)
    return studies, comparison.changes()


def play_out(
    studies: Sequence[Study], games: int, workers: Workers, take: Callable[[Round], object]
) -> None:
    """Play the studies' matches, a game of each at a time. Ctrl-C waits while `take` runs."""
    matches = [study.match for study in studies if study.match]
    with progress_bar(games) as advance:
        start = perf_counter()
        for rounds in play_rounds(matches, games, workers):
            with uninterrupted():
                for results in rounds:
                    take(results)
                seconds = perf_counter() - start
                for study in studies:
                    study.seconds = seconds
                advance(len(rounds))


def tally_round(studies: Sequence[Study], results: Round) -> list[dict[Measure, Observation]]:
    """Count a game in each study, and tell what it added there."""
    return [study.tally.add(result) for study, result in zip(studies, results, strict=True)]


@contextmanager
def until_ctrl_c(studies: Sequence[Study], plan: Plan) -> Iterator[None]:
    """Ctrl-C ends the block quietly, and the studies note that they lack games."""
    with suppress(KeyboardInterrupt):
        yield
    for study in studies:
        study.interrupted = study.tally.games < plan.games


def matches_for(
    rule_sets: Sequence[RuleSet], names: Sequence[str], plan: Plan, *, keeps_records: bool = False
) -> list[Match]:
    """A match of these bots for each rule set, once all is known to be playable."""
    game = rule_sets[0].game
    read_count(len(names), "the number of bots", FEWEST_PLAYERS, MOST_PLAYERS)
    for name in names:
        find_bot(game, name)
    for rule_set in rule_sets:
        try:
            rule_set.rules.check(len(names))
        except Refusal as refusal:
            raise refusal.at(file=rule_set.name) from None
    entrants = tuple(Entrant(name, NamedBot(game.name, name)) for name in names)
    seed = plan.seed_or_new()
    return [
        Match(game, rule_set.rules, entrants, seed, plan.physics, plan.max_events, keeps_records)
        for rule_set in rule_sets
    ]


def workers_for(plan: Plan) -> AbstractContextManager[Workers]:
    """The cluster or the processes that a plan asks for."""
    if plan.cluster is not None:
        from splashbox.lab.playing.cluster import cluster

        return cluster(plan.cluster)
    from splashbox.lab.playing.jobs import local_jobs

    return local_jobs(min(plan.jobs, plan.games))


def play_tournament(rule_set: RuleSet, plan: Plan) -> Tournament:
    """Play `plan.games` games of two for every pair. After Ctrl-C, give what is known so far."""
    names = split_bots(plan.bots)
    read_count(len(names), "the number of bots", 2, _MOST_IN_A_TOURNAMENT)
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

"""Bots' games from start to end: check everything, play, tally, and write the files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from itertools import chain, combinations, cycle, islice
from random import SystemRandom
from time import perf_counter
from typing import NamedTuple

from splashbox.core.game import Physics
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS
from splashbox.core.position import MAX_EVENTS
from splashbox.core.refusals import Refusal, Unreadable
from splashbox.core.values import read_count
from splashbox.lab.playing.interrupts import uninterrupted
from splashbox.lab.playing.match import Match, named_entrants
from splashbox.lab.playing.runner import Round, Workers, play_rounds
from splashbox.lab.reports.outputs import Outputs
from splashbox.lab.reports.terminal import progress_bar
from splashbox.lab.rule_sets import RuleSet
from splashbox.lab.statistics.comparison import Change, Comparison
from splashbox.lab.statistics.estimates import Observation
from splashbox.lab.statistics.luck import luck_in, side_matches
from splashbox.lab.statistics.ratings import Tournament
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import Measure, Tally, tally_for
from splashbox.own_bots import find_bot, split_bots

_MOST_IN_A_TOURNAMENT = 26
_FEWEST_FOR_LUCK, _MOST_FOR_LUCK, _FOR_LUCK_IN_ALL = 100, 400, 1200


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
    luck_games: int | None = None
    """How many games measure each rule set's luck. None leaves that to the lab."""

    def seed_or_new(self) -> int:
        """The seed that was given, or else one drawn now."""
        return SystemRandom().randrange(10**6) if self.seed is None else self.seed


def play(
    rule_sets: Sequence[RuleSet], plan: Plan, outputs: Outputs
) -> tuple[list[Study], list[Change]]:
    """Play each rule set on the same dice. After Ctrl-C, give what is known so far."""
    names, keeps_records = split_bots(plan.bots), outputs.records is not None
    matches = _matches(rule_sets, names, plan, keeps_records=keeps_records)
    studies = [
        Study(rule_set, tally_for(match), outputs.turn_seconds, match, outputs.within)
        for rule_set, match in zip(rule_sets, matches, strict=True)
    ]
    tallies = [study.tally for study in studies]
    comparison = Comparison(tallies)
    with _until_ctrl_c(studies), _workers(plan) as workers:
        with outputs.saving(studies) as save:
            start = perf_counter()

            def take(results: Round) -> None:
                comparison.add(_count(tallies, results))
                save(results)
                for study in studies:
                    study.seconds = perf_counter() - start

            _play_out(matches, plan.games, workers, take)
        _measure_luck(studies, _luck_games(studies, plan, outputs), matches[0].seed, workers)
    return studies, comparison.changes()


def measure_luck(studies: Sequence[Study], plan: Plan, outputs: Outputs) -> None:
    """Give studies of records their luck."""
    with _until_ctrl_c(studies), _workers(plan) as workers:
        _measure_luck(studies, _luck_games(studies, plan, outputs), plan.seed or 0, workers)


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
        for match in _matches(
            [rule_set], [names[bot] for bot in pair], plan._replace(seed=seed * len(pairs) + number)
        )
    ]
    studies = [Study(rule_set, tally_for(match), match=match) for match in matches]
    with _until_ctrl_c(studies), _workers(plan) as workers:
        _play_out(matches, plan.games, workers, partial(_count, [s.tally for s in studies]))
    return Tournament(names, seed, dict(zip(pairs, studies, strict=True)))


def _matches(
    rule_sets: Sequence[RuleSet], names: Sequence[str], plan: Plan, *, keeps_records: bool = False
) -> list[Match]:
    """A match for each rule set, once all is known to be playable. Bots repeat to fill seats."""
    game, seed = rule_sets[0].game, plan.seed_or_new()
    fewest = 1 if rule_sets[0].players else FEWEST_PLAYERS
    read_count(len(names), "the number of bots", fewest, MOST_PLAYERS)
    for name in names:
        find_bot(game, name)
    matches = []
    for rule_set in rule_sets:
        entrants = named_entrants(game, islice(cycle(names), rule_set.players or len(names)))
        try:
            rule_set.rules.check(len(entrants))
        except Refusal as refusal:
            raise refusal.at(file=rule_set.name) from None
        how = seed, plan.physics, plan.max_events, keeps_records
        matches.append(Match(game, rule_set.rules, entrants, *how))
    return matches


def _luck_games(studies: Sequence[Study], plan: Plan, outputs: Outputs) -> int:
    """How many games measure each study's luck. Unasked, only a report or a comparison has any."""
    if plan.luck_games is not None:
        return plan.luck_games
    if not studies or not studies[0].match:
        return _FEWEST_FOR_LUCK if outputs.report else 0
    if len(studies) == 1 and not outputs.report:
        return 0
    share = _FOR_LUCK_IN_ALL // len(studies)  # The careful bot is slow.
    return min(max(share, _FEWEST_FOR_LUCK), _MOST_FOR_LUCK, plan.games)


def _measure_luck(studies: Sequence[Study], games: int, seed: int, workers: Workers) -> None:
    if not games or not studies:
        return
    sides = [side_matches(study.rule_set, study.tally.players, seed) for study in studies]
    tallies = {match: tally_for(match) for match in chain(*sides)}
    _play_out([*tallies], games, workers, partial(_count, [*tallies.values()]), "games for luck")
    for study, matches in zip(studies, sides, strict=True):
        study.luck = luck_in([tallies[match] for match in matches])


def _play_out(
    matches: Sequence[Match],
    games: int,
    workers: Workers,
    take: Callable[[Round], object],
    what: str = "games",
) -> None:
    """Play a game of each match at a time. Ctrl-C waits while `take` runs."""
    with progress_bar(games, what) as advance:
        for rounds in play_rounds(matches, games, workers):
            with uninterrupted():
                for results in rounds:
                    take(results)
                advance(len(rounds))


def _count(tallies: Sequence[Tally], results: Round) -> list[dict[Measure, Observation]]:
    return [tally.add(result) for tally, result in zip(tallies, results, strict=True)]


@contextmanager
def _until_ctrl_c(studies: Sequence[Study]) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        for study in studies:
            study.interrupted = True


def _workers(plan: Plan) -> AbstractContextManager[Workers]:
    if plan.cluster is not None:
        from splashbox.lab.playing.cluster import cluster

        return cluster(plan.cluster)
    from splashbox.lab.playing.jobs import local_jobs

    return local_jobs(min(plan.jobs, plan.games))

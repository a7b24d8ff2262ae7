"""Bots' games from start to end: check everything, play, tally, and write the files."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack
from random import SystemRandom
from time import perf_counter
from typing import NamedTuple

from splashbox.core.game import Physics
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS
from splashbox.core.position import MAX_EVENTS
from splashbox.core.refusals import Refusal
from splashbox.core.values import read_count
from splashbox.lab.comparison import Change, Comparison
from splashbox.lab.interrupts import uninterrupted
from splashbox.lab.match import Entrant, Match, NamedBot
from splashbox.lab.outputs import Outputs
from splashbox.lab.rule_sets import RuleSet
from splashbox.lab.runner import Workers, play_rounds, tally_for
from splashbox.lab.saving import RecordFolder, spreadsheet
from splashbox.lab.study import Study
from splashbox.lab.terminal import progress_bar
from splashbox.own_bots import find_bot, split_bots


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
    return play_matches(rule_sets, matches, plan, outputs)


def play_matches(
    rule_sets: Sequence[RuleSet],
    matches: Sequence[Match],
    plan: Plan,
    outputs: Outputs,
    *,
    compared: bool = True,
) -> tuple[list[Study], list[Change]]:
    """Play a match for each rule set, a game of each at a time."""
    studies = [
        Study(rule_set, tally_for(match), outputs.turn_seconds, match, outputs.within)
        for rule_set, match in zip(rule_sets, matches, strict=True)
    ]
    comparison = Comparison([study.tally for study in studies])
    game, seats = matches[0].game, len(matches[0].entrants)
    start, seconds, number = 0.0, 0.0, 0
    try:
        with ExitStack() as stack:
            workers = stack.enter_context(_workers(plan))
            folder = outputs.records and RecordFolder(outputs.records, studies)
            sheet = outputs.csv and stack.enter_context(spreadsheet(outputs.csv, [game], seats))
            advance = stack.enter_context(progress_bar(plan.games))
            start = perf_counter()
            for rounds in play_rounds(matches, plan.games, workers):
                with uninterrupted():
                    for results in rounds:
                        observed = []
                        for index, (study, result) in enumerate(zip(studies, results, strict=True)):
                            observed.append(study.tally.add(result))
                            if sheet:
                                sheet.add(study, number, result)
                            if folder and result.record:
                                folder.add(index, number, result.record)
                        if compared:
                            comparison.add(observed)
                        number += 1
                    seconds = perf_counter() - start
                    advance(len(rounds))
    except KeyboardInterrupt:
        pass
    for study in studies:
        study.seconds, study.interrupted = seconds, number < plan.games
    return studies, comparison.changes() if compared else []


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


def _workers(plan: Plan) -> AbstractContextManager[Workers]:
    if plan.cluster is not None:
        from splashbox.lab.cluster import cluster

        return cluster(plan.cluster)
    from splashbox.lab.jobs import local_jobs

    return local_jobs(min(plan.jobs, plan.games))

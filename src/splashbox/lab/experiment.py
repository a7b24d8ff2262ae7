"""The lab's work from start to end: check everything, gather the games, and write the files."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from random import SystemRandom
from time import perf_counter
from typing import NamedTuple

from splashbox.core.game import Physics
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS, HouseRules
from splashbox.core.position import MAX_EVENTS
from splashbox.core.refusals import Refusal, Unreadable
from splashbox.core.values import fold, read_count
from splashbox.files import read_record
from splashbox.games import GAMES
from splashbox.lab.comparison import Change, Comparison
from splashbox.lab.interrupts import uninterrupted
from splashbox.lab.match import Entrant, Match, NamedBot
from splashbox.lab.results import result_of_record
from splashbox.lab.rule_sets import RuleSet, recognised
from splashbox.lab.runner import Workers, play_rounds, tally_for
from splashbox.lab.saving import RecordFolder, check_writable, spreadsheet, writing
from splashbox.lab.study import Study
from splashbox.lab.tally import Tally
from splashbox.lab.terminal import progress_bar
from splashbox.own_bots import find_bot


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


class Outputs(NamedTuple):
    """The files to write, and the time for a turn by which they reckon minutes."""

    turn_seconds: float | None = None
    csv: Path | None = None
    report: Path | None = None
    records: Path | None = None

    def check(self, inputs: Sequence[str]) -> None:
        """Refuse now what would fail after the games, or would overwrite something that is read."""
        taken = {os.path.realpath(path) for path in (*inputs, self.records) if path}
        for path in filter(None, (self.csv, self.report)):
            if os.path.realpath(path) in taken or path.suffix.lower() in (".jsonl", ".toml"):
                raise Unreadable(f"writing {path} could destroy other work; choose another name")
            taken.add(os.path.realpath(path))
            check_writable(path)
        if self.report:
            import splashbox.lab.html_report  # noqa: F401 (it needs an extra)

    def write_report(self, studies: Sequence[Study], changes: Sequence[Change] | None) -> None:
        """Write the HTML report, if one is wanted and there is a game to tell of."""
        if self.report and studies and studies[0].tally.games:
            from splashbox.lab.html_report import html_report

            page = html_report(studies, changes)
            with writing(self.report):
                self.report.write_bytes(page.encode())


def play(
    rule_sets: Sequence[RuleSet], plan: Plan, outputs: Outputs
) -> tuple[list[Study], list[Change]]:
    """Play each rule set on the same dice. After Ctrl-C, give what is known so far."""
    matches = _matches(rule_sets, plan, keeps_records=outputs.records is not None)
    studies = [
        Study(rule_set, tally_for(match), outputs.turn_seconds, match)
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
                        comparison.add(observed)
                        number += 1
                    seconds = perf_counter() - start
                    advance(len(rounds))
    except KeyboardInterrupt:
        pass
    for study in studies:
        study.seconds, study.interrupted = seconds, number < plan.games
    return studies, comparison.changes()


def record_files(paths: Sequence[str]) -> list[str]:
    """The paths, with each folder's records in its place. A shell could not pass so many."""
    files = []
    for path in paths:
        inside: list[str] = []
        with suppress(OSError):  # Reading it as a file will name the cause.
            inside = sorted(map(str, Path(path).glob("*.jsonl")))
        files += inside or [path]
    return files


def read(files: Sequence[str], outputs: Outputs, refused: Callable[[Refusal], None]) -> list[Study]:
    """A study for each game, rule set and number of players among some records."""
    studies: dict[tuple[HouseRules, int], Study] = {}
    with ExitStack() as stack:
        path = outputs.csv
        sheet = path and stack.enter_context(spreadsheet(path, GAMES.values(), MOST_PLAYERS))
        try:
            for file in files:
                try:
                    record = read_record(file)
                except Refusal as refusal:
                    refused(refusal)
                    continue
                result = result_of_record(record)
                with uninterrupted():
                    key = record.rules, len(record.players)
                    if key not in studies:
                        rule_set = recognised(record.game, record.rules)
                        tally = Tally(record.game, *key)
                        studies[key] = Study(rule_set, tally, outputs.turn_seconds)
                    studies[key].tally.add(result)
                    if sheet:
                        sheet.add(studies[key], file, result)
        except KeyboardInterrupt:
            for study in studies.values():
                study.interrupted = True
    return list(studies.values())


def _matches(rule_sets: Sequence[RuleSet], plan: Plan, *, keeps_records: bool) -> list[Match]:
    game = rule_sets[0].game
    names = [name.strip() if ":" in name else fold(name) for name in plan.bots.split(",")]
    read_count(len(names), "the number of bots", FEWEST_PLAYERS, MOST_PLAYERS)
    for name in names:
        find_bot(game, name)
    for rule_set in rule_sets:
        try:
            rule_set.rules.check(len(names))
        except Refusal as refusal:
            raise refusal.at(file=rule_set.name) from None
    entrants = tuple(Entrant(name, NamedBot(game.name, name)) for name in names)
    seed = SystemRandom().randrange(10**6) if plan.seed is None else plan.seed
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

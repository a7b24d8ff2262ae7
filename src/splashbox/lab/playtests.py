"""Studies of games that people played, from their records."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from splashbox.core.house_rules import MOST_PLAYERS, HouseRules, by_seat
from splashbox.core.refusals import Refusal, Unreadable
from splashbox.files.records import Record, read_record
from splashbox.games import GAMES
from splashbox.lab.playing.interrupts import uninterrupted
from splashbox.lab.playing.results import result_of_record
from splashbox.lab.reports.outputs import Outputs, spreadsheet
from splashbox.lab.rule_sets import recognised
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import Tally

_VISIBLE_RECORDS = "[!.]*.jsonl"


def record_files(paths: Sequence[str]) -> list[str]:
    """The paths, with each folder replaced by the records in it."""
    return [file for path in paths for file in _records_in(Path(path)) or [path]]


def _records_in(folder: Path) -> list[str]:
    """The records in a folder, or else in its subfolders, where `compare --records` puts them."""
    with suppress(OSError):  # Reading it as a file will name the cause.
        for pattern in (_VISIBLE_RECORDS, f"[!.]*/{_VISIBLE_RECORDS}"):
            if found := sorted(map(str, folder.glob(pattern))):
                return found
    return []


def read(files: Sequence[str], outputs: Outputs, refused: Callable[[Refusal], None]) -> list[Study]:
    """A study for each game, rule set and number of players among some records."""
    studies: dict[tuple[HouseRules, int], Study] = {}
    with ExitStack() as stack:
        path = outputs.csv
        sheet = path and stack.enter_context(spreadsheet(path, GAMES.values(), MOST_PLAYERS))
        try:
            for file in files:
                try:
                    record = _read_record(file)
                except Refusal as refusal:
                    refused(refusal)
                    continue
                result = result_of_record(record)
                with uninterrupted():
                    key = _unrotated(record), len(record.players)
                    if key not in studies:
                        tally = Tally(record.game, record.rules, len(record.players))
                        rule_set = recognised(record.game, record.rules)
                        studies[key] = Study(rule_set, tally, outputs.turn_seconds)
                    studies[key].tally.add(result)
                    if sheet:
                        sheet.add(studies[key], file, result)
        except KeyboardInterrupt:
            for study in studies.values():
                study.interrupted = True
    return list(studies.values())


def _read_record(file: str) -> Record:
    if os.path.isdir(file):  # noqa: PTH112 (unlike `Path.is_dir`, it never raises)
        raise Unreadable("this folder holds no .jsonl file").at(file=file)
    return read_record(file)


def _unrotated(record: Record) -> HouseRules:
    """The same rules for games that differ only in where the players with help sat."""
    key = record.game.help.rule
    counts = by_seat(getattr(record.rules, key), len(record.players))
    return record.rules.changed({key: sorted(counts)})

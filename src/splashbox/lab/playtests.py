"""Studies of games that were really played, from records and from the file of all games."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from splashbox.core.house_rules import MOST_PLAYERS, HouseRules, by_seat
from splashbox.core.refusals import Refusal, Unreadable
from splashbox.files.records import LARGEST_RECORD, Record, parse_record, who_is_who
from splashbox.files.shelf import LARGEST_SHELF, read_shelf
from splashbox.files.text import SHELF_KEY, kind_of, read_file
from splashbox.games import GAMES
from splashbox.lab.experiment import Plan, play
from splashbox.lab.playing.interrupts import uninterrupted
from splashbox.lab.playing.results import Result, result_of_record
from splashbox.lab.reports.outputs import Outputs, spreadsheet
from splashbox.lab.rule_sets import RuleSet, recognised
from splashbox.lab.statistics.study import Kind, Study
from splashbox.lab.statistics.tally import Tally

_VISIBLE_RECORDS = "[!.]*.jsonl"
_BEGINNING = 4096
"""How many bytes are enough to tell a record."""


class _Played(NamedTuple):
    source: str
    record: Record
    is_tutorial: bool = False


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


def read(
    files: Sequence[str],
    outputs: Outputs,
    refused: Callable[[Refusal], None],
    known: RuleSet | None = None,
) -> list[Study]:
    """A study for each rule set, number of players and kind of game. `known` lends its name."""
    groups = _Groups(outputs, known)
    path = outputs.csv
    with spreadsheet(path, GAMES.values(), MOST_PLAYERS) if path else nullcontext() as sheet:
        try:
            for played in _games_in(files, refused):
                result = result_of_record(played.record, groups.names_in(played.record))
                with uninterrupted():
                    study = groups.add(played, result)
                    if sheet:
                        sheet.add(study, played.source, result)
        except KeyboardInterrupt:
            for study in groups.studies.values():
                study.interrupted = True
    return list(groups.studies.values())


def _games_in(files: Sequence[str], refused: Callable[[Refusal], None]) -> Iterator[_Played]:
    seen: set[bytes] = set()
    for file in files:
        try:
            if os.path.isdir(file):  # noqa: PTH112 (unlike `Path.is_dir`, it never raises)
                raise Unreadable("this folder holds no .jsonl file")
            content = read_file(file, max(LARGEST_RECORD, LARGEST_SHELF), bytes)
            if _is_shelf(content):
                yield from _shelved(file, content, seen, refused)
            else:
                yield _Played(file, parse_record(content))
        except Refusal as refusal:
            refusal.file = ", ".join(dict.fromkeys([file, refusal.file or file]))
            refused(refusal)


def _is_shelf(content: bytes) -> bool:
    """A tool that sorts keys moves the mark of a file of all games to its end."""
    encoding = json.detect_encoding(content)
    if kind_of(content[:_BEGINNING].decode(encoding, "ignore")) in ("record", "rules"):
        return False
    return SHELF_KEY.encode() in content.replace(b"\0", b"")  # In any Unicode encoding.


def _shelved(
    file: str, content: bytes, seen: set[bytes], refused: Callable[[Refusal], None]
) -> Iterator[_Played]:
    """The games in a file of all games. One that an earlier such file held is passed over."""
    for number, saved in enumerate(read_shelf(content), start=1):
        source = f"{file}, game {number}"
        mark = sha256(ascii((saved["id"], saved["record"])).encode()).digest()
        if mark not in seen:
            seen.add(mark)
            try:
                yield _Played(source, parse_record(saved["record"]), saved.get("tutorial", False))
            except Refusal as refusal:
                refused(refusal.at(file=source))


def _kind_of_game(played: _Played) -> Kind:
    record = played.record
    robots = sum(bool(seat.bot) for seat in record.seats)
    if record.puzzle:
        return "puzzle"
    if played.is_tutorial:
        return "tutorial"
    if robots == len(record.players):
        return "robots"
    if robots and record.rules == record.game.rules(changes=record.game.tutorial.rules):
        return "tutorial"  # A single record does not say that it is one.
    return "people and robots" if robots else "people"


class _Groups:
    """Sorts games into studies, and calls each child by one name in all of them."""

    def __init__(self, outputs: Outputs, known: RuleSet | None) -> None:
        self.studies: dict[tuple[HouseRules, int, Kind], Study] = {}
        self._outputs, self._known = outputs, known
        self._helped: Counter[Study] = Counter()
        self._names: dict[str, str] = {}
        self._taken: set[str] = set()

    def names_in(self, record: Record) -> list[str]:
        """A child with an id keeps the first name that she has. Her namesake gets a number."""
        names = who_is_who(record.players, record.seats)
        for place, seat in enumerate(record.seats):
            if not seat.id or seat.bot:
                continue
            if seat.id not in self._names:
                name = names[place] or "child"
                numbered = (name if n == 1 else f"{name} #{n}" for n in count(1))
                self._names[seat.id] = next(n for n in numbered if n not in self._taken)
                self._taken.add(self._names[seat.id])
            names[place] = self._names[seat.id]
        return names

    def add(self, played: _Played, result: Result) -> Study:
        """Count a game. Its study's rules show help only if every game had the same."""
        game, players = played.record.game, len(played.record.players)
        rule_set = RuleSet("", game, played.record.rules)
        unhelped, kind = rule_set.unhelped, _kind_of_game(played)
        if not (study := self.studies.get((unhelped, players, kind))):
            study = self.studies[unhelped, players, kind] = self._new_study(rule_set, players, kind)
        study.tally.add(result)
        help = _help(rule_set, players)
        self._helped[study] += any(help)
        if study.helped or help != _help(study.rule_set, players):
            study.rule_set = study.rule_set._replace(rules=unhelped)
            study.helped = self._helped[study]
        return study

    def _new_study(self, rule_set: RuleSet, players: int, kind: Kind) -> Study:
        game, rules = rule_set.game, rule_set.rules
        named = recognised(game, rules)
        if self._known and self._known.unhelped == rule_set.unhelped:
            named = self._known._replace(rules=rules)
        tally = Tally(game, rules, players, are_people=kind != "robots")
        outputs = self._outputs
        return Study(named, tally, outputs.turn_seconds, within=outputs.within, kind=kind)


def _help(rule_set: RuleSet, players: int) -> list[int]:
    return sorted(by_seat(getattr(rule_set.rules, rule_set.game.help.rule), players))


def simulate(
    rule_set: RuleSet, groups: Sequence[Study], plan: Plan, outputs: Outputs
) -> list[Study]:
    """Bots' games for each number of players who played by some rules, or else for two."""
    counts = {
        group.tally.players
        for group in groups
        if group.rule_set.unhelped == rule_set.unhelped and not group.is_scripted
    }
    rule_sets = [rule_set._replace(players=players) for players in sorted(counts or {2})]
    studies, _ = play(rule_sets, plan, Outputs(outputs.turn_seconds, within=outputs.within))
    for study in studies:
        study.rule_set = rule_set
    return [study for study in studies if study.tally.games]

"""Studies of games that were really played, from records and from the file of all games."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from splashbox.core.house_rules import MOST_PLAYERS, HouseRules, by_seat
from splashbox.core.refusals import Refusal, Unreadable
from splashbox.files.records import LARGEST_RECORD, Record, parse_record, who_is_who
from splashbox.files.shelf import LARGEST_SHELF, read_entries, read_shelf
from splashbox.files.text import SHELF_KEY, kind_of, read_file
from splashbox.games import GAMES, game_named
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
    names = _Names(known)
    groups, path = _Groups(outputs, names), outputs.csv
    with spreadsheet(path, GAMES.values(), MOST_PLAYERS) if path else nullcontext() as sheet:
        try:
            for played in _games_in(files, names, refused):
                result = result_of_record(played.record, names.of_players(played.record))
                with uninterrupted():
                    study = groups.add(played, result)
                    if sheet:
                        sheet.add(study, played.source, result)
        except KeyboardInterrupt:
            for study in groups.studies.values():
                study.interrupted = True
    return list(groups.studies.values())


def _games_in(
    files: Sequence[str], names: "_Names", refused: Callable[[Refusal], None]
) -> Iterator[_Played]:
    seen: set[bytes] = set()
    for file in files:
        try:
            if os.path.isdir(file):  # noqa: PTH112 (unlike `Path.is_dir`, it never raises)
                raise Unreadable("this folder holds no .jsonl file")
            content = read_file(file, max(LARGEST_RECORD, LARGEST_SHELF), bytes)
            if _is_shelf(content):
                for key, entry in read_entries(content):
                    names.learn(key, entry)
                yield from _shelved(file, content, seen, refused)
            else:
                yield _Played(file, parse_record(content))
        except Refusal as refusal:
            if refusal.file != file:  # It may name a game within the file.
                refusal.file = f"{file}, {refusal.file}" if refusal.file else file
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


class _Names:
    """One name for each child and each set of rules, as the household has it if a file tells."""

    def __init__(self, known: RuleSet | None) -> None:
        self._rules = {known.unhelped: known.title} if known else {}
        self._in_household: dict[str, str] = {}
        self._merged: dict[str, str] = {}
        self._called: dict[str, str] = {}
        self._namesakes: Counter[str] = Counter()

    def learn(self, key: str, entry: object) -> None:
        """Take in an entry of a file of all games. One that makes no sense changes no name."""
        match key, entry:
            case "people", {"id": str(child), "became": str(other)}:
                self._merged[child] = other
            case "people", {"id": str(child), "name": str(name)}:
                self._in_household[child] = name.strip()
            case "rule_sets", {"game": str(title), "name": str(name), "rules": dict(rules)}:
                with suppress(Refusal):
                    game = game_named(title)
                    named = RuleSet(name, game, game.rules(changes=rules))
                    self._rules.setdefault(named.unhelped, name)

    def of_rules(self, rule_set: RuleSet) -> RuleSet:
        return rule_set._replace(title=self._rules.get(rule_set.unhelped) or rule_set.title)

    def of_players(self, record: Record) -> list[str]:
        """A child with an id keeps the first name that she gets. Her namesake gets a number."""
        names = who_is_who(record.players, record.seats)
        for place, seat in enumerate(record.seats):
            if seat.id and not seat.bot:
                names[place] = self._of_child(seat.id, names[place])
        return names

    def _of_child(self, child: str, in_record: str) -> str:
        earlier = set()
        while child in self._merged and child not in earlier:
            earlier.add(child)
            child = self._merged[child]
        if child not in self._called:
            name = self._in_household.get(child) or in_record or "child"
            self._namesakes[name] += 1
            number = self._namesakes[name]
            self._called[child] = name if number == 1 else f"{name} #{number}"
        return self._called[child]


class _Groups:
    """Sorts games into studies."""

    def __init__(self, outputs: Outputs, names: _Names) -> None:
        self.studies: dict[tuple[HouseRules, int, Kind], Study] = {}
        self._outputs, self._names = outputs, names
        self._helped: Counter[Study] = Counter()

    def add(self, played: _Played, result: Result) -> Study:
        """Count a game. Its study's rules show help only if every game had the same."""
        game, rules, players = played.record.game, played.record.rules, len(result.names)
        rule_set = RuleSet("", game, rules)
        key = unhelped, _, kind = rule_set.unhelped, players, _kind_of_game(played)
        if key not in self.studies:
            named = self._names.of_rules(recognised(game, rules))
            tally = Tally(game, rules, players, are_people=kind != "robots")
            seconds, within = self._outputs.turn_seconds, self._outputs.within
            self.studies[key] = Study(named, tally, seconds, within=within, kind=kind)
        study, help = self.studies[key], _help(rule_set, players)
        study.tally.add(result)
        self._helped[study] += any(help)
        if study.helped or help != _help(study.rule_set, players):
            study.rule_set = study.rule_set._replace(rules=unhelped)
            study.helped = self._helped[study]
        return study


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

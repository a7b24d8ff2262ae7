"""Studies of games that were really played, from records and from the file of all games."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

from splashbox.core.house_rules import HouseRules, by_seat
from splashbox.core.refusals import Refusal, Unreadable
from splashbox.files.records import LARGEST_RECORD, Record, parse_record, who_is_who
from splashbox.files.shelf import LARGEST_SHELF, SavedGame, fingerprint_of, read_entries
from splashbox.files.text import SHELF_KEY, kind_of, read_file
from splashbox.games import game_named
from splashbox.lab.experiment import Plan, play
from splashbox.lab.playing.interrupts import uninterrupted
from splashbox.lab.playing.results import Result, result_of_record
from splashbox.lab.reports.outputs import Outputs, Spreadsheet
from splashbox.lab.rule_sets import UNNAMED, RuleSet, recognised
from splashbox.lab.statistics.study import Kind, Study
from splashbox.lab.statistics.tally import Tally

_VISIBLE_RECORDS = "[!.]*.jsonl"
_BEGINNING = 4096
"""How many bytes are enough to tell a record."""


Refused = Callable[[Refusal], None]
"""What is told of each file or game that cannot be read."""


class _Played(NamedTuple):
    source: str
    text: str | bytes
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
    sheet: Spreadsheet | None,
    refused: Refused,
    against: RuleSet | None = None,
) -> list[Study]:
    """A study for each rule set, number of players and kind of game.

    Games that were played by the rules of `against` get its title.
    """
    names = _Names(against)
    groups = _Groups(outputs, names)
    try:
        for played in _games_in(files, names, refused):
            result = result_of_record(played.record, names.of_players(played.record))
            with uninterrupted():
                study = groups.add(played, result)
                if sheet:
                    sheet.add(study, played.source, result)
    except KeyboardInterrupt:
        if not groups.studies:
            raise
        for study in groups.studies.values():
            study.interrupted = True
    return list(groups.studies.values())


def _games_in(files: Sequence[str], names: "_Names", refused: Refused) -> Iterator[_Played]:
    """Each game once. The files of all games are read first, since they tell of the others."""
    shelved = _Shelved()
    singles: list[tuple[str, bytes | None]] = []
    for file in files:
        with _reading(file, refused):
            content = _content_of(file)
            if not _is_shelf(content):  # A pipe cannot be read again, so its content is kept.
                singles.append((file, None if Path(file).is_file() else content))
                continue
            for number, saved in enumerate(_games_on_shelf(content, names), start=1):
                source, text = f"{file}, game {number}", saved["record"]
                with _reading(source, refused):
                    played = _Played(source, text, parse_record(text), saved.get("tutorial", False))
                    shelved.add(saved["id"], played)
    for file, kept in singles:
        with _reading(file, refused):
            content = _content_of(file) if kept is None else kept
            played = _Played(file, content, parse_record(content))
            if game_id := shelved.id_of(played.record):
                shelved.add(game_id, played)
            else:
                yield played
    yield from shelved


@contextmanager
def _reading(source: str, refused: Refused) -> Iterator[None]:
    """Tell of a refusal under the name of its source, and go on."""
    try:
        yield
    except Refusal as refusal:
        if refusal.file != source:  # It may name a game within the file.
            refusal.file = f"{source}, {refusal.file}" if refusal.file else source
        refused(refusal)


def _content_of(file: str) -> bytes:
    if os.path.isdir(file):  # noqa: PTH112 (unlike `Path.is_dir`, it never raises)
        raise Unreadable("this folder holds no .jsonl file")
    return read_file(file, max(LARGEST_RECORD, LARGEST_SHELF), bytes)


def _is_shelf(content: bytes) -> bool:
    """A tool that sorts keys moves the mark of a file of all games to its end."""
    encoding = json.detect_encoding(content)
    if kind_of(content[:_BEGINNING].decode(encoding, "ignore")) in ("record", "rules"):
        return False
    return SHELF_KEY.encode() in content.replace(b"\0", b"")  # In any Unicode encoding.


def _games_on_shelf(content: bytes, names: "_Names") -> list[SavedGame]:
    """The games in a file of all games. `names` learns its people and rules."""
    games = []
    for key, entry in read_entries(content):
        if key == "games":
            games.append(entry)
        else:
            names.learn(key, entry)
    return games


class _Copy(NamedTuple):
    """A game as text, which takes far less memory than its record."""

    source: str
    text: str | bytes
    is_tutorial: bool
    players: tuple[str, ...]
    fingerprint: bytes


class _Shelved:
    """The games in the files of all games. Of a game's copies, the longest continuation is kept.

    Copies that have diverged are both kept, as in an import.
    """

    def __init__(self) -> None:
        self._by_id: defaultdict[str, list[_Copy]] = defaultdict(list)

    def add(self, game_id: str, played: _Played) -> None:
        source, text, record, is_tutorial = played
        copies, fingerprint = self._by_id[game_id], _fingerprint(record)
        if not any(copy.fingerprint.startswith(fingerprint) for copy in copies):
            copies[:] = [copy for copy in copies if not fingerprint.startswith(copy.fingerprint)]
            copies.append(_Copy(source, text, is_tutorial, _players(record), fingerprint))

    def id_of(self, record: Record) -> str | None:
        """The id of the longest game with these players that begins or continues a record."""
        if not self._by_id:
            return None
        players, fingerprint = _players(record), _fingerprint(record)
        found = [
            (len(copy.fingerprint), game_id)
            for game_id, copies in self._by_id.items()
            for copy in copies
            if copy.players == players
            if copy.fingerprint.startswith(fingerprint) or fingerprint.startswith(copy.fingerprint)
        ]
        return max(found)[1] if found else None

    def __iter__(self) -> Iterator[_Played]:
        for copy in chain.from_iterable(self._by_id.values()):
            yield _Played(copy.source, copy.text, parse_record(copy.text), copy.is_tutorial)


def _players(record: Record) -> tuple[str, ...]:
    """Each player's id, or else her name."""
    return tuple(
        (seat and seat.id) or name for name, seat in zip_longest(record.players, record.seats)
    )


def _fingerprint(record: Record) -> bytes:
    return fingerprint_of(record.rules, len(record.players), record.events)


def _kind_of_game(played: _Played) -> Kind:
    record, game = played.record, played.record.game
    robots = sum(bool(seat.bot) for seat in record.seats)
    if record.puzzle:
        return "puzzle"
    if played.is_tutorial:
        return "tutorial"
    if robots == len(record.players):
        return "robots"
    if robots and game.tutorial.fits(record.rules, len(record.players), game.classic):
        return "tutorial"  # A single record does not say that it is one.
    return "people and robots" if robots else "people"


class _Names:
    """One name for each child and each set of rules, as the household has it if a file tells."""

    def __init__(self, against: RuleSet | None) -> None:
        self._rules: dict[HouseRules, str] = {}
        self._titles: defaultdict[tuple[str, str], list[HouseRules]] = defaultdict(list)
        """By game and title, the different rules that have it."""
        self._in_household: dict[str, str] = {}
        self._merged: dict[str, str] = {}
        self._called: dict[str, str] = {}
        self._namesakes: Counter[str] = Counter()
        if against:
            self._rules[against.unhelped] = against.title
            self.of_rules(against)  # It comes first, so its title gets no number.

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
        """The rules under their title. Other rules with the same title get a number."""
        rules = rule_set.unhelped
        title = self._rules.get(rules) or rule_set.title
        if title == UNNAMED:
            return rule_set
        namesakes = self._titles[rule_set.game.name, title]
        if rules not in namesakes:
            namesakes.append(rules)
        return rule_set._replace(title=_numbered(title, namesakes.index(rules) + 1))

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
            self._called[child] = _numbered(name, self._namesakes[name])
        return self._called[child]


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} #{number}"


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
    no_files = Outputs(outputs.turn_seconds, within=outputs.within)
    studies, _ = play(rule_sets, plan._replace(luck_games=0), no_files)
    for study in studies:
        study.rule_set = rule_set
    return [study for study in studies if study.tally.games]

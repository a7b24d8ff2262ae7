"""The record, format 1: a header, then one event a line."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from splashbox.core.events import Event
from splashbox.core.faults import fault, missing
from splashbox.core.file_kinds import kind_of
from splashbox.core.game import Game
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS, HouseRules
from splashbox.core.looks import Look, read_looks, write_looks
from splashbox.core.position import Position
from splashbox.core.refusals import Refusal, quote
from splashbox.core.strict_json import read_json, write_json
from splashbox.core.text_files import read_lines
from splashbox.core.values import read_count, read_list, read_object

FORMAT = 1
LARGEST_RECORD = 128 * 2**20
LONGEST_LINE = 65_536

_HEADER_KEYS = ("splashbox", "game", "players")


class Record:
    """A game so far: who plays, by which rules, and every event. It holds only legal events."""

    def __init__(
        self, game: Game[Any], rules: HouseRules, players: Sequence[str], seats: Sequence[Look] = ()
    ) -> None:
        self.game = game
        self.rules = rules
        self.players = tuple(players)
        self.seats = tuple(seats)
        self.events: list[Event] = []
        self.position: Position = game.start(rules, len(self.players))

    def play(self, event: Event | Mapping[str, Any]) -> Position:
        """Add an event, or its JSON form, and give the position after it."""
        if not isinstance(event, Event):
            event = self.game.read_event(event)
        self.position = self.position.apply(event)
        self.events.append(event)
        return self.position

    def positions(self) -> Iterator[Position]:
        """The position at the start and after each event."""
        position = self.game.start(self.rules, len(self.players))
        yield position
        for event in self.events:
            position = position.apply(event)
            yield position

    def text(self) -> str:
        """The record as JSON Lines."""
        return record_text(self.game, self.rules, self.players, self.events, self.seats)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, as UTF-8."""
        Path(path).write_bytes(self.text().encode())


def record_text(
    game: Game[Any],
    rules: HouseRules,
    players: Sequence[str],
    events: Iterable[Event],
    seats: Sequence[Look] = (),
) -> str:
    """A record's text, for events that are known to be legal."""
    header: dict[str, object] = {
        "splashbox": FORMAT,
        "game": game.name,
        "players": list(players),
        "rules": rules.to_json(),
    }
    if seats:
        header["seats"] = write_looks(seats)
    return "".join(f"{write_json(line)}\n" for line in (header, *(e.to_json() for e in events)))


def parse_record(content: str | bytes, game_named: Callable[[object], Game[Any]]) -> Record:
    """Read a record and replay it. A refusal carries its line."""
    lines = read_lines(content, LARGEST_RECORD)
    record = None
    for number, line in enumerate(lines, start=1):
        try:
            if len(line) > LONGEST_LINE:
                raise fault("line-too-long", limit=LONGEST_LINE)
            if not line.strip():
                continue
            data = read_json(line.rstrip())
            if record is None:
                record = _read_header(data, game_named)
            else:
                record.play(record.game.read_event(data))
        except Refusal as refusal:
            plainer = _wrong_kind(lines) if record is None else None
            raise (plainer or _cut_off(refusal, lines, number) or refusal).at(line=number) from None
    if record is None:
        raise fault("empty").at(line=1)
    return record


def _wrong_kind(lines: Sequence[str]) -> Refusal | None:
    match kind_of(lines):
        case "rules":
            return fault("rules-for-record")
        case "shelf":
            return fault("shelf-for-record")
    return None


def _cut_off(refusal: Refusal, lines: Sequence[str], number: int) -> Refusal | None:
    """A last line that opens an object and never closes it has been cut off."""
    line, is_last = lines[number - 1].strip(), not any(map(str.strip, lines[number:]))
    unclosed = line.startswith("{") and line.count("{") > line.count("}")
    is_cut_off = is_last and unclosed and refusal.details.get("fault") == "not-json"
    return fault("cut-off") if is_cut_off else None


def _read_header(data: object, game_named: Callable[[object], Game[Any]]) -> Record:
    header = read_object(data, "a record's first line")
    _require(header, "splashbox")
    version = read_count(header["splashbox"], "the format", 1, 2**63)
    if version > FORMAT:
        raise fault("newer-format", format=version, newest=FORMAT)
    _require(header, "game")
    _require(header, "players")
    game = game_named(header["game"])
    rules = game.rules(changes=read_object(header.get("rules", {}), "rules"))
    names = read_names(header["players"])
    return Record(game, rules, names, read_looks(header.get("seats"), len(names)))


def _require(header: Mapping[str, object], key: str) -> None:
    if key not in header:
        raise missing("the header", key, [other for other in header if other not in _HEADER_KEYS])


def read_names(value: object) -> list[str]:
    """The players' names, exactly as given."""
    names = []
    for name in read_list(value, "players", FEWEST_PLAYERS, MOST_PLAYERS):
        if not isinstance(name, str):
            raise fault("not-text", what="a player's name", value=quote(name))
        names.append(name)
    return names

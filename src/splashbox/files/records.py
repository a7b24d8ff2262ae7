"""The record, format 1: a header, then one event a line."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from splashbox.core.events import Event, Json
from splashbox.core.game import Game
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS, HouseRules
from splashbox.core.position import Position
from splashbox.core.refusals import Refusal, Unreadable, UnreadableCode, missing, quote, unreadable
from splashbox.core.values import read_count, read_list, read_number, read_object
from splashbox.files.strict_json import read_json, write_json
from splashbox.files.text import decode, kind_of, read_file, written_lines
from splashbox.games import game_named

FORMAT = 1
LARGEST_RECORD = 128 * 2**20
LONGEST_LINE = 65_536

SLUG = "[a-z0-9-]{1,24}"
"""How a colour or a picture is named."""

_HEADER_KEYS = ("splashbox", "game", "players")
_WRONG_KINDS: dict[object, UnreadableCode] = {
    "rules": "rules-for-record",
    "shelf": "shelf-for-record",
}
_ONE_LINE = "[^\0-\x1f\ud800-\udfff]{1,200}"
_LONGEST_TURN_SECONDS = 24 * 3600


class RecordSeat(NamedTuple):
    """An entry of the header's `seats`: who sat there, other than by name."""

    colour: str | None = None
    picture: str | None = None
    bot: str | None = None
    id: str | None = None
    """The same for one child in all her games."""
    stand_ins: int = 0
    """How often `easy` moved for somebody's own bot."""


class Record:
    """A game so far: who plays, by which rules, and every event. It holds only legal events."""

    def __init__(
        self,
        game: Game[Any],
        rules: HouseRules,
        players: Sequence[str],
        seats: Sequence[RecordSeat] = (),
    ) -> None:
        self.game = game
        self.rules = rules
        self.players = tuple(players)
        self.seats = tuple(seats)
        self.seconds: Sequence[float] = ()
        """How long each turn took, if that is known."""
        self.puzzle: Json | None = None
        """The header's `puzzle`, as it is written."""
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
        return record_text(
            self.game, self.rules, self.players, self.events, self.seats, self.seconds, self.puzzle
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, as UTF-8."""
        Path(path).write_bytes(self.text().encode())


def record_text(
    game: Game[Any],
    rules: HouseRules,
    players: Sequence[str],
    events: Iterable[Event],
    seats: Sequence[RecordSeat] = (),
    seconds: Sequence[float] = (),
    puzzle: Json | None = None,
) -> str:
    """A record's text, for events that are known to be legal."""
    header: Json = {
        "splashbox": FORMAT,
        "game": game.name,
        "players": list(players),
        "rules": rules.to_json(),
    }
    if seats:
        header["seats"] = [
            {key: value for key, value in seat._asdict().items() if value} for seat in seats
        ]
    if puzzle:
        header["puzzle"] = puzzle
    # The times of some ten thousand turns would make the line too long to be read again.
    if seconds and len(write_json(header | {"seconds": seconds})) <= LONGEST_LINE:
        header["seconds"] = seconds
    return "".join(f"{write_json(line)}\n" for line in (header, *(e.to_json() for e in events)))


def who_is_who(names: Sequence[str], seats: Sequence[RecordSeat]) -> list[str]:
    """What to call each player: their name, or else their picture. Twins get their colour too."""
    players = list(zip(names, seats or [RecordSeat()] * len(names), strict=True))
    plain = [name.strip() or (seat.picture or "").title() for name, seat in players]
    called = []
    for name, (typed, seat) in zip(plain, players, strict=True):
        marks = [mark for mark in (seat.colour, typed.strip() and seat.picture) if mark]
        called.append(
            f"{name} ({' '.join(marks)})".strip() if marks and plain.count(name) > 1 else name
        )
    return called


def read_record(path: str | os.PathLike[str]) -> Record:
    """Replay a record's file. A `Refusal` carries the file and the line."""
    return read_file(path, LARGEST_RECORD, parse_record)


def parse_record(content: str | bytes) -> Record:
    """Replay a record's text or bytes. A `Refusal` carries the line."""
    text = decode(content, LARGEST_RECORD)
    lines = written_lines(text)
    record, seconds = None, None
    for number, line in lines:
        try:
            if len(line) > LONGEST_LINE:
                raise unreadable("line-too-long", limit=LONGEST_LINE)
            data = read_json(line.rstrip())
            if record is None:
                header = read_object(data, "a record's first line")
                record, seconds = _read_header(header), header.get("seconds")
            else:
                record.play(record.game.read_event(data))
        except Refusal as refusal:
            if record is None and (kind := kind_of(text)) in _WRONG_KINDS:
                raise unreadable(_WRONG_KINDS[kind]).at(line=number) from None
            if _is_unclosed(line, refusal) and next(lines, None) is None:
                raise unreadable("cut-off").at(line=number) from None
            raise refusal.at(line=number) from None
    if record is None:
        raise unreadable("empty").at(line=1)
    record.seconds = _read_seconds(seconds, record.position.turns)
    return record


def read_names(value: object) -> list[str]:
    """The players' names, exactly as given."""
    names = []
    for name in read_list(value, "players", FEWEST_PLAYERS, MOST_PLAYERS):
        if not isinstance(name, str):
            raise unreadable("not-text", what="a player's name", value=quote(name))
        names.append(name)
    return names


def _is_unclosed(line: str, refusal: Refusal) -> bool:
    return (
        refusal.details.get("fault") == "not-json"
        and line.lstrip().startswith("{")
        and line.count("{") > line.count("}")
    )


def _read_header(header: Mapping[str, object]) -> Record:
    _require(header, "splashbox")
    version = read_count(header["splashbox"], "the format", 1, 2**63)
    if version > FORMAT:
        raise unreadable("newer-format", format=version, newest=FORMAT)
    _require(header, "game")
    _require(header, "players")
    game = game_named(header["game"])
    rules = game.rules(changes=read_object(header.get("rules", {}), "rules"))
    names = read_names(header["players"])
    record = Record(game, rules, names, _read_seats(header.get("seats"), len(names)))
    if isinstance(puzzle := header.get("puzzle"), dict):
        record.puzzle = puzzle
    return record


def _require(header: Mapping[str, object], key: str) -> None:
    if key not in header:
        raise missing("the header", key, [other for other in header if other not in _HEADER_KEYS])


def _read_seats(value: object, players: int) -> tuple[RecordSeat, ...]:
    """The header's `seats`, or none if they make no sense."""
    try:
        return tuple(map(_read_seat, read_list(value, "seats", players, players)))
    except Unreadable:
        return ()


def _read_seat(value: object) -> RecordSeat:
    """An `id` or `stand_ins` that makes no sense is left out, and the rest of the seat is kept."""
    seat = read_object(value, "a seat")
    stand_ins = seat.get("stand_ins")
    read = RecordSeat(
        _matching(seat.get("colour"), SLUG),
        _matching(seat.get("picture"), SLUG),
        _matching(seat.get("bot"), _ONE_LINE),
        _matching(seat.get("id"), _ONE_LINE),
        stand_ins if type(stand_ins) is int and 0 < stand_ins < 2**31 else 0,
    )
    if any(seat.get(key) != getattr(read, key) for key in ("colour", "picture", "bot")):
        raise Unreadable("the seat makes no sense")
    return read


def _matching(value: object, pattern: str) -> str | None:
    return value if isinstance(value, str) and re.fullmatch(pattern, value) else None


def _read_seconds(value: object, turns: int) -> tuple[float, ...]:
    """The header's `seconds`, or none if they make no sense. The latest turn may have none yet."""
    try:
        listed = read_list(value, "seconds", turns - 1, turns)
        return tuple([read_number(took, "seconds", 0, _LONGEST_TURN_SECONDS) for took in listed])
    except Unreadable:
        return ()

"""The file of all games: a JSON object with the format's number, and lists such as `games`.

It is read one entry at a time, because parsing all of a large file would exhaust the memory.
"""

import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any, NotRequired, TypedDict, cast

from splashbox.core.events import Event
from splashbox.core.house_rules import HouseRules
from splashbox.core.refusals import Refusal, missing, quote, repeated, unreadable
from splashbox.core.values import read_count, read_list, read_number, read_object
from splashbox.files.records import SLUG
from splashbox.files.strict_json import DEEPEST, read_json
from splashbox.files.text import SHELF_KEY

FORMAT = 1
LARGEST_SHELF = 256 * 2**20
MOST_GAMES = 20_000
MOST_SWITCHES = 8

_LARGEST_ENTRY = 32 * 2**20
_MOST_TOKENS = 100 * MOST_GAMES
"""A game has about 25 strings, numbers and brackets. This leaves room for the other lists."""
_MOST_TOKENS_IN_AN_ENTRY = 100_000

_SPACE = re.compile(rb"(?:\xef\xbb\xbf)?[ \t\r\n]*")
_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[][{}]|[^][{}",:\s]+', re.DOTALL)
_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


class SavedGame(TypedDict):
    """One game in the file. Keys that a later release adds are passed over."""

    id: str
    """It stays the same on every shelf. Copies that have diverged share it."""
    record: str
    switches: NotRequired[list[str]]
    tutorial: NotRequired[bool]
    changed_at: NotRequired[float]


def write_shelf(lists: Mapping[str, Iterable[str]]) -> str:
    """The file's text, from the JSON of each list's entries. Each entry gets a line."""
    parts = [f'{{"{SHELF_KEY}": {FORMAT}']
    for name, entries in lists.items():
        parts.append(f', "{name}": [')
        for number, entry in enumerate(entries):
            parts += (",\n" if number else "\n", entry)
        parts.append("\n]")
    return "".join([*parts, "}\n"])


def read_shelf(content: bytes) -> Iterator[SavedGame]:
    """The games in a file. Their records are not replayed. A `Refusal` carries the line."""
    return (entry for name, entry in read_entries(content) if name == "games")


def read_entries(content: bytes) -> Iterator[tuple[str, Any]]:
    """Each entry of each list, or other value, with its key. A game is a checked `SavedGame`."""
    scanner, count = _Scanner(_as_utf8(content)), 0
    try:
        for name, entry in _entries(scanner):
            count += name == "games"
            yield name, _read_game(entry, count) if name == "games" else entry
    except Refusal as refusal:
        raise refusal.at(line=scanner.line) from None
    if count > MOST_GAMES:
        bounds = {"wanted": f"0 to {MOST_GAMES}", "low": 0, "high": MOST_GAMES}
        raise unreadable("wrong-length", what="games", count=count, **bounds).at(line=1)


def fingerprint_of(rules: HouseRules, players: int, events: Iterable[Event]) -> bytes:
    """Eight bytes for the rules and for each event. A continuation's begins with the original's."""
    parts = [[rules.to_json(), players], *(event.to_json() for event in events)]
    return b"".join(sha256(json.dumps(part).encode()).digest()[:8] for part in parts)


def in_game(number: int, refusal: Refusal) -> Refusal:
    """Say in a refusal which of the file's games it is about, counting from 1."""
    refusal.details["game_number"] = number
    return refusal.at(file=f"game {number}")


def _as_utf8(content: bytes) -> bytes:
    if len(content) > LARGEST_SHELF:
        raise unreadable("too-large", limit=LARGEST_SHELF).at(line=1)
    encoding = json.detect_encoding(content)
    if encoding.startswith("utf-8"):
        return content
    text, utf8 = io.TextIOWrapper(io.BytesIO(content), encoding), io.BytesIO()
    try:
        while piece := text.read(1024):
            utf8.write(piece.encode())
    except UnicodeDecodeError as error:
        refusal = unreadable("cut-off" if error.reason == "truncated data" else "not-unicode")
        raise refusal.at(line=utf8.getvalue().count(b"\n") + 1) from None
    return utf8.getvalue()


def _entries(scanner: "_Scanner") -> Iterator[tuple[str, object]]:
    if scanner.at_end():
        raise unreadable("empty").at(line=1)
    if f'"{SHELF_KEY}"'.encode() not in scanner.content:
        raise unreadable("not-a-shelf").at(line=1)
    names = set()
    for _ in scanner.members("{", "}"):
        name = str(scanner.value())
        if name in names:
            raise repeated(name)
        names.add(name)
        scanner.expect(":")
        if name == SHELF_KEY:
            version = read_count(scanner.value(), "the format", 1, 2**63)
            if version > FORMAT:
                raise unreadable("newer-format", format=version, newest=FORMAT)
        elif scanner.comes("["):
            for _ in scanner.members("[", "]"):
                yield name, scanner.value()
        elif name == "games":
            raise unreadable("not-list", what=name, value=quote(scanner.value()))
        else:
            yield name, scanner.value()
    if not scanner.at_end():
        raise scanner.not_json("extra data")
    for name in (SHELF_KEY, "games"):
        if name not in names:
            raise missing("the file", name)


def _read_game(entry: object, number: int) -> SavedGame:
    try:
        game: Any = read_object(entry, "a game")
        for key in ("id", "record"):
            if key not in game:
                raise missing("a game", key)
        _check_form(game["id"], "id", "[A-Za-z0-9_-]{1,64}", "1 to 64 letters, digits, - and _")
        if not isinstance(game["record"], str):
            raise unreadable("not-text", what="record", value=quote(game["record"]))
        for switch in read_list(game.get("switches", []), "switches", 0, MOST_SWITCHES):
            _check_form(switch, "switches", SLUG, "1 to 24 of a-z, 0-9 and -")
        if not isinstance(game.get("tutorial", False), bool):
            raise unreadable("not-switch", what="tutorial", value=quote(game["tutorial"]))
        read_number(game.get("changed_at", 0), "changed_at")
    except Refusal as refusal:
        raise in_game(number, refusal) from None
    return cast("SavedGame", {key: game[key] for key in game if key in SavedGame.__annotations__})


def _check_form(value: object, key: str, pattern: str, meaning: str) -> None:
    if not (isinstance(value, str) and re.fullmatch(pattern, value)):
        raise unreadable("wrong-form", what=key, meaning=meaning, value=quote(value))


class _Scanner:
    """Walks through the outer object and its lists, and hands each entry to `read_json`."""

    def __init__(self, content: bytes) -> None:
        self.content = content
        self._start = self._end = 0
        """Where the latest mark or value stands."""
        self._tokens = 0

    @property
    def line(self) -> int:
        """The line on which the latest mark or value begins."""
        return self.content.count(b"\n", 0, self._start) + 1

    def at_end(self) -> bool:
        """Skip spaces, and say whether the file ends there."""
        spaces = _SPACE.match(self.content, self._end)
        assert spaces
        self._start = self._end = spaces.end()
        return self._end == len(self.content)

    def comes(self, mark: str) -> bool:
        """Whether this mark is next. The file must not end here."""
        if self.at_end():
            raise unreadable("cut-off")
        return self.content.startswith(mark.encode(), self._end)

    def expect(self, mark: str) -> None:
        """Step over a mark that must be next."""
        if not self.comes(mark):
            raise self.not_json(f"expecting '{mark}'")
        self._end += 1

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Step through a list or an object, and pause in front of each member."""
        self.expect(opening)
        if not self.comes(closing):
            yield
        while not self.comes(closing):
            self.expect(",")
            yield
        self.expect(closing)

    def value(self) -> object:
        """Read the next value."""
        if any(map(self.comes, ",:]}")):
            raise self.not_json("expecting value")
        self._end = self._end_of_value()
        text = ""
        try:
            text = self.content[self._start : self._end].decode()
            return read_json(text)
        except UnicodeDecodeError as error:
            self._start += error.start
            raise unreadable("not-unicode") from None
        except Refusal as refusal:
            if not isinstance(refusal.__cause__, json.JSONDecodeError):
                raise
            self._start += len(text[: refusal.__cause__.pos].encode())
            raise self.not_json(str(refusal.details["why"])) from None

    def not_json(self, why: str) -> Refusal:
        """The refusal of what stands here."""
        column = self._start - self.content.rfind(b"\n", 0, self._start)
        return unreadable("not-json", why=why, column=column)

    def _end_of_value(self) -> int:
        """Where the brackets are closed again. A broken value ends where `read_json` can tell."""
        depth, limit = 0, self._start + _LARGEST_ENTRY
        for count, token in enumerate(_TOKEN.finditer(self.content, self._start, limit)):
            self._tokens += 1
            if self._tokens > _MOST_TOKENS or count > _MOST_TOKENS_IN_AN_ENTRY:
                raise unreadable("not-a-shelf")
            start, end = token.span()
            depth += _DEPTH_CHANGE.get(self.content[start], 0)
            is_broken = depth > DEEPEST or self.content.find(b"\n", start, end) >= 0
            if is_broken or (depth == 0 and end < min(limit, len(self.content))):
                return end
        if limit < len(self.content):
            raise unreadable("line-too-long", limit=_LARGEST_ENTRY)
        self._start = len(self.content)
        raise unreadable("cut-off")

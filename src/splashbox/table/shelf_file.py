"""The file of all games, and reading records into a form that can leave a worker."""

import json
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple, NotRequired

from typing_extensions import TypedDict

from splashbox.core.events import Event
from splashbox.core.house_rules import HouseRules
from splashbox.core.refusals import Refusal, unreadable
from splashbox.core.values import read_count, read_list
from splashbox.files.records import parse_record
from splashbox.files.strict_json import read_json
from splashbox.files.text import SHELF_KEY, decode
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms.seats import Seat, recorded_seats
from splashbox.table.shapes.requests import Switches
from splashbox.table.validation import Matching, checker

FORMAT = 1
LARGEST_SHELF = 64 * 2**20
MOST_GAMES = 5000


class SavedGame(TypedDict):
    """One game in the file. Keys that a later release adds are passed over."""

    id: Annotated[str, Matching("[A-Za-z0-9_-]{1,64}", "1 to 64 letters, digits, - and _")]
    """It stays the same on every shelf. Copies that have diverged share it."""
    record: str
    switches: NotRequired[Switches]
    tutorial: NotRequired[bool]
    changed_at: NotRequired[float]


class ParsedRecord(NamedTuple):
    """A record that is known to replay."""

    game: str
    rules: HouseRules
    seats: tuple[Seat, ...]
    events: list[Event]


def read_record(text: str, most_events: int) -> ParsedRecord:
    """A job: read a record that is to become a room."""
    record = parse_record(text)
    if len(record.events) > most_events:
        raise TableRefusal("record-too-long", limit=most_events)
    seats = recorded_seats(record)
    return ParsedRecord(record.game.name, record.rules, seats, record.events)


def write_shelf(games: Iterable[SavedGame]) -> str:
    """The file's text, with one game a line."""
    lines = ",\n".join(map(json.dumps, games))
    return f'{{"{SHELF_KEY}": {FORMAT}, "games": [\n{lines}\n]}}\n'


def read_shelf(content: bytes) -> list[SavedGame]:
    """A job: the games in a file. Their records are not read yet."""
    text = decode(content, LARGEST_SHELF)
    if not text.strip():
        raise unreadable("empty")
    if f'"{SHELF_KEY}"' not in text:
        raise unreadable("not-a-shelf")
    try:
        shelf: Any = read_json(text)
    except Refusal:
        if text.count("[") > text.count("]"):
            raise unreadable("cut-off") from None
        raise
    version = shelf.get(SHELF_KEY) if isinstance(shelf, dict) else None
    if read_count(version, "the format", 1, 2**63) > FORMAT:
        raise unreadable("newer-format", format=version, newest=FORMAT)
    games: list[Any] = read_list(shelf.get("games"), "games", 0, MOST_GAMES)
    check = checker(SavedGame)
    for number, game in enumerate(games, start=1):
        try:
            check(game, "a game")
        except Refusal as refusal:
            raise in_game(number, refusal) from None
    return games


def in_game(number: int, refusal: Refusal) -> Refusal:
    """Say in a refusal which of the file's games it is about, counting from 1."""
    refusal.details["game_number"] = number
    return refusal.at(file=f"game {number}")

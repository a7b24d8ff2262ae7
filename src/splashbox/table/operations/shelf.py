"""Moving all of a household's games between a device and a server, in one file."""

import asyncio
import json
import pickle
import time
from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, Literal

from splashbox.core.refusals import Refusal
from splashbox.files import shelf
from splashbox.files.shelf import SavedGame
from splashbox.games import GAMES
from splashbox.table.household import contents, saved
from splashbox.table.operations.households import change_household
from splashbox.table.operations.opening import ParsedRecord, first_row, played_on, read_record
from splashbox.table.operations.operation import operation
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import log
from splashbox.table.rooms.seats import check_name
from splashbox.table.rooms.state import RoomState, Setup, Update
from splashbox.table.runner import Priority, run_job
from splashbox.table.settings import TableSettings
from splashbox.table.shapes.answers import Imported, ImportProgress
from splashbox.table.shapes.households import MOST_ENTRIES
from splashbox.table.store import Entry, Opening, Row, Summary
from splashbox.table.table import RunningImport, Table
from splashbox.table.tokens import Caller, digest, fresh

Outcome = Literal["added", "continued", "unchanged"]

_LAST_MOVES_EVENTS = 100
"""A room's last move, with all that follows by itself, may have taken it past the limit."""
_PUNCTUATION_BYTES = 200
"""More than the file's own keys and brackets take."""


@operation("GET", "/api/shelf")
async def export_shelf(table: Table, caller: Caller) -> str:
    """The file of the household's games, people and rules. `left_out` names what is damaged."""
    household, _ = await saved.load(table.store, caller.household())
    for other in sorted(caller.tokens - {caller.household()}):
        household = contents.merge(household, (await saved.load(table.store, other))[0])
    lists = {
        "people": list(map(json.dumps, household.people.values())),
        "rule_sets": list(map(json.dumps, household.rule_sets.values())),
    }
    summaries = [each for key in caller.tokens for each in await table.store.summaries(key)]
    _check_size(len(summaries), 0)
    games: list[str] = []
    left_out = [json.dumps({"household": True})] if household.damaged else []
    size = _PUNCTUATION_BYTES + sum(len(line) + 2 for lines in lists.values() for line in lines)
    for summary in sorted(summaries, key=lambda each: -each.saved_at):
        if entries := await table.store.read(summary.room, 0):
            try:
                line = await asyncio.to_thread(_line, summary, entries, table.settings)
                games.append(line)
            except Refusal:
                line = _name_damaged(summary)
                left_out.append(line)
            size += len(line) + len(",\n")
            _check_size(len(games), size)
    lists = {"games": games} | {name: lines for name, lines in lists.items() if lines}
    if left_out:
        lists["left_out"] = left_out
    return await asyncio.to_thread(shelf.write_shelf, lists)


@operation("POST", "/api/shelf")
async def import_shelf(table: Table, caller: Caller, *, body: bytes) -> Imported:
    """Add the games in such a file to the household's. If one cannot be read, none is added.

    Of two copies of a game the longer continuation wins. Copies that have diverged are both kept.
    """
    household = caller.household()
    running = table.imports.setdefault(household, RunningImport())
    counts = Imported(added=0, continued=0, unchanged=0)
    async with running.lock:
        running.steps = running.games = 0
        running.games, theirs = await _look_through(body, table.settings)
        packed = await _read_games(table, body, running)
        await change_household(
            table, household, lambda ours: contents.merge(ours._replace(damaged=()), theirs)
        )
        copies = await _copies_on_shelf(table, caller, {game["id"] for game, _ in packed})
        for game, pickled in packed:
            record = pickle.loads(pickled)
            outcome = await _merge(table, household, copies[game["id"]], game, record)
            if not _is_tutorial(game, record):
                counts[outcome] += 1
            running.steps += 1
            await asyncio.sleep(0)
    return counts


@operation("GET", "/api/shelf/progress")
async def get_import_progress(table: Table, caller: Caller) -> ImportProgress:
    """How far the household's import has come, if this server is running one."""
    running = table.imports.get(caller.household()) or RunningImport()
    return {"done": running.steps // 2, "total": running.games}


def _check_size(games: int, size: int) -> None:
    if games > shelf.MOST_GAMES or size > shelf.LARGEST_SHELF:
        megabytes = shelf.LARGEST_SHELF // 2**20
        raise TableRefusal("shelf-too-large", games=shelf.MOST_GAMES, megabytes=megabytes)


def _line(summary: Summary, entries: list[Entry], settings: TableSettings) -> str:
    """A room as an entry of the file. It is read back once, so that the file surely imports."""
    logged = log.read_contents(entries)
    setup, record = logged.setup, logged.record()
    _read(record, _most_events(settings), settings.max_name_length)
    game: SavedGame = {
        "id": _lasting_id(setup.id, setup.imported_as),
        "changed_at": summary.saved_at,
        "tutorial": setup.tutorial,
        "switches": list(setup.switches),
        "record": record,
    }
    return json.dumps(game)


def _name_damaged(summary: Summary) -> str:
    listed = log.read_summary(summary)
    game = listed["game"] if listed else None
    return json.dumps({"room": summary.room, "game": game, "changed_at": summary.saved_at})


def _lasting_id(room_id: str, imported_as: str | None) -> str:
    # The room's own id would let whoever gets the file watch the room.
    return imported_as or digest(f"game {room_id}")[:24]


def _most_events(settings: TableSettings) -> int:
    """An import takes at least the default number of events, so that every export imports."""
    return max(settings.max_room_events, TableSettings.max_room_events) + _LAST_MOVES_EVENTS


async def _entries(content: bytes) -> AsyncIterator[tuple[str, Any]]:
    """The entries of the file's lists. Other requests get a turn after each."""
    for entry in shelf.read_entries(content):
        await asyncio.sleep(0)
        yield entry


async def _look_through(content: bytes, settings: TableSettings) -> tuple[int, contents.Contents]:
    """The number of games, and the people and rules. This refuses a broken file quickly."""
    counts: Counter[str] = Counter()
    people, rule_sets = [], []
    async for name, entry in _entries(content):
        counts[name] += 1
        try:
            if name == "people":
                people.append(saved.read_person(entry, settings.max_name_length))
            elif name == "rule_sets":
                rule_sets.append(saved.read_rule_set(entry))
        except Refusal as refusal:
            raise refusal.at(file=f"entry {counts[name]} of {name}") from None
        if max(len(people), len(rule_sets)) > MOST_ENTRIES:
            raise TableRefusal("household-full", limit=MOST_ENTRIES)
    return counts["games"], contents.Contents(saved.by_id(people), saved.by_id(rule_sets))


async def _read_games(
    table: Table, content: bytes, running: RunningImport
) -> list[tuple[SavedGame, bytes]]:
    """Each game with its parsed record, which is kept pickled to save memory."""
    packed: list[tuple[SavedGame, bytes]] = []
    async for name, game in _entries(content):
        if name != "games":
            continue
        arguments = game["record"], _most_events(table.settings), table.settings.max_name_length
        try:
            pickled = await run_job(table.runner, Priority.FILE, pickled_record, *arguments)
        except Refusal as refusal:
            raise shelf.in_game(len(packed) + 1, refusal) from None
        game["record"] = ""
        packed.append((game, pickled))
        running.steps += 1
    return packed


def pickled_record(text: str, most_events: int, longest_name: int) -> bytes:
    """A job: a game's record, replayed and with names that fit this table."""
    return pickle.dumps(_read(text, most_events, longest_name))


def _read(text: str, most_events: int, longest_name: int) -> ParsedRecord:
    record = read_record(text, most_events)
    seats = tuple(seat._replace(name=seat.name[:longest_name]) for seat in record.seats)
    for seat in seats:
        check_name(seat.name, longest_name)
    return record._replace(seats=seats)


class _Copies:
    """The rooms that share one lasting id. Comparing a game with them reads none of their logs."""

    def __init__(self) -> None:
        self._rooms: dict[bytes, str] = {}
        self._sorted: list[bytes] = []
        self._lengths: set[int] = set()

    def add(self, fingerprint: bytes, room_id: str) -> None:
        self._rooms[fingerprint] = room_id
        insort(self._sorted, fingerprint)
        self._lengths.add(len(fingerprint))

    def has(self, fingerprint: bytes) -> bool:
        """Whether one of the rooms has this game, or a continuation of it."""
        place = bisect_left(self._sorted, fingerprint)
        return place < len(self._sorted) and self._sorted[place].startswith(fingerprint)

    def pop_beginning(self, fingerprint: bytes) -> str | None:
        """Take out the room with the longest beginning of this game."""
        for length in sorted(self._lengths, reverse=True):
            if room_id := self._rooms.pop(fingerprint[:length], None):
                return room_id
        return None


async def _copies_on_shelf(table: Table, caller: Caller, ids: set[str]) -> dict[str, _Copies]:
    copies: dict[str, _Copies] = defaultdict(_Copies)
    for summary in await log.household_summaries(table.store, caller.tokens):
        lasting_id = _lasting_id(summary["id"], summary["imported_as"])
        if lasting_id in ids and (entries := await table.store.read(summary["id"], 0)):
            with suppress(Refusal):  # A damaged room is no copy, so the file's is added beside it.
                fingerprint = await asyncio.to_thread(_fingerprint_of_log, entries)
                copies[lasting_id].add(fingerprint, summary["id"])
    return copies


def _fingerprint_of_log(entries: list[Entry]) -> bytes:
    setup, seats, events, _ = log.read_contents(entries)
    return shelf.fingerprint_of(setup.rules, len(seats), events)


async def _merge(
    table: Table, household: str, copies: _Copies, game: SavedGame, record: ParsedRecord
) -> Outcome:
    fingerprint = await asyncio.to_thread(
        shelf.fingerprint_of, record.rules, len(record.seats), record.events
    )
    if copies.has(fingerprint):
        return "unchanged"
    room_id = copies.pop_beginning(fingerprint)
    if room_id and await _continue(table, room_id, fingerprint, game, record):
        copies.add(fingerprint, room_id)
        return "continued"
    copies.add(fingerprint, await _add(table, household, game, record))
    return "added"


async def _continue(
    table: Table, room_id: str, fingerprint: bytes, game: SavedGame, record: ParsedRecord
) -> bool:
    """Play the rest of a record in a room, unless that has been played on or deleted meanwhile."""

    async def decide(state: RoomState) -> Update:
        state.check_version(entries[-1].version)
        play = await played_on(table, state.setup, state.position, record.events[state.events :])
        stand_ins = [seat.stand_ins for seat in record.seats]
        return play._replace(imported=True, stand_ins=stand_ins, seconds=record.seconds)

    async def save(row: Row) -> None:  # `move` restarts the days that `expire` counts.
        await table.store.move(_as_saved(row, game), room.state.setup.household or "")

    try:
        entries = await table.entries(room_id)
        if not fingerprint.startswith(await asyncio.to_thread(_fingerprint_of_log, entries)):
            return False
        room = await table.replayed(entries)
        await room.change(decide, save=save)
    except TableRefusal as refusal:
        if refusal.code not in ("no-room", "stale-version", "damaged-room"):
            raise
        return False
    table.hear(room_id, room.state.version)
    return True


async def _add(table: Table, household: str, game: SavedGame, record: ParsedRecord) -> str:
    setup = Setup(
        id=fresh(),
        game=GAMES[record.game],
        rules=record.rules,
        salt=fresh(),
        host=digest(fresh()),
        household=household,
        tutorial=_is_tutorial(game, record),
        switches=tuple(game.get("switches", ())),
        imported_as=game["id"],
    )
    row = await first_row(table, setup, record.seats, record.events, record.seconds)
    await table.store.open_room(Opening(_as_saved(row, game), household, imported=True))
    return setup.id


def _is_tutorial(game: SavedGame, record: ParsedRecord) -> bool:
    """A tutorial's script fits only its own rules and two players."""
    played = GAMES[record.game]
    is_marked = game.get("tutorial", False)
    return is_marked and played.tutorial.fits(record.rules, len(record.seats), played.classic)


def _as_saved(row: Row, game: SavedGame) -> Row:
    """The row with the game's own time."""
    now = time.time()
    return row._replace(saved_at=float(max(0, min(game.get("changed_at", now), now))))

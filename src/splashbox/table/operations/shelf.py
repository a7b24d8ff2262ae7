"""Moving all of a household's games between a device and a server, in one file."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from splashbox.core.events import Event
from splashbox.core.refusals import Refusal
from splashbox.games import GAMES
from splashbox.table import shelf_file
from splashbox.table.operations.opening import first_row, played_on
from splashbox.table.operations.operation import operation
from splashbox.table.rooms import log
from splashbox.table.rooms.log import SavedSummary, household_summaries
from splashbox.table.rooms.seats import restore_seats
from splashbox.table.rooms.state import RoomState, Setup, Update
from splashbox.table.runner import Priority, run_job
from splashbox.table.shapes.answers import Imported
from splashbox.table.shelf_file import ParsedRecord, SavedGame
from splashbox.table.store import Entry, Opening, Row
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, digest, fresh

_LAST_MOVES_EVENTS = 100
"""A room's last move, with all that follows by itself, may have taken it past the limit."""


@operation("GET", "/api/shelf")
async def export_shelf(table: Table, caller: Caller) -> str:
    """The file of all the household's games."""
    caller.household()
    games: list[SavedGame] = []
    for summary in await household_summaries(table.store, caller.tokens):
        if entries := await table.store.read(summary["id"], 0):
            contents = await asyncio.to_thread(log.read_contents, entries)
            games.append(
                {
                    "id": _lasting_id(summary),
                    "changed_at": summary["changed_at"],
                    "tutorial": summary["tutorial"],
                    "switches": summary["switches"],
                    "record": await asyncio.to_thread(contents.record),
                }
            )
    return await asyncio.to_thread(shelf_file.write_shelf, games)


@operation("POST", "/api/shelf")
async def import_shelf(table: Table, caller: Caller, *, body: bytes) -> Imported:
    """Add the games in such a file to the household's. If one cannot be read, none is added.

    Of two copies of a game the longer continuation wins. Copies that have diverged are both kept.
    """
    household = caller.household()
    games = await run_job(table.runner, Priority.FILE, shelf_file.read_shelf, body)
    records = [await _read(table, number, game) for number, game in enumerate(games, start=1)]
    counts = Imported(added=0, continued=0, unchanged=0)
    async with table.importing:
        copies = defaultdict(list)
        for summary in await household_summaries(table.store, caller.tokens):
            copies[_lasting_id(summary)].append(summary["id"])
        for game, record in zip(games, records, strict=True):
            outcome = await _merge(table, copies[game["id"]], game, record)
            if outcome is None:
                copies[game["id"]].append(await _add(table, household, game, record))
            counts[outcome or "added"] += 1
    return counts


def _lasting_id(summary: SavedSummary) -> str:
    # Not the room's id itself, which would let whoever gets the file watch the room.
    return summary["imported_as"] or digest(f"game {summary['id']}")[:24]


async def _read(table: Table, number: int, game: SavedGame) -> ParsedRecord:
    settings, job = table.settings, shelf_file.read_record
    try:
        record = await run_job(
            table.runner,
            Priority.FILE,
            job,
            game["record"],
            settings.max_room_events + _LAST_MOVES_EVENTS,
        )
        seats = [seat._replace(name=seat.name[: settings.max_name_length]) for seat in record.seats]
        return record._replace(seats=restore_seats(seats, settings))
    except Refusal as refusal:
        raise shelf_file.in_game(number, refusal) from None


async def _merge(
    table: Table, copies: Sequence[str], game: SavedGame, record: ParsedRecord
) -> Literal["continued", "unchanged"] | None:
    """Fold a record into one of the rooms with its lasting id, unless all have diverged from it."""
    shorter = []
    for room_id in copies:
        entries = await table.entries(room_id)
        setup, seats, events = await asyncio.to_thread(log.read_contents, entries)
        if (setup.rules, len(seats)) == (record.rules, len(record.seats)):
            if _begins_with(events, record.events):
                return "unchanged"
            if _begins_with(record.events, events):
                shorter.append((len(events), room_id, entries))
    if not shorter:
        return None
    await _continue(table, max(shorter)[-1], game, record)
    return "continued"


def _begins_with(events: Sequence[Event], beginning: Sequence[Event]) -> bool:
    pairs = zip(events, beginning, strict=False)
    return len(events) >= len(beginning) and all(a.to_json() == b.to_json() for a, b in pairs)


async def _continue(
    table: Table, entries: list[Entry], game: SavedGame, record: ParsedRecord
) -> None:
    async def decide(state: RoomState) -> Update:
        state.check_version(entries[-1].version)  # Somebody may have moved since the comparison.
        play = await played_on(table, state.setup, state.position, record.events[state.events :])
        return play._replace(imported=True)

    room = await table.replayed(entries)
    await room.change(decide, save=lambda row: table.store.append(_as_saved(row, game)))
    table.hear(room.state.setup.id, room.state.version)


async def _add(table: Table, household: str, game: SavedGame, record: ParsedRecord) -> str:
    setup = Setup(
        id=fresh(),
        game=GAMES[record.game],
        rules=record.rules,
        salt=fresh(),
        host=digest(fresh()),
        household=household,
        tutorial=game.get("tutorial", False) and _is_tutorial(record),
        switches=tuple(game.get("switches", ())),
        imported_as=game["id"],
    )
    row = await first_row(table, setup, record.seats, record.events)
    await table.store.open_room(Opening(_as_saved(row, game), household))
    return setup.id


def _is_tutorial(record: ParsedRecord) -> bool:
    """A tutorial's script fits only its own rules and two players."""
    game = GAMES[record.game]
    return (record.rules, len(record.seats)) == (game.rules(changes=game.tutorial.rules), 2)


def _as_saved(row: Row, game: SavedGame) -> Row:
    """The row with the game's own time."""
    now = time.time()
    return row._replace(saved_at=float(max(0, min(game.get("changed_at", now), now))))

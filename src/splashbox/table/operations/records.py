"""Downloading, checking and replaying records."""

import asyncio

from splashbox.files.records import parse_record
from splashbox.table.operations.operation import operation
from splashbox.table.rooms import log, wire
from splashbox.table.runner import Priority, run_job
from splashbox.table.shapes.answers import CheckedRecord, Replay
from splashbox.table.table import Table
from splashbox.table.tokens import Caller


@operation("GET", "/api/rooms/{id}/record")
async def get_record(table: Table, caller: Caller, *, id: str) -> str:
    """The game so far as JSON Lines, without undone events."""
    return await asyncio.to_thread((await _contents(table, id)).record)


@operation("GET", "/api/rooms/{id}/replay")
async def replay_room(table: Table, caller: Caller, *, id: str, start: int = 0) -> Replay:
    """The room's win chances and turning points, and up to 200 steps after the first `start`."""
    contents = await _contents(table, id)
    replay = await table.replays.page(await asyncio.to_thread(contents.record), start)
    replay["players"] = [wire.player(seat) for seat in contents.seats]
    return replay


@operation("POST", "/api/replays")
async def replay_file(table: Table, caller: Caller, *, body: bytes, start: int = 0) -> Replay:
    """The same for a record's file. Nothing is stored."""
    return await table.replays.page(body, start)


@operation("POST", "/api/records")
async def check_record(table: Table, caller: Caller, *, body: bytes) -> CheckedRecord:
    """Check a record's file, and give its clean text. Nothing is stored."""
    return await run_job(table.runner, Priority.FILE, describe_record, body)


async def _contents(table: Table, room_id: str) -> log.Contents:
    """A room's setup, seats and events, straight from the store."""
    return await asyncio.to_thread(log.read_contents, await table.entries(room_id))


def describe_record(content: bytes) -> CheckedRecord:
    """A job: what an uploaded file holds."""
    record = parse_record(content)
    return {
        **wire.status(record.position),
        "game": record.game.name,
        "players": list(record.players),
        "seats": [
            {"colour": seat.colour, "picture": seat.picture, "bot": seat.bot}
            for seat in record.seats
        ],
        "together": record.rules.together,
        "events": len(record.events),
        "record": record.text(),
    }

"""Reading, watching and deleting a room, and going on to the next."""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterable
from contextlib import suppress
from typing import Any

from splashbox.core.parts.help import with_help
from splashbox.table.operations.opening import first_row, helped
from splashbox.table.operations.operation import operation
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import log
from splashbox.table.rooms.live import LiveRoom, Watcher
from splashbox.table.rooms.log import household_summaries
from splashbox.table.rooms.state import Again, RoomState, Update
from splashbox.table.shapes.requests import Greeting, Rematch
from splashbox.table.shapes.rooms import Room
from splashbox.table.store import Opening, Row
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, fresh
from splashbox.table.validation import checker

_check_id, _check_since, _check_greeting = map(checker, (str, int | None, Greeting))


@operation("GET", "/api/rooms/{id}")
async def get_room(table: Table, caller: Caller, *, id: str, since: int | None = None) -> Room:
    """The room, with the changes after version `since`."""
    room = await table.current(id)
    await _unlink_deleted_next(table, room)
    room.read_at = time.monotonic()
    table.bots.wake(room)
    return room.describe(caller.tokens, since)


@operation("DELETE", "/api/rooms/{id}", status=204)
async def delete_room(table: Table, caller: Caller, *, id: str) -> None:
    """Remove the room and its record. Only the host may. This works for a damaged room too."""
    try:
        (await table.current(id)).state.check_host(caller.tokens)
    except TableRefusal as refusal:
        if refusal.code != "damaged-room" or not await _hosts_damaged(table, caller, id):
            raise
    await table.delete(id)


@operation("POST", "/api/rooms/{id}/again")
async def play_again(table: Table, caller: Caller, *, id: str, body: Rematch | None = None) -> Room:
    """The room that follows this finished one. The next player starts, and every token holds.

    However many devices ask, and however often, there is one such room.
    """
    room = await table.current(id)
    room.state.check_player(caller.tokens)
    if room.state.position.awaits or room.state.setup.puzzle:
        raise TableRefusal("not-over")
    asked = body.get("help", []) if body else []
    if asked:
        room.state.check_host(caller.tokens)
    while not (following := await _next_room(table, finished := room.state)):
        try:
            await _open_next(table, room, finished, asked)
        except TableRefusal as refusal:
            if refusal.code != "stale-version":
                raise
    return following.describe(caller.tokens)


async def _unlink_deleted_next(table: Table, room: LiveRoom) -> None:
    """If the room that "play again" led to is gone, stop leading there."""
    seen = room.state

    async def decide(state: RoomState) -> Update:
        state.check_version(seen.version)
        return Again(None)

    async def save(row: Row) -> None:  # With its old time, the room keeps its place in the list.
        summaries = await household_summaries(
            table.store, frozenset(filter(None, [seen.setup.household]))
        )
        times = (summary["changed_at"] for summary in summaries if summary["id"] == row.room)
        await table.store.append(row._replace(saved_at=next(times, row.saved_at)))

    with suppress(TableRefusal):  # Someone else was first, or the next reader tries again.
        if seen.next and not await _next_room(table, seen):
            await room.change(decide, save=save)


async def _hosts_damaged(table: Table, caller: Caller, room_id: str) -> bool:
    """The store knows a room's household without its log. The host's token is in the log."""
    for token in caller.tokens:
        if any(summary.room == room_id for summary in await table.store.summaries(token)):
            return True
    return log.read_setup((await table.entries(room_id))[0]).host in caller.tokens


async def _next_room(table: Table, state: RoomState) -> LiveRoom | None:
    try:
        return await table.current(state.next) if state.next else None
    except TableRefusal as refusal:
        if refusal.code not in ("no-room", "damaged-room"):
            raise
        return None


async def _open_next(table: Table, room: LiveRoom, finished: RoomState, asked: list[int]) -> None:
    setup, game = finished.setup, finished.setup.game
    game.check_installed()
    order = [*range(1, len(finished.seats)), 0]
    rules = game.rules(game.tutorial.leads_to) if setup.tutorial else setup.rules.reseated(order)
    seats = tuple(finished.seats[seat] for seat in order)
    rules = with_help(game.help, rules, [0 if seat.took_over else None for seat in seats])
    seats = tuple(seat._replace(stand_ins=0, took_over=False) for seat in seats)
    counts = [asked[seat] if seat < len(asked) else None for seat in order]
    rules = await helped(table, setup.household, game, rules, seats, counts)
    setup = setup._replace(id=fresh(), salt=fresh(), rules=rules, tutorial=False, imported_as=None)
    guests = tuple(seat.token for seat in seats if seat.token)
    opening = Opening(await first_row(table, setup, seats), setup.household, guests=guests)

    async def decide(state: RoomState) -> Update:
        state.check_version(finished.version)
        return Again(setup.id)

    await room.change(decide, save=lambda row: table.store.open_room(opening, after=row))


async def watch(
    table: Table,
    caller: Caller,
    *,
    id: str,
    since: int | None = None,
    greetings: AsyncIterable[object] | None = None,
) -> AsyncGenerator[Room]:
    """The room with the changes after version `since`, and then each later version.

    A slow reader that falls too far behind gets the current room alone. Each of the `greetings`
    is answered with the room, and may name other secrets; the watch ends when they do.
    """
    _check_id(id, "id")
    _check_since(since, "since")
    room, watcher = await table.current(id), Watcher()
    await _unlink_deleted_next(table, room)
    if not (room.watchers or room.elsewhere):
        room.clock.go_on()
    room.watchers.add(watcher)
    table.identify(room, watcher, caller.tokens)
    table.bots.wake(room)
    watcher.woken.clear()
    hearing = asyncio.create_task(_hear(table, room, watcher, greetings))
    hearing.add_done_callback(lambda _: watcher.woken.set())
    try:
        told = room.describe(watcher.tokens, since)
        while not hearing.done():
            seen = told["version"]
            yield told
            del told  # Thousands of idle watchers would each hold on to one.
            if seen == room.state.version and not room.deleted:
                await watcher.woken.wait()
            watcher.woken.clear()
            if room.deleted:
                raise TableRefusal("no-room")
            told = _next(room, watcher, seen)
        hearing.result()
    finally:
        hearing.cancel()
        table.identify(room, watcher, frozenset())
        room.watchers.remove(watcher)
        if not (room.watchers or room.elsewhere):
            room.clock.stop()
        room.used_at = time.monotonic()


def _next(room: LiveRoom, watcher: Watcher, seen: int) -> Room:
    if missed := room.history.since(seen):
        return room.describe_change(watcher.tokens, missed[0])
    return room.describe(watcher.tokens)


async def _hear(
    table: Table, room: LiveRoom, watcher: Watcher, greetings: AsyncIterable[Any] | None
) -> None:
    if greetings is None:
        await asyncio.Event().wait()
        return
    async for greeting in greetings:
        _check_greeting(greeting, "a greeting")
        if "token" in greeting or "keys" in greeting:
            caller = Caller.of(greeting.get("token"), greeting.get("keys", ()))
            table.identify(room, watcher, caller.tokens)
        watcher.woken.set()

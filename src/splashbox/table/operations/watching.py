"""Following a room: it is told at once, and again after every change."""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterable
from typing import Any

from splashbox.table.denials import Denied
from splashbox.table.operations.rooms import unlink_deleted_next
from splashbox.table.room import LiveRoom, Watcher
from splashbox.table.shapes.requests import Greeting
from splashbox.table.shapes.rooms import Room
from splashbox.table.table import Table
from splashbox.table.tokens import Caller
from splashbox.table.validation import checker

_check_id, _check_since, _check_greeting = map(checker, (str, int | None, Greeting))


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
    await unlink_deleted_next(table, room)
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
                raise Denied("no-room")
            told = _next(room, watcher, seen)
        hearing.result()
    finally:
        hearing.cancel()
        table.identify(room, watcher, frozenset())
        room.watchers.remove(watcher)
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

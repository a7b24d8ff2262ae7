"""The table's worker: turns the page's messages into the table's operations."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, aclosing, suppress
from typing import Any

from splashbox.core.refusals import Refusal
from splashbox.device.runner import BrowserRunner, Install, Think
from splashbox.device.store import BrowserStore, Transact
from splashbox.files.strict_json import read_json
from splashbox.table.operations import operation_at, watch
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import wire
from splashbox.table.settings import TableSettings
from splashbox.table.table import Table
from splashbox.table.tokens import Caller

logger = logging.getLogger("splashbox")

HOUSEHOLD = "the-household-of-this-device"
"""Only this page can reach the table, so the key is fixed. Clearing localStorage loses no game."""

Reply = tuple[str, str] | tuple[str]
"""See web/src/client/device/protocol.ts."""


class Host:
    """`send` is given the number of a watch and the JSON of its room."""

    def __init__(
        self, transact: Transact, install: Install, think: Think, send: Callable[[int, str], None]
    ) -> None:
        self.table = Table(BrowserStore(transact), BrowserRunner(install, think), TableSettings())
        self._send = send
        self._watches: dict[int, asyncio.Task[None]] = {}
        self._running = AsyncExitStack()

    async def start(self) -> None:
        """Keep the table running for as long as the worker lives."""
        await self._running.enter_async_context(self.table.running())

    async def request(
        self, route: str, params: str, seated: bool, body: Any, key: str | None
    ) -> Reply:
        """`params` is JSON, and `body` is JSON, a JavaScript array of bytes or None."""
        arguments = json.loads(params)
        caller = Caller.of(HOUSEHOLD if seated else None, key=key, action=f"{route} {params}")
        try:
            if body is not None:
                arguments["body"] = read_json(body) if isinstance(body, str) else body.to_bytes()
            answer = await operation_at(*route.split())(self.table, caller, **arguments)
        except Refusal as refusal:
            return _refused(refusal)
        except Exception:  # A new worker would meet the same bug.
            logger.exception("%s failed", route)
            return _refused(TableRefusal("busy"))
        if answer is None:
            return ("nothing",)
        return ("text", answer) if isinstance(answer, str) else ("json", json.dumps(answer))

    def watch(
        self, number: int, room: str, since: int, seated: bool, idle_seconds: float
    ) -> "asyncio.Task[Reply]":
        """Send a room at each change. The reply comes with `unwatch`, or with a refusal."""
        caller = Caller.of(HOUSEHOLD if seated else None)
        sending = asyncio.create_task(self._send_rooms(number, caller, room, since, idle_seconds))
        self._watches[number] = sending
        return asyncio.create_task(self._end_of(number))

    def unwatch(self, number: int) -> None:
        """End a watch, unless it has ended."""
        if number in self._watches:
            self._watches[number].cancel()

    async def _send_rooms(
        self, number: int, caller: Caller, room: str, since: int, idle_seconds: float
    ) -> None:
        # A robot does not begin its pause again when this worker has replaced another.
        live = await self.table.room(room)
        if live.state.version == since:
            live.changed_at = min(live.changed_at, time.monotonic() - idle_seconds)
        async with aclosing(watch(self.table, caller, id=room, since=since)) as rooms:
            async for described in rooms:
                self._send(number, json.dumps(described))

    async def _end_of(self, number: int) -> Reply:
        try:
            with suppress(asyncio.CancelledError):
                await self._watches[number]
        except Refusal as refusal:
            return _refused(refusal)
        finally:
            del self._watches[number]
        return ("nothing",)


def _refused(refusal: Refusal) -> Reply:
    return "refusal", json.dumps(wire.refused(refusal))

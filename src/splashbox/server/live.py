"""The socket: a room at once, and again after every change."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from splashbox.core.refusals import Refusal
from splashbox.files.strict_json import read_json
from splashbox.server.api import encode, read_parameter
from splashbox.server.limits import Limits, client_of
from splashbox.table.operations import watch
from splashbox.table.refusals import status_of
from splashbox.table.table import Table
from splashbox.table.tokens import Caller

BEAT_SECONDS = 1.5
"""With `?beat=1` the socket is never silent for longer, so a page notices a lost network."""

_STALLED_SECONDS = 30.0


async def serve_socket(table: Table, limits: Limits, socket: WebSocket) -> None:
    """A refusal closes the socket with 4000 plus its status: browsers hide a failed handshake."""
    with suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            await _Conversation(socket, limits).run(table)
        except Refusal as refusal:
            async with asyncio.timeout(_STALLED_SECONDS):
                await socket.close(4000 + status_of(refusal), refusal.code)


class _Conversation:
    def __init__(self, socket: WebSocket, limits: Limits) -> None:
        self._socket = socket
        self._limits = limits
        self._sent_at = time.monotonic()

    async def run(self, table: Table) -> None:
        room_id, query = self._socket.path_params["id"], self._socket.query_params
        since: Any = read_parameter(query["since"], int) if "since" in query else None
        rooms = watch(table, Caller(), id=room_id, since=since, greetings=self._greetings())
        beating = asyncio.create_task(self._beat()) if query.get("beat") == "1" else None
        try:
            async with aclosing(rooms):
                with suppress(StopAsyncIteration):
                    while True:  # Not `async for`, whose variable would keep an idle room's JSON.
                        await self._send(await anext(rooms))
        finally:
            if beating:
                beating.cancel()

    async def _greetings(self) -> AsyncIterator[object]:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            self._limits.requests.spend(client_of(self._socket.scope))
            yield read_json(message.get("text") or "")

    async def _beat(self) -> None:
        with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):  # The socket has closed.
            while True:
                await asyncio.sleep(self._sent_at + BEAT_SECONDS - time.monotonic())
                if time.monotonic() >= self._sent_at + BEAT_SECONDS:
                    await self._send({})

    async def _send(self, message: object) -> None:
        self._sent_at = time.monotonic()
        async with asyncio.timeout(_STALLED_SECONDS):
            await self._socket.send_text(encode(message).decode())

"""The socket: the room at once, and again after every change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from splashbox.core.refusals import Refusal
from splashbox.core.strict_json import read_json
from splashbox.server.context import Parts
from splashbox.server.limits import client_of
from splashbox.server.shapes import Greeting
from splashbox.table.denials import Denied
from splashbox.table.room import Room, Watcher
from splashbox.table.table import Table
from splashbox.table.tokens import Caller

router = APIRouter()

_GREETING = TypeAdapter(Greeting)
_STALLED_SECONDS = 30.0


@router.websocket("/api/rooms/{id}/live")
async def watch_room(socket: WebSocket, id: str, since: int | None = None) -> None:
    """A refusal closes the socket with 4000 plus its status: browsers hide a failed handshake."""
    table: Table = socket.app.state.parts.table
    with suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            room = await table.current(id)
            with table.watching(room) as watcher:
                await _converse(socket, room, watcher, since)
        except Refusal as refusal:
            status = refusal.status if isinstance(refusal, Denied) else 422
            async with asyncio.timeout(_STALLED_SECONDS):
                await socket.close(4000 + status, refusal.code)


async def _converse(socket: WebSocket, room: Room, watcher: Watcher, since: int | None) -> None:
    hearing = asyncio.create_task(_hear(socket, room, watcher))
    hearing.add_done_callback(lambda _: watcher.nudged.set())
    try:
        seen, message = room.state.version, room.describe(None, since)
        while not hearing.done():
            async with asyncio.timeout(_STALLED_SECONDS):
                await socket.send_text(message.decode())
            if seen == room.state.version and not room.gone:
                await watcher.nudged.wait()
            watcher.nudged.clear()
            if room.gone:
                raise Denied("no-room")
            seen, message = room.describe_next(watcher.token, seen)
        hearing.result()
    finally:
        hearing.cancel()


async def _hear(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    parts: Parts = socket.app.state.parts
    while (message := await socket.receive())["type"] == "websocket.receive":
        parts.limits.requests.spend(client_of(socket.scope))
        try:
            greeting = _GREETING.validate_python(read_json(message.get("text") or ""))
        except ValidationError:
            raise Denied("unreadable") from None
        if "token" in greeting:
            parts.table.greet(room, watcher, Caller.of(greeting["token"]).token)
        watcher.nudged.set()

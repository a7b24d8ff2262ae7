"""Servers to measure, and clients light enough that the server is what gets measured."""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple, Self

import psutil
from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect

from splashbox.core.events import Json
from splashbox.pond.material.events import AnyPut

_RNG = Random(0)


class Server(NamedTuple):
    """A server process."""

    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """The CPU time of all its threads so far."""
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        """Its resident memory, with that of its workers."""
        family = [self.process, *self.process.children(recursive=True)]
        return sum(process.memory_info().rss for process in family) / 1e6


@contextmanager
def serving(*, bare: bool = False, bot_pause: float | None = None) -> Iterator[Server]:
    """Splashbox, or the yardstick, on a new SQLite file."""
    with tempfile.TemporaryDirectory() as folder:
        splashbox = ["splashbox", "serve", "--port", "0", "--no-rate-limit"]
        command = [sys.executable, "-m", *(["benchmarks.load.bare", folder] if bare else splashbox)]
        environment = {k: v for k, v in os.environ.items() if not k.startswith("SPLASHBOX_")}
        environment["SPLASHBOX_DATA_DIR"] = folder
        if bot_pause is not None:
            environment["SPLASHBOX_BOT_PAUSE"] = str(bot_pause)
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
            assert process.stdout
            try:
                port = int(process.stdout.readline().rpartition(b":")[2])
                yield Server(port, psutil.Process(process.pid))
            finally:
                process.kill()


def any_move(room: Json) -> Json:
    """A random legal event."""
    event: Json = _RNG.choice(room["legal"] or [{"do": "roll"}])
    return AnyPut(tuple(event["fields"])).at_random(_RNG).to_json() if "fields" in event else event


def idle_move(room: Json) -> Json:
    """End the turn as soon as possible, so that the game never does."""
    event: Json = room["legal"][-1] if room["legal"] else {"do": "roll"}
    return event


class Device:
    """One screen on one connection, playing every seat of one room after another."""

    def __init__(
        self, port: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self._port, self._reader, self._writer = port, reader, writer
        self._token = ""
        self.room: Json = {"over": True}
        self.game = "ice"
        self.players: list[Json] = [{}, {}]
        self.choose: Callable[[Json], Json] = any_move
        self.events = 0

    @classmethod
    async def of(cls, server: Server) -> Self:
        """Connect to a server."""
        return cls(server.port, *await asyncio.open_connection("127.0.0.1", server.port))

    async def open_room(self, record: str | None = None) -> None:
        """Start a new game, or continue a record."""
        body: Json = {"record": record} if record else {"game": self.game, "players": self.players}
        self.room = await self._post("/api/rooms", body)
        self._token, self.events = self.room["token"], 0

    async def move(self, event: Json | None = None) -> None:
        """Play one move, in a new game if the last is over."""
        if self.room["over"]:
            await self.open_room()
        move = {"version": self.room["version"], "event": event or self.choose(self.room)}
        self.room = await self._post(f"/api/rooms/{self.room['id']}/events", move)
        self.events += len(self.room["changes"][0]["steps"])

    async def watch(self) -> ClientConnection:
        """The room's socket, with the seats shown as connected."""
        url = f"ws://127.0.0.1:{self._port}/api/rooms/{self.room['id']}/live"
        socket = await connect(url, proxy=None, max_queue=None, ping_interval=None)
        await socket.send(to_json({"token": self._token}), text=True)
        return socket

    async def hear_next(self, socket: ClientConnection) -> None:
        """Wait for a later version of the room."""
        while (room := from_json(await socket.recv()))["version"] <= self.room["version"]:
            pass
        self.room = room

    async def _post(self, path: str, body: Json) -> Any:
        return await self.request("POST", path, to_json(body))

    async def request(self, method: str, path: str, content: bytes = b"") -> Any:
        """The JSON answer to any request."""
        self._writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
            f"Authorization: Bearer {self._token}\r\nIdempotency-Key: {_RNG.getrandbits(96):x}\r\n"
            f"Content-Length: {len(content)}\r\n\r\n".encode()
            + content
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        answer = await self._reader.readexactly(length)
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{path} was refused: {answer!r}")
        return from_json(answer)


class BareDevice(Device):
    """The same requests, to the yardstick, which has no game."""

    async def move(self, event: Json | None = None) -> None:
        room = self.room.setdefault("id", f"{_RNG.getrandbits(88):022x}")
        move = {"version": self.events, "event": {"do": "step", "hole": "e4"}}
        self.events = (await self._post(f"/api/rooms/{room}/events", move))["version"]

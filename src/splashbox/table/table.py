"""The table: the rooms that one process has in memory, and what keeps them current."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from splashbox.table.household.fresh import FreshPuzzles
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms.bots import Bots
from splashbox.table.rooms.live import LiveRoom, Watcher
from splashbox.table.rooms.referee import Referee
from splashbox.table.rooms.replays import Replays
from splashbox.table.runner import Background, Runner
from splashbox.table.settings import TableSettings
from splashbox.table.store import FRAMES_SECONDS, Entry, GuestStore, Presence, Store

_ROOM_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_SWEEP_SECONDS = 30.0


@dataclass
class RunningImport:
    """A household's imports run one at a time. Each game takes two steps: reading and saving."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    games: int = 0
    steps: int = 0


class Table:
    """Finds rooms, hears of other processes' changes, and lets idle rooms go.

    Without `guests` it serves one device. `presence` is for servers that share their store.
    """

    def __init__(
        self,
        store: Store,
        runner: Runner,
        settings: TableSettings,
        *,
        guests: GuestStore | None = None,
        presence: Presence | None = None,
    ) -> None:
        self.store, self.runner, self.settings, self.guests = store, runner, settings, guests
        self.rooms: dict[str, LiveRoom] = {}
        self.imports: WeakValueDictionary[str, RunningImport] = WeakValueDictionary()
        self._background = Background(self.resync)
        self.referee = Referee(runner, self._background)
        self.bots = Bots(settings, self.referee, runner, self._background)
        self.replays = Replays(runner)
        self.fresh_puzzles = FreshPuzzles(runner, self._background)
        self._presence = presence
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep the rooms going for the length of a block. Bots' turns go on at the next start."""
        self._background.start(self._sweep())
        try:
            yield
        finally:
            self._background.cancel()

    def guest_store(self) -> GuestStore:
        """`guests`, for an operation that a table for one device does not have."""
        if self.guests is None:
            raise TableRefusal("not-found")
        return self.guests

    async def entries(self, room_id: str) -> list[Entry]:
        """A room's whole log."""
        entries = await self.store.read(room_id, 0) if _ROOM_ID.fullmatch(room_id) else []
        if not entries:
            raise TableRefusal("no-room")
        return entries

    async def room(self, room_id: str) -> LiveRoom:
        """A room that may be behind the store. That is safe for `change`, which catches up."""
        room = self.rooms.get(room_id)
        if room is None:
            if room_id not in self._loading:
                self._loading[room_id] = asyncio.create_task(self._load(room_id))
            room = await asyncio.shield(self._loading[room_id])
        room.used_at = time.monotonic()
        return room

    async def current(self, room_id: str) -> LiveRoom:
        """A room with every change that any process has acknowledged."""
        room = await self.room(room_id)
        await room.catch_up()
        return room

    async def delete(self, room_id: str) -> None:
        """Remove a room from the store, and tell its watchers."""
        await self.store.delete(room_id)
        if room := self.rooms.get(room_id):
            room.close()

    async def replayed(self, entries: list[Entry]) -> LiveRoom:
        """The room that a log adds up to. The table does not keep it, so its bots stay still."""
        shared = self._presence is not None
        return await asyncio.to_thread(LiveRoom, self.store, entries, saves_frames=shared)

    def keep(self, room: LiveRoom) -> LiveRoom:
        """Keep a room in memory, unless it is there already."""
        kept = self.rooms.setdefault(room.state.setup.id, room)
        if kept is room:
            room.on_change = self._changed
            self.referee.prepare(room.state)
            self.bots.wake(room)
        return kept

    def identify(self, room: LiveRoom, watcher: Watcher, tokens: frozenset[str]) -> None:
        """Show the seats of a watcher's tokens as connected, here and in other processes."""
        before = room.connected()
        watcher.tokens = tokens
        if self._presence:
            self._presence.publish(room.state.setup.id, room.tokens_here())
        if room.connected() != before:
            room.notify()

    def hear(self, room_id: str, version: int | None) -> None:
        """Learn that another process saved a version. None stands for any other change."""
        room = self.rooms.get(room_id)
        if room and version is None:
            self._background.start(self._refresh(room))
        elif room and version and version > room.state.version:
            self._background.start(room.catch_up())

    def resync(self) -> None:
        """Read from the store whatever may not have been heard of, and resume bots' turns."""
        for room in self.rooms.values():
            if room.watchers:
                self._background.start(self._refresh(room))
        self._background.start(self._resume_bots())

    async def _resume_bots(self) -> None:
        for room_id in await self.store.due_rooms():
            self._background.start(self.current(room_id))

    async def _load(self, room_id: str) -> LiveRoom:
        try:
            room = self.keep(await self.replayed(await self.entries(room_id)))
        finally:
            del self._loading[room_id]
        await self._refresh(room)  # News that came while it was loading has been dropped.
        return room

    def _changed(self, room: LiveRoom) -> None:
        if room.deleted:
            self.rooms.pop(room.state.setup.id, None)
        self.bots.wake(room)

    async def _refresh(self, room: LiveRoom) -> None:
        await room.catch_up()
        if self._presence:
            elsewhere = await self._presence.elsewhere(room.state.setup.id)
            before, room.elsewhere = room.connected(), elsewhere
            if room.connected() != before:
                room.notify()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(min(_SWEEP_SECONDS, self.settings.idle_seconds))
            now = time.monotonic()
            for room_id, room in list(self.rooms.items()):
                in_use = room.watchers or room.queue.locked() or room in self.bots.playing
                if not in_use and now > room.used_at + self.settings.idle_seconds:
                    del self.rooms[room_id]
                elif FRAMES_SECONDS < now - room.changed_at < FRAMES_SECONDS + 2 * _SWEEP_SECONDS:
                    room.history.drop_frames()

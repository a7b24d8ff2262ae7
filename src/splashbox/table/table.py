"""The table: the rooms that one server process has in memory, and what keeps them current."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from splashbox.table.bots import Bots
from splashbox.table.denials import Denied
from splashbox.table.referee import Referee
from splashbox.table.room import Room, Watcher
from splashbox.table.settings import TableSettings
from splashbox.table.store.news import listen
from splashbox.table.store.presence import Presence
from splashbox.table.store.store import FRAMES_SECONDS, Store
from splashbox.table.workers import Workers

_ROOM_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_SWEEP_SECONDS = 30.0
_THINKING_NICENESS = 5


class Table:
    """Finds rooms, hears of other processes' changes, and lets idle rooms go."""

    def __init__(self, store: Store, settings: TableSettings) -> None:
        self.store = store
        self.settings = settings
        self.rooms: dict[str, Room] = {}
        self.referee = Referee(settings.workers)
        self.thinkers = Workers(settings.workers, _THINKING_NICENESS)
        self.bots = Bots(settings, self.referee, self.thinkers)
        self._presence = Presence(store.database)
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._chores: set[asyncio.Task[None]] = set()
        self._will_look_again = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep the rooms going for the length of a block."""
        self._start(self._sweep())
        self._start(self._presence.keep_up())
        try:
            with listen(self.store.database, self._hear, self._look_around):
                yield
        finally:
            for chore in self._chores:
                chore.cancel()
            self.bots.close()
            self.referee.close()
            self.thinkers.close()
            await self._presence.leave()

    async def room(self, room_id: str) -> Room:
        """A room, which may be behind the store. Changing it finds that out."""
        room = self.rooms.get(room_id)
        if room is None:
            if not _ROOM_ID.fullmatch(room_id):
                raise Denied("no-room")
            if room_id not in self._loading:
                self._loading[room_id] = asyncio.create_task(self._load(room_id))
            room = await asyncio.shield(self._loading[room_id])
        room.used_at = time.monotonic()
        return room

    async def current(self, room_id: str) -> Room:
        """A room with every change that any process has acknowledged."""
        room = await self.room(room_id)
        await room.catch_up()
        return room

    def admit(self, room: Room) -> Room:
        """Keep a room in memory, unless it is there already."""
        kept = self.rooms.setdefault(room.state.terms.id, room)
        if kept is room:
            room.on_change = self._changed
            self.referee.prepare(room.state)
            self.bots.wake(room)
        return kept

    @contextmanager
    def watching(self, room: Room) -> Iterator[Watcher]:
        """Be nudged at each change of the room for the length of a block."""
        watcher = Watcher()
        room.watchers.add(watcher)
        self.bots.wake(room)
        try:
            yield watcher
        finally:
            self.greet(room, watcher, None)
            room.watchers.remove(watcher)
            room.used_at = time.monotonic()

    def greet(self, room: Room, watcher: Watcher, token: str | None) -> None:
        """Show the seats of a watcher's token as connected, here and in other processes."""
        before = room.connected()
        watcher.token = token
        self._presence.publish(room.state.terms.id, room.tokens_here())
        if room.connected() != before:
            room.tell()

    async def _load(self, room_id: str) -> Room:
        try:
            entries = await self.store.read(room_id, 0)
            if not entries:
                raise Denied("no-room")
            room = self.admit(await asyncio.to_thread(Room.from_entries, self.store, entries))
        finally:
            del self._loading[room_id]
        if self.store.shared:
            await self._refresh(room)  # News that came while it loaded found no room.
        return room

    def _changed(self, room: Room) -> None:
        if room.gone:
            self.rooms.pop(room.state.terms.id, None)
        self.bots.wake(room)

    def _hear(self, room_id: str, version: int | None) -> None:
        room = self.rooms.get(room_id)
        if room and version is None:
            self._start(self._refresh(room))
        elif room and version and version > room.state.version:
            self._start(room.catch_up())

    def _look_around(self) -> None:
        """News may have been missed: at the start, and whenever listening begins anew."""
        self._start(self._resume())

    async def _resume(self) -> None:
        for room in [room for room in self.rooms.values() if room.watchers]:
            self._start(self._refresh(room))
        for room_id in await self.store.due_rooms():
            self._start(self._revive(room_id))

    async def _revive(self, room_id: str) -> None:
        await self.current(room_id)

    async def _refresh(self, room: Room) -> None:
        await room.catch_up()
        elsewhere = await self._presence.elsewhere(room.state.terms.id)
        before, room.elsewhere = room.connected(), elsewhere
        if room.connected() != before:
            room.tell()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(min(_SWEEP_SECONDS, self.settings.idle_seconds))
            now = time.monotonic()
            for room_id, room in list(self.rooms.items()):
                in_use = room.watchers or room.queue.locked() or self.bots.busy_in(room)
                if not in_use and now > room.used_at + self.settings.idle_seconds:
                    del self.rooms[room_id]
                elif FRAMES_SECONDS < now - room.changed_at < FRAMES_SECONDS + 2 * _SWEEP_SECONDS:
                    for version in room.recent:
                        version.shrink(frames=True)
            with suppress(Denied):
                await self.store.tidy()

    def _start(self, chore: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._chores.remove(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Denied):
            if error.passing and not self._will_look_again:
                self._will_look_again = True
                self._start(self._look_again())
        elif error:
            raise error

    async def _look_again(self) -> None:
        await asyncio.sleep(1)
        self._will_look_again = False
        await self._resume()

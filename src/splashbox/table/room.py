"""A room while it is in memory: its queue of changes, its latest versions and its watchers."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable

from splashbox.core.bots import Advice
from splashbox.core.refusals import Refusal
from splashbox.table import log
from splashbox.table.changes import Change
from splashbox.table.denials import Denied
from splashbox.table.state import State
from splashbox.table.store.rows import Entry, Row
from splashbox.table.store.store import Store
from splashbox.table.tokens import Receipt
from splashbox.table.wire import Version

RECENT = 32
"""How many versions are kept for those who ask what they missed."""


class Watcher:
    """An open socket. Nothing queues up for it: it is nudged, and reads what it has not seen."""

    __slots__ = ("nudged", "token")

    def __init__(self) -> None:
        self.nudged = asyncio.Event()
        self.token: str | None = None


class Room:
    """The store is the truth, and this is its cache: it may be behind, but is never ahead."""

    def __init__(self, store: Store, state: State, receipt: Receipt | None) -> None:
        self.state = state
        self.recent = deque([Version(state)], maxlen=RECENT)
        self.watchers: set[Watcher] = set()
        self.elsewhere: set[str] = set()
        """The tokens that are connected to other server processes."""
        self.gone = False
        self.changed_at = self.used_at = time.monotonic()
        self.glanced_at = -math.inf
        self.hint: asyncio.Task[Advice[str]] | None = None
        self.queue = asyncio.Lock()
        self.on_change: Callable[[Room], None] = lambda _: None
        self._store = store
        self._receipts = {receipt.key: (receipt.body, 0)} if receipt else {}

    @classmethod
    def from_entries(cls, store: Store, entries: list[Entry]) -> "Room":
        """The room that a whole log adds up to."""
        room = cls(store, *log.read_opening(entries[0]))
        room._take_in(entries)
        return room

    async def change(
        self,
        decide: Callable[[State], Awaitable[Change]],
        receipt: Receipt | None = None,
        save: Callable[[Row], Awaitable[None]] | None = None,
    ) -> Version:
        """Queue, decide, save, and only then tell the others.

        Another process may have changed the room unnoticed. So after a refusal, or losing the
        race to save, this looks in the store, and decides anew if there was news.
        """
        async with self.queue:
            while not (repeated := self.version_made_by(receipt)):
                try:
                    change = await decide(self.state)
                    state = self.state.after(change)
                    row = log.change_row(state, change, receipt, frames=self._store.shared)
                    await (save or self._store.append)(row)
                except Refusal as refusal:
                    passing = isinstance(refusal, Denied) and refusal.passing
                    if passing or not self._take_in(await self._read_news()):
                        raise
                else:
                    self._advance(state, change, receipt)
                    self.tell()
                    return self.recent[-1]
                self.tell()
            return repeated

    def version_made_by(self, receipt: Receipt | None) -> Version | None:
        """What the request led to if it was made before, or the latest if that is long ago."""
        if receipt is None or receipt.key not in self._receipts:
            return None
        body, number = self._receipts[receipt.key]
        if body != receipt.body:
            raise Denied("key-reused")
        age = self.state.version - number
        return self.recent[-1 - age] if age < len(self.recent) else Version(self.state)

    async def catch_up(self) -> None:
        """Take in what other processes have saved."""
        entries = await self._read_news()
        if entries[-1].version > self.state.version:
            async with self.queue:
                if self._take_in(entries):
                    self.tell()

    async def record(self) -> str:
        """The game so far."""
        state = self.state
        entries = await self._store.read(state.terms.id, 0)
        return await asyncio.to_thread(log.read_record, state, entries)

    def since(self, version: int | None) -> list[Version]:
        """The versions after this one; none if they are no longer all here."""
        missed = 0 if version is None else self.state.version - version
        return list(self.recent)[-missed:] if 0 < missed < len(self.recent) else []

    def describe(self, token: str | None, since: int | None = None) -> bytes:
        """The JSON of the room as it is now."""
        return self.recent[-1].room(self.since(since), self.connected(), token)

    def describe_change(self, token: str | None, version: Version) -> bytes:
        """The JSON of the room as one change left it."""
        return version.room([version] if version.change else [], self.connected(), token)

    def describe_next(self, token: str | None, seen: int) -> tuple[int, bytes]:
        """The number and JSON of the version after `seen` or, failing that, of the current one."""
        if missed := self.since(seen):
            return missed[0].state.version, self.describe_change(token, missed[0])
        return self.state.version, self.describe(token)

    def tokens_here(self) -> set[str]:
        """The players' tokens that sockets of this process have shown."""
        return {w.token for w in self.watchers if w.token and self.state.seats_of(w.token)}

    def connected(self) -> list[int]:
        """The seats whose device is there."""
        tokens = {watcher.token for watcher in self.watchers} | self.elsewhere
        return sorted({seat for token in tokens if token for seat in self.state.seats_of(token)})

    def tell(self) -> None:
        """Let the watchers and the bots know that there is something new."""
        for watcher in self.watchers:
            watcher.nudged.set()
        self.on_change(self)

    def close(self) -> None:
        """The room has been deleted."""
        self.gone = True
        self.tell()

    async def _read_news(self) -> list[Entry]:
        # The latest known version comes along, so that an empty answer means a deleted room.
        entries = await self._store.read(self.state.terms.id, self.state.version)
        if not entries:
            self.close()
            raise Denied("no-room")
        return entries

    def _take_in(self, entries: Iterable[Entry]) -> bool:
        known = self.state.version
        for entry in entries:
            if entry.version > self.state.version:
                change, receipt = log.read_change(self.state, entry)
                self._advance(self.state.after(change), change, receipt)
        return self.state.version > known

    def _advance(self, state: State, change: Change, receipt: Receipt | None) -> None:
        self.recent[-1].shrink(frames=False)
        self.recent.append(Version(state, change))
        self.state = state
        self.hint = None
        self.changed_at = self.used_at = time.monotonic()
        if receipt:
            self._receipts[receipt.key] = receipt.body, state.version

"""A room while it is in memory: its queue of updates, its latest versions and its watchers."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence

from splashbox.core.parts.bots import Advice
from splashbox.core.position import ROLL
from splashbox.core.refusals import Refusal
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import log, wire
from splashbox.table.rooms.state import Play, RoomState, Snapshot, TakeBack, Update
from splashbox.table.shapes.rooms import Room
from splashbox.table.store import Entry, Row, Store
from splashbox.table.tokens import Receipt

KEPT_VERSIONS = 32
AWAY_SECONDS = 120.0
"""Whoever makes no move for longer than this has left the table."""


class History:
    """The latest versions, for clients that have missed them or that repeat a request."""

    def __init__(self, first: RoomState, receipt: Receipt | None) -> None:
        self._recent = deque([Snapshot(first)], maxlen=KEPT_VERSIONS)
        self._receipts = {receipt.key: (receipt.body, 0)} if receipt else {}

    @property
    def latest(self) -> Snapshot:
        """The current version."""
        return self._recent[-1]

    def add(self, state: RoomState, update: Update, receipt: Receipt | None) -> None:
        """Note the next version."""
        self._recent.append(Snapshot(state, update))
        if receipt:
            self._receipts[receipt.key] = receipt.body, state.version

    def since(self, version: int | None) -> list[Snapshot]:
        """The versions after this one; none if they are no longer all here."""
        missed = 0 if version is None else self.latest.state.version - version
        return list(self._recent)[-missed:] if 0 < missed < len(self._recent) else []

    def made_by(self, receipt: Receipt | None) -> Snapshot | None:
        """The version that this request made before, if any. If it is too old, the latest one."""
        if receipt is None or receipt.key not in self._receipts:
            return None
        body, version = self._receipts[receipt.key]
        if body != receipt.body:
            raise TableRefusal("key-reused")
        age = self.latest.state.version - version
        return self._recent[-1 - age] if age < len(self._recent) else Snapshot(self.latest.state)

    def drop_frames(self) -> None:
        """Forget all motion."""
        self._recent = deque(map(Snapshot.without_frames, self._recent), maxlen=KEPT_VERSIONS)


class Watcher:
    """Someone who follows a room. They have no queue: when woken, they read what is new."""

    __slots__ = ("tokens", "woken")

    def __init__(self) -> None:
        self.woken = asyncio.Event()
        self.tokens: frozenset[str] = frozenset()


class Clock:
    """The time spent at the table since the last move. It stops when the last watcher leaves."""

    __slots__ = ("_since", "_spent")

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        """Count from nothing."""
        self._spent = 0.0
        self._since: float | None = time.monotonic()

    def stop(self) -> None:
        """Keep the time so far, and count no more."""
        self._spent, self._since = self.seconds(), None

    def go_on(self) -> None:
        """Count from now on. A clock that ran with no watcher drops that stretch."""
        self._since = time.monotonic()

    def seconds(self) -> float:
        """The time so far."""
        stretch = 0 if self._since is None else time.monotonic() - self._since
        return self._spent + (stretch if stretch <= AWAY_SECONDS else 0)


class LiveRoom:
    """A cache of one room's log. It may be behind the store, but is never ahead."""

    def __init__(self, store: Store, entries: Sequence[Entry], *, saves_frames: bool) -> None:
        self.state, receipt = log.read_opening(entries[0])
        self.history = History(self.state, receipt)
        self.watchers: set[Watcher] = set()
        self.elsewhere: set[str] = set()
        """The tokens that are connected to other server processes."""
        self.deleted = False
        self.clock = Clock()
        self.changed_at = self.used_at = time.monotonic()
        self.read_at = -math.inf
        self.hint: asyncio.Task[tuple[Advice[str], str]] | None = None
        self.queue = asyncio.Lock()
        self.on_change: Callable[[LiveRoom], None] = lambda _: None
        self._store = store
        self._saves_frames = saves_frames
        self._apply_entries(entries)

    async def change(
        self,
        decide: Callable[[RoomState], Awaitable[Update | None]],
        receipt: Receipt | None = None,
        save: Callable[[Row], Awaitable[None]] | None = None,
    ) -> Snapshot:
        """Wait in the queue, decide on an update, save it, and only then tell the watchers.

        Another process may have changed the room unnoticed. So if `decide` or the store
        refuses, this reads the store, and decides again if it finds newer entries.
        If it decides on None, nothing changes.
        """
        async with self.queue:
            while not (repeated := self.history.made_by(receipt)):
                try:
                    update = await decide(self.state)
                    if update is None:
                        return Snapshot(self.state)
                    state = self.state.after(update)
                    row = log.update_row(
                        state, update, receipt, frames=self._saves_frames, took=self._took(update)
                    )
                    await (save or self._store.append)(row)
                except Refusal as refusal:
                    temporary = isinstance(refusal, TableRefusal) and refusal.temporary
                    if temporary or not self._apply_entries(await self._read_latest()):
                        raise
                else:
                    self._advance(state, update, receipt)
                    self.notify()
                    return self.history.latest
                self.notify()
            return repeated

    async def catch_up(self) -> None:
        """Apply what other processes have saved."""
        entries = await self._read_latest()
        if entries[-1].version > self.state.version:
            async with self.queue:
                if self._apply_entries(entries):
                    self.notify()

    def describe(self, tokens: Collection[str], since: int | None = None) -> Room:
        """The room as it is now, with the changes after version `since`."""
        return wire.room(self.history.latest, self.history.since(since), self.connected(), tokens)

    def describe_change(self, tokens: Collection[str], snapshot: Snapshot) -> Room:
        """The room as one change left it."""
        return wire.room(snapshot, [snapshot], self.connected(), tokens)

    def tokens_here(self) -> set[str]:
        """The players' tokens that watchers in this process have shown."""
        shown = {token for watcher in self.watchers for token in watcher.tokens}
        return {token for token in shown if self.state.seats_of((token,))}

    def connected(self) -> list[int]:
        """The seats whose device is there."""
        tokens = self.elsewhere.union(*[watcher.tokens for watcher in self.watchers])
        return self.state.seats_of(tokens) if tokens else []

    def notify(self) -> None:
        """Let the watchers and the bots know that there is something new."""
        for watcher in self.watchers:
            watcher.woken.set()
        self.on_change(self)

    def close(self) -> None:
        """Note that the room has been deleted."""
        self.deleted = True
        self.notify()

    async def _read_latest(self) -> list[Entry]:
        # The latest known version comes along, so that an empty answer means a deleted room.
        entries = await self._store.read(self.state.setup.id, self.state.version)
        if not entries:
            self.close()
            raise TableRefusal("no-room")
        return entries

    def _apply_entries(self, entries: Iterable[Entry]) -> bool:
        known = self.state.version
        for entry in entries:
            if entry.version > self.state.version:
                with log.refusing_damage():
                    update, receipt = log.read_update(self.state, entry)
                    self._advance(self.state.after(update), update, receipt)
        return self.state.version > known

    def _took(self, update: Update) -> log.Took | None:
        """Waiting for a roll counts for the turn that the roll begins."""
        if not isinstance(update, Play | TakeBack) or getattr(update, "imported", False):
            return None
        position = self.state.position
        turn = position.turns if position.awaits == ROLL else max(position.turns - 1, 0)
        return log.Took(turn, round(self.clock.seconds(), 2))

    def _advance(self, state: RoomState, update: Update, receipt: Receipt | None) -> None:
        self.history.add(state, update, receipt)
        self.state = state
        self.hint = None
        if isinstance(update, Play | TakeBack):
            self.clock.restart()
        self.changed_at = self.used_at = time.monotonic()

"""Sharing a database with other processes: hearing what they save, and who is connected."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial

from sqlalchemy import Connection, extract, func, select

from splashbox.server.sql.database import Database, checkpoint, transaction
from splashbox.server.sql.schema import presence
from splashbox.server.sql.store import SqlStore
from splashbox.table.refusals import TableRefusal
from splashbox.table.table import Table
from splashbox.table.tokens import fresh

HEARTBEAT = 5.0
SILENCE = 3 * HEARTBEAT
"""After so many seconds without a heartbeat, a process counts as dead, and its players as away."""

_NOW = extract("epoch", func.now())  # The database's clock: those of the servers may differ.

Hear = Callable[[str, int | None], None]
"""Called with a room and its new version; with None if it was deleted or someone came or went."""

_PAUSE = 0.5
_PING_SECONDS = 10.0
_TIDY_SECONDS = 30.0


class SqlPresence:
    """Tells other PostgreSQL servers who is connected here. It writes in the background."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._server = fresh()
        self._here: dict[str, str] = {}
        self._unwritten: set[str] = set()
        self._changed = asyncio.Event()

    def publish(self, room: str, tokens: set[str]) -> None:
        text = " ".join(sorted(tokens))
        if text != self._here.get(room, ""):
            self._here[room] = text
            if not text:
                del self._here[room]
            self._unwritten.add(room)
            self._changed.set()

    async def elsewhere(self, room: str) -> set[str]:
        others = (presence.c.room == room) & (presence.c.server != self._server)
        query = select(presence.c.tokens).where(others)
        found = await self._database.run(lambda connection: connection.scalars(query).all())
        return set(" ".join(found).split())

    async def keep_up(self) -> None:
        """Write what changes, keep this process's rows alive, and clear those of dead ones."""
        loop = asyncio.get_running_loop()
        beat_at = loop.time()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), beat_at - loop.time())
            self._changed.clear()
            rooms, self._unwritten = self._unwritten, set()
            try:
                if rooms:
                    await self._write(rooms)
                if loop.time() >= beat_at:
                    if await self._database.run(self._beat) < len(self._here):
                        await self._write(set(self._here))  # Another took us for dead.
                    beat_at = loop.time() + HEARTBEAT
            except TableRefusal:
                self._unwritten |= rooms
                beat_at = loop.time() + 1

    async def leave(self) -> None:
        """Remove this process's rows."""
        with suppress(TableRefusal):
            await self._database.execute(presence.delete().where(presence.c.server == self._server))

    async def _write(self, rooms: set[str]) -> None:
        rows = [{"room": room, "tokens": self._here[room]} for room in rooms & self._here.keys()]
        ours = (presence.c.server == self._server) & presence.c.room.in_(rooms)

        def replace(connection: Connection) -> None:
            with transaction(connection):
                connection.execute(presence.delete().where(ours))
                if rows:
                    insert = presence.insert().values(server=self._server, seen_at=_NOW)
                    connection.execute(insert, rows)

        await self._database.run(replace)

    def _beat(self, connection: Connection) -> int:
        ours = presence.update().where(presence.c.server == self._server)
        alive = connection.execute(ours.values(seen_at=_NOW)).rowcount
        connection.execute(presence.delete().where(presence.c.seen_at < _NOW - SILENCE))
        return alive


@contextmanager
def listen(database: Database, hear: Hear, resync: Callable[[], None]) -> Iterator[None]:
    """Hear of other processes' changes during a block. If some may be missed, call `resync`."""
    loop = asyncio.get_running_loop()
    if not database.shared:
        polling = loop.create_task(_poll_sqlite(database, resync))
        try:
            yield
        finally:
            polling.cancel()
        return

    stopped = threading.Event()

    def on_loop(function: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(lambda: None if stopped.is_set() else function(*arguments))

    # In a thread, since psycopg's asynchronous side does not run on Windows's default loop.
    threading.Thread(
        target=_listen_to_postgresql,
        args=(database, partial(on_loop, hear), partial(on_loop, resync), stopped),
        daemon=True,
    ).start()
    try:
        yield
    finally:
        stopped.set()


async def _poll_sqlite(database: Database, resync: Callable[[], None]) -> None:
    """A second `splashbox play` may share the file. `data_version` moves only for its commits."""

    def data_version(connection: Connection) -> object:
        return connection.exec_driver_sql("PRAGMA data_version").scalar()

    known = None
    while True:
        with suppress(TableRefusal):
            if known != (known := await database.run(data_version)):
                resync()
            await database.run(checkpoint)
        await asyncio.sleep(_PAUSE)


def _listen_to_postgresql(
    database: Database, hear: Hear, resync: Callable[[], None], stopped: threading.Event
) -> None:
    import psycopg

    _, parameters = database.engine.dialect.create_connect_args(database.engine.url)
    while not stopped.is_set():
        with suppress(psycopg.Error), psycopg.connect(**parameters, autocommit=True) as connection:
            connection.execute("LISTEN splashbox")
            resync()  # Nothing is kept for a listener that was away.
            while not stopped.is_set():
                for notice in connection.notifies(timeout=_PING_SECONDS):
                    room, _, version = notice.payload.partition(" ")
                    hear(room, int(version) if version.isdecimal() else None)
                connection.execute("SELECT 1")  # A connection can die in silence.
        stopped.wait(_PAUSE)


@asynccontextmanager
async def keeping_up(
    table: Table, store: SqlStore, presence: SqlPresence | None
) -> AsyncIterator[None]:
    """Keep a table and its database in step for the length of a block."""
    tasks = [asyncio.create_task(_keep_tidy(store))]
    if presence:
        tasks.append(asyncio.create_task(presence.keep_up()))
    try:
        with listen(store.database, table.hear, table.resync):
            yield
    finally:
        for task in tasks:
            task.cancel()
        if presence:
            await presence.leave()


async def _keep_tidy(store: SqlStore) -> None:
    while True:
        await asyncio.sleep(_TIDY_SECONDS)
        with suppress(TableRefusal):
            await store.tidy()

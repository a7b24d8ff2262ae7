"""Hearing of what other processes have saved. What is heard is only a reason to read the store."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from sqlalchemy import Connection

from splashbox.server.sql.database import Database
from splashbox.table.denials import Denied

Hear = Callable[[str, int | None], None]
"""Called with a room and its new version; with None if it was deleted or someone came or went."""

_PAUSE = 0.5
_PING_SECONDS = 10.0


@contextmanager
def listen(database: Database, hear: Hear, resync: Callable[[], None]) -> Iterator[None]:
    """Listen for the length of a block. `resync` is called whenever news may be missing."""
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
        with suppress(Denied):
            if known != (known := await database.run(data_version)):
                resync()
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

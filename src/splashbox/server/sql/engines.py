"""How SQLite and PostgreSQL are connected to."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from splashbox.core.refusals import Unreadable

POSTGRESQL_CONNECTIONS = 4
LOCK_SECONDS = 5
"""For how long a locked SQLite file is waited for."""

# Without these, libpq waits for ever to connect, and for hours on a peer that has vanished.
_LIBPQ = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "application_name": "splashbox",
    "client_encoding": "utf8",
}


def sqlite_engine(path: Path) -> Engine:
    """One connection, which does not wait for a lock, since it may be used on the event loop."""
    path = path.expanduser().absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        isolation_level="AUTOCOMMIT",
        pool_size=1,
        max_overflow=0,
        pool_reset_on_return=None,
        connect_args={"timeout": LOCK_SECONDS},
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        _switch_to_wal(connection)
        connection.execute("PRAGMA synchronous = FULL")  # NORMAL may lose moves to a power cut.
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync is not enough.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA busy_timeout = 0")

    return engine


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    # When two processes switch a new file at once, one is refused without waiting.
    deadline = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def postgresql_engine(address: str) -> Engine:
    """A few connections, which notice a lost server within seconds."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise Unreadable("a database is a file's path or a postgresql:// URL")
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query=_LIBPQ | dict(url.query)),
        isolation_level="AUTOCOMMIT",
        pool_size=POSTGRESQL_CONNECTIONS,
        pool_pre_ping=True,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: Any) -> None:
        connection.execute("SET statement_timeout = '15s'")
        connection.commit()

    return engine

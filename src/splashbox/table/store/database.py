"""Connections to SQLite or PostgreSQL, used from threads so that the event loop need not wait."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from splashbox.core.refusals import Unreadable
from splashbox.table.denials import Denied
from splashbox.table.store.rows import Conflict

Result = TypeVar("Result")

logger = logging.getLogger("splashbox")

_POSTGRESQL_THREADS = 4
_PATIENCE = 5
"""The seconds for which a locked SQLite file is waited for."""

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


class Database:
    """Each statement commits by itself, unless it stands in a `transaction`."""

    def __init__(self, address: str) -> None:
        self.shared = "://" in address
        """Whether this is PostgreSQL, which many servers share."""
        self.engine = _postgresql(address) if self.shared else _sqlite(Path(address))
        self._threads = ThreadPoolExecutor(_POSTGRESQL_THREADS if self.shared else 1, "store")
        self.driver = self.engine.dialect.loaded_dbapi
        self._jobs: set[Future[Any]] = set()
        self._failing: str | None = None

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        """Do some work on a connection, in one of the database's threads."""

        def connected() -> Result:
            with self.translating(), self.engine.connect() as connection:
                return work(connection)

        return await self.in_thread(connected)

    def in_thread(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """Hand some work to the database's threads."""
        job = self._threads.submit(work)
        self._jobs.add(job)
        job.add_done_callback(self._jobs.remove)
        return asyncio.wrap_future(job)

    @property
    def idle(self) -> bool:
        """Whether none of its threads has work."""
        return not self._jobs

    @contextmanager
    def translating(self) -> Iterator[None]:
        """Turn the driver's errors into a `Conflict`, or into a denial that names no address."""
        try:
            yield
        except (IntegrityError, self.driver.IntegrityError) as error:
            raise Conflict from error
        except (SQLAlchemyError, self.driver.Error) as error:
            message = cause_of(error)
            if message != self._failing:
                logger.error("the database failed: %s", message)
            self._failing = message
            full = "disk is full" in message or "No space left" in message
            cause = "the disk is full" if full else "the database is out of order"
            raise Denied("store-unavailable", cause=cause) from error

    def close(self) -> None:
        """Finish what is being saved, and disconnect."""
        self._threads.shutdown()
        self.engine.dispose()


def cause_of(error: BaseException) -> str:
    """The driver's own words, without the statement and its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """Save all of a block or none of it."""
    # SQLite waits for a lock that is asked for at the start, but not for one asked for midway.
    begin = "BEGIN IMMEDIATE" if connection.dialect.name == "sqlite" else "BEGIN"
    connection.exec_driver_sql(begin)
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        with suppress(SQLAlchemyError):  # A full disk has rolled it back already.
            connection.exec_driver_sql("ROLLBACK")
        raise


def _sqlite(path: Path) -> Engine:
    path = path.expanduser().absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        isolation_level="AUTOCOMMIT",
        pool_size=1,
        max_overflow=0,
        pool_reset_on_return=None,
        connect_args={"timeout": _PATIENCE},
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        _switch_to_wal(connection)
        connection.execute("PRAGMA synchronous = FULL")  # NORMAL may lose moves to a power cut.
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync is not enough.
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    # When two processes switch a new file at once, one is refused without waiting.
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def _postgresql(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise Unreadable("a database is a file's path or a postgresql:// URL")
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query=_LIBPQ | dict(url.query)),
        isolation_level="AUTOCOMMIT",
        pool_size=_POSTGRESQL_THREADS,
        pool_pre_ping=True,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: Any) -> None:
        connection.execute("SET statement_timeout = '15s'")
        connection.commit()

    return engine

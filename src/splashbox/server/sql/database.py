"""Connections to SQLite or PostgreSQL, used from threads so that the event loop need not wait."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Executable, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from splashbox.core.refusals import Unreadable
from splashbox.table.refusals import TableRefusal
from splashbox.table.store import Conflict

Result = TypeVar("Result")

logger = logging.getLogger("splashbox")

_LOCKED_PAUSE = 0.02
_CHECKPOINT_BYTES = 4 * 2**20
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


class _Locked(Exception):
    """Another program is writing to the SQLite file."""


class Database:
    """Each statement commits by itself, unless it stands in a `transaction`."""

    def __init__(self, address: str) -> None:
        self.shared = "://" in address
        """Whether this is PostgreSQL, which many servers share."""
        self.engine = _postgresql_engine(address) if self.shared else _sqlite_engine(Path(address))
        self._threads = ThreadPoolExecutor(POSTGRESQL_CONNECTIONS if self.shared else 1, "store")
        self.driver = self.engine.dialect.loaded_dbapi
        self._jobs: set[Future[Any]] = set()
        self._failing: str | None = None

    async def run(self, work: Callable[[Connection], Result]) -> Result:
        """Do some work on a connection, in one of the database's threads."""

        def connected() -> Result:
            with self.translating(), self.engine.connect() as connection:
                return work(connection)

        return await self.when_unlocked(lambda: self.in_thread(connected))

    async def fetch(self, query: Executable, **values: object) -> Sequence[Any]:
        """The rows of a query."""
        return await self.run(lambda connection: connection.execute(query, values).all())

    async def execute(self, statement: Executable) -> int:
        """Run a statement, and give the number of rows that it changed."""
        return await self.run(lambda connection: connection.execute(statement).rowcount)

    async def when_unlocked(self, attempt: Callable[[], Awaitable[Result]]) -> Result:
        """Try again while SQLite is locked. Waiting in its thread would hold up the readers too."""
        for _ in range(round(LOCK_SECONDS / _LOCKED_PAUSE)):
            try:
                return await attempt()
            except _Locked:
                await asyncio.sleep(_LOCKED_PAUSE)
        raise self._unavailable("another program has locked it", "the database is locked")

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
        """Turn the driver's errors into a `Conflict`, or into a refusal that names no address."""
        try:
            yield
        except (IntegrityError, self.driver.IntegrityError) as error:
            raise Conflict from error
        except (SQLAlchemyError, self.driver.Error) as error:
            message = cause_of(error)
            if message == "database is locked":
                raise _Locked from error
            full = "disk is full" in message or "No space left" in message
            cause = "the disk is full" if full else "the database is out of order"
            raise self._unavailable(message, cause) from error

    def _unavailable(self, message: str, cause: str) -> TableRefusal:
        if message != self._failing:
            logger.error("the database failed: %s", message)
        self._failing = message
        return TableRefusal("store-unavailable", cause=cause)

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
    # SQLite can wait for a lock that is asked for at the start, but not for one asked for midway.
    begin = "BEGIN IMMEDIATE" if connection.dialect.name == "sqlite" else "BEGIN"
    connection.exec_driver_sql(begin)
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        with suppress(SQLAlchemyError):  # A full disk has rolled it back already.
            connection.exec_driver_sql("ROLLBACK")
        raise


def checkpoint(connection: Connection) -> None:
    """Copy SQLite's write-ahead log into the database file, if the log has grown large.

    Before SQLite 3.51.3, a checkpoint can corrupt the file if another process commits just as it
    begins (https://sqlite.org/wal.html#walresetbug). The automatic checkpoints are therefore off.
    This one holds the write lock, so nobody can commit, and works through a second connection.
    """
    path = Path(connection.engine.url.database or "").resolve()
    with suppress(FileNotFoundError):
        if Path(f"{path}-wal").stat().st_size > _CHECKPOINT_BYTES:
            with transaction(connection), closing(sqlite3.connect(path)) as second:
                second.execute("PRAGMA checkpoint_fullfsync = ON")
                second.execute("PRAGMA wal_checkpoint(PASSIVE)")


def _sqlite_engine(path: Path) -> Engine:
    """One connection, which does not wait for a lock, since it may be used on the event loop."""
    path = path.expanduser().absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):  # SQLite gives its other files the same permissions.
        path.touch(0o600, exist_ok=False)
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
        connection.execute("PRAGMA wal_autocheckpoint = 0")  # See `checkpoint`.
        connection.execute(f"PRAGMA journal_size_limit = {_CHECKPOINT_BYTES}")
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


def _postgresql_engine(address: str) -> Engine:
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

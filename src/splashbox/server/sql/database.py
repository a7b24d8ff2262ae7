"""Connections to SQLite or PostgreSQL, used from threads so that the event loop need not wait."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from splashbox.server.sql.engines import (
    LOCK_SECONDS,
    POSTGRESQL_CONNECTIONS,
    postgresql_engine,
    sqlite_engine,
)
from splashbox.table.denials import Denied
from splashbox.table.store import Conflict

Result = TypeVar("Result")

logger = logging.getLogger("splashbox")

_LOCKED_PAUSE = 0.02


class _Locked(Exception):
    """Another program is writing to the SQLite file."""


class Database:
    """Each statement commits by itself, unless it stands in a `transaction`."""

    def __init__(self, address: str) -> None:
        self.shared = "://" in address
        """Whether this is PostgreSQL, which many servers share."""
        self.engine = postgresql_engine(address) if self.shared else sqlite_engine(Path(address))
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
        """Turn the driver's errors into a `Conflict`, or into a denial that names no address."""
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

    def _unavailable(self, message: str, cause: str) -> Denied:
        if message != self._failing:
            logger.error("the database failed: %s", message)
        self._failing = message
        return Denied("store-unavailable", cause=cause)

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

"""Saving changes. Those that arrive while one commit is under way share the next."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from itertools import chain

from splashbox.server.sql.database import Database
from splashbox.table.denials import Denied
from splashbox.table.store import Conflict, Row

_LARGEST_BATCH = 128  # SQLite before 3.32 takes at most 999 values in a statement.
_QUICK = 0.001
"""While SQLite saves a row in fewer seconds than this, it does so on the event loop.

Handing so little work to a thread would take longer than doing it, and every room waits for the
one SQLite connection anyway. One slow commit sends the next to the thread again.
"""

_Waiting = tuple[Row, asyncio.Future[None]]
_Failure = Exception | None


class Appender:
    """The busiest path of the store, so it talks to the driver itself."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writing = self._quick = False

    def append(self, row: Row) -> asyncio.Future[None]:
        """Done once the row is on disk. Fails with `Conflict` if its version is taken."""
        loop = asyncio.get_running_loop()
        saved = loop.create_future()
        self._waiting.append((row, saved))
        if not self._writing:
            self._writing = True
            loop.call_soon(self._flush)
        return saved

    def _flush(self) -> None:
        batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
        write = partial(self._timed_write, [row for row, _ in batch])
        if self._quick and self._database.idle:
            self._answer(batch, write)
        else:
            written = self._database.in_thread(write)
            written.add_done_callback(lambda _: self._answer(batch, written.result))

    def _answer(self, batch: list[_Waiting], outcome: Callable[[], list[_Failure]]) -> None:
        try:
            failures = outcome()
        except Exception as error:  # Whatever it is, no one may be left waiting.
            failures = [error] * len(batch)
        for (_, saved), failure in zip(batch, failures, strict=True):
            if saved.cancelled():
                continue
            if failure:
                saved.set_exception(failure)
            else:
                saved.set_result(None)
        self._writing = bool(self._waiting)
        if self._writing:
            asyncio.get_running_loop().call_soon(self._flush)

    def _timed_write(self, rows: list[Row]) -> list[_Failure]:
        began = time.perf_counter()
        failures = self._write(rows)
        seconds = (time.perf_counter() - began) / min(len(rows), 10)
        self._quick = seconds < _QUICK and not self._database.shared
        return failures

    def _write(self, rows: list[Row]) -> list[_Failure]:
        try:
            self._insert(rows)
        except Conflict as conflict:
            if len(rows) == 1:
                return [conflict]
            return [failure for row in rows for failure in self._write([row])]
        except Denied as denial:
            return [denial] * len(rows)
        return [None] * len(rows)

    def _insert(self, rows: list[Row]) -> None:
        # One statement is one commit, and in the order of rooms two servers cannot deadlock.
        database = self._database
        statement = _statement(len(rows), "%s" if database.shared else "?")
        with database.translating(), closing(database.engine.raw_connection()) as connection:
            try:
                connection.cursor().execute(statement, tuple(chain.from_iterable(sorted(rows))))
            except database.driver.OperationalError:
                if database.shared:
                    connection.invalidate()  # It may be dead, which the pool cannot know.
                raise


@cache
def _statement(rows: int, placeholder: str) -> str:
    values = f"({', '.join([placeholder] * len(Row._fields))})"
    return f"INSERT INTO changes ({', '.join(Row._fields)}) VALUES {', '.join([values] * rows)}"

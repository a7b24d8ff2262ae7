"""The server's `Store` and `GuestStore`."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import closing, suppress
from functools import cache, partial
from itertools import chain
from typing import Self

from sqlalchemy import ColumnElement, Connection, bindparam, func, or_, select, union
from sqlalchemy.exc import SQLAlchemyError

from splashbox.core.refusals import Unreadable
from splashbox.server.sql.database import LOCK_SECONDS, Database, cause_of, transaction
from splashbox.server.sql.schema import (
    changes,
    guests,
    households,
    invites,
    migrate,
    pairings,
    presence,
    rooms,
)
from splashbox.table.refusals import TableRefusal
from splashbox.table.store import (
    FRAMES_SECONDS,
    Conflict,
    Entry,
    Invite,
    Opening,
    Pairing,
    Row,
    SavedHousehold,
    Summary,
)
from splashbox.table.tokens import fresh

_ENTRIES = (
    select(changes.c.version, changes.c.body, changes.c.frames)
    .where(changes.c.room == bindparam("room"), changes.c.version >= bindparam("first"))
    .order_by(changes.c.version)
)
_earlier = changes.alias()
_latest = select(func.max(_earlier.c.version)).where(_earlier.c.room == rooms.c.id)
_WITH_LATEST_CHANGE = rooms.join(
    changes,
    (changes.c.room == rooms.c.id)
    & (changes.c.version == _latest.correlate(rooms).scalar_subquery()),
)
_LATEST_SUMMARIES = (
    select(changes.c.card, changes.c.saved_at, rooms.c.id)
    .select_from(_WITH_LATEST_CHANGE)
    .order_by(changes.c.saved_at.desc())
)

_LARGEST_BATCH = 128  # SQLite before 3.32 takes at most 999 values in a statement.
_QUICK = 0.001
"""While SQLite saves a row in fewer seconds than this, it does so on the event loop.

Handing so little work to a thread would take longer than doing it, and every room waits for the
one SQLite connection anyway. One slow commit sends the next to the thread again.
"""

_USE_NOTED_SECONDS = 3600.0
"""Reading a household notes that it is in use, but only this often, since home screens poll."""

_Waiting = tuple[Row, asyncio.Future[None]]
_Failure = Exception | None


class SqlStore:
    """A `Store`, with what an operator needs besides."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._appender = _Appender(database)

    @classmethod
    def open(cls, address: str) -> Self:
        """Open a SQLite file or a postgresql:// URL, bring it up to date, and try writing."""
        try:
            database = Database(address)
            with database.engine.connect() as connection:
                _prepare(connection)
        except (ImportError, OSError, SQLAlchemyError, Unreadable) as error:
            name = "" if "://" in address else f" {address}"  # A URL may hold a password.
            raise Unreadable(f"cannot open the database{name}: {cause_of(error)}") from error
        return cls(database)

    async def check_writable(self) -> None:
        """Return if something could be saved just now."""
        await self.database.run(_try_writing)

    async def open_room(self, opening: Opening, after: Row | None = None) -> None:
        row, household, receipt, invite, tokens, imported = opening
        arrived_at = time.time() if imported else None

        def save(connection: Connection) -> None:
            with transaction(connection):
                room = {"id": row.room, "household": household, "receipt": receipt}
                connection.execute(rooms.insert(), {**room, "arrived_at": arrived_at})
                connection.execute(changes.insert(), [r._asdict() for r in (row, after) if r])
                if invite:
                    connection.execute(invites.insert(), Invite(invite, row.room, 0)._asdict())
                for token in tokens:
                    connection.execute(guests.insert(), {"token": token, "room": row.room})

        await self.database.run(save)

    def append(self, row: Row) -> Awaitable[None]:
        return self.database.when_unlocked(lambda: self._appender.append(row))

    async def move(self, row: Row, household: str) -> None:
        def save(connection: Connection) -> None:
            with transaction(connection):
                connection.execute(changes.insert(), row._asdict())
                room = rooms.update().where(rooms.c.id == row.room)
                connection.execute(room.values(household=household, arrived_at=time.time()))

        await self.database.run(save)

    async def room_opened_by(self, receipt: str) -> str | None:
        found = await self.database.fetch(select(rooms.c.id).where(rooms.c.receipt == receipt))
        return found[0].id if found else None

    async def read(self, room: str, first: int) -> list[Entry]:
        return list(map(Entry._make, await self.database.fetch(_ENTRIES, room=room, first=first)))

    async def summaries(self, household: str) -> list[Summary]:
        found = await self.database.fetch(_LATEST_SUMMARIES.where(rooms.c.household == household))
        return list(map(Summary._make, found))

    async def due_rooms(self) -> list[str]:
        query = select(rooms.c.id).select_from(_WITH_LATEST_CHANGE).where(changes.c.due)
        return [room for (room,) in await self.database.fetch(query)]

    async def idle_rooms(self, since: float) -> list[str]:
        """The rooms that have neither changed nor been imported since this time."""
        found = await self.database.fetch(select(rooms.c.id).where(_idle_since(since)))
        return [room for (room,) in found]

    async def delete(self, room: str, unless_changed_since: float | None = None) -> bool:
        """Remove a room with its changes and invites, and say whether that happened."""
        statement = rooms.delete().where(rooms.c.id == room)
        if unless_changed_since is not None:
            statement = statement.where(_idle_since(unless_changed_since))
        return await self.database.execute(statement) > 0

    async def stamp(self, tokens: Collection[str]) -> str:
        hosted = select(rooms.c.id).where(rooms.c.household.in_(tokens))
        visited = select(guests.c.room).where(guests.c.token.in_(tokens))
        totals = select(func.count(), func.sum(changes.c.version), func.max(changes.c.saved_at))
        query = totals.select_from(_WITH_LATEST_CHANGE).where(
            rooms.c.id.in_(union(hosted, visited))
        )
        return " ".join(map(str, (await self.database.fetch(query))[0]))

    async def read_household(self, household: str) -> SavedHousehold | None:
        ours, now = households.c.household == household, time.time()
        found = await self.database.fetch(select(households).where(ours))
        if not found:
            return None
        if found[0].used_at < now - _USE_NOTED_SECONDS:
            with suppress(TableRefusal):  # A full disk can still be read.
                await self.database.execute(households.update().where(ours).values(used_at=now))
        return SavedHousehold(found[0].version, found[0].contents)

    async def save_household(self, household: str, version: int, text: str) -> None:
        values = {
            "household": household,
            "version": version,
            "contents": text,
            "used_at": time.time(),
        }
        before = (households.c.household == household) & (households.c.version == version - 1)
        if version == 1:
            await self.database.run(
                lambda connection: connection.execute(households.insert(), values)
            )
        elif not await self.database.execute(households.update().where(before).values(values)):
            raise Conflict

    async def idle_households(self, since: float) -> list[str]:
        """The households that have not been used since this time, and have only idle rooms."""
        query = select(households.c.household).where(_unused_since(since, ~_idle_since(since)))
        return [household for (household,) in await self.database.fetch(query)]

    async def delete_household(self, household: str, unless_used_since: float) -> bool:
        """Remove the people and rules of a household with no rooms. Says whether that happened."""
        statement = households.delete().where(households.c.household == household)
        return await self.database.execute(statement.where(_unused_since(unless_used_since))) > 0

    async def tidy(self) -> None:
        """Drop expired invites and pairings, and old frames."""
        now = time.time()
        for table in (invites, pairings):
            await self.database.execute(table.delete().where(table.c.expires_at < now))
        old = changes.c.frames.is_not(None) & (changes.c.saved_at < now - FRAMES_SECONDS)
        await self.database.execute(changes.update().where(old).values(frames=None))


def _idle_since(since: float) -> ColumnElement[bool]:
    newer = select(changes.c.room).where(changes.c.room == rooms.c.id, changes.c.saved_at >= since)
    return ~newer.exists() & (func.coalesce(rooms.c.arrived_at, 0) < since)


def _unused_since(since: float, *room_counts: ColumnElement[bool]) -> ColumnElement[bool]:
    kept = select(rooms.c.id).where(rooms.c.household == households.c.household, *room_counts)
    return ~kept.exists() & (households.c.used_at < since - _USE_NOTED_SECONDS)


def _prepare(connection: Connection) -> None:
    is_sqlite = connection.dialect.name == "sqlite"
    if is_sqlite:  # Nothing else runs yet, so here it may wait for a lock.
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000}")
    migrate(connection)
    _try_writing(connection)
    if is_sqlite:
        connection.exec_driver_sql("PRAGMA busy_timeout = 0")


def _try_writing(connection: Connection) -> None:
    """Write and remove a row that needs new pages, which a full or read-only disk refuses."""
    probe = {"room": "", "server": fresh(), "tokens": " " * 16_384, "seen_at": 0}
    with transaction(connection):
        connection.execute(presence.insert(), probe)
        connection.execute(presence.delete().where(presence.c.server == probe["server"]))


class _Appender:
    """Saves rows. Those that arrive while one commit is under way share the next.

    This is the busiest path of the store, so it talks to the driver without SQLAlchemy.
    """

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
        except TableRefusal as refusal:
            return [refusal] * len(rows)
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


class SqlGuests:
    """It shares a database with a `SqlStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add_invite(self, invite: Invite) -> bool:
        try:
            await self._database.execute(invites.insert().values(invite._asdict()))
        except Conflict:
            if not await self._database.fetch(select(rooms.c.id).where(rooms.c.id == invite.room)):
                raise TableRefusal("no-room") from None
            found = await self.find_invite(invite.digest)
            return found is not None and found.room == invite.room
        return True

    async def find_invite(self, digest: str) -> Invite | None:
        valid = or_(invites.c.expires_at.is_(None), invites.c.expires_at > time.time())
        found = await self._database.fetch(select(invites).where(invites.c.digest == digest, valid))
        return Invite._make(found[0]) if found else None

    async def add_pairing(self, pairing: Pairing) -> None:
        await self._database.execute(pairings.insert().values(pairing._asdict()))

    async def find_pairing(self, digest: str) -> Pairing | None:
        wanted = (pairings.c.digest == digest) & (pairings.c.expires_at > time.time())
        found = await self._database.fetch(select(pairings).where(wanted))
        return Pairing._make(found[0]) if found else None

    async def drop_pairing(self, digest: str) -> None:
        await self._database.execute(pairings.delete().where(pairings.c.digest == digest))

    async def add_guest(self, token: str, room: str) -> None:
        with suppress(Conflict):  # It is noted already, or the room is gone.
            await self._database.execute(guests.insert().values(token=token, room=room))

    async def guest_summaries(self, token: str) -> list[Summary]:
        visited = rooms.c.id.in_(select(guests.c.room).where(guests.c.token == token))
        return list(
            map(Summary._make, await self._database.fetch(_LATEST_SUMMARIES.where(visited)))
        )

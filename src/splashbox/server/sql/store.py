"""Rooms and their logs."""

import time
from collections.abc import Awaitable
from typing import Self

from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.exc import SQLAlchemyError

from splashbox.core.refusals import Unreadable
from splashbox.server.sql.appender import Appender
from splashbox.server.sql.database import Database, cause_of, transaction
from splashbox.server.sql.engines import LOCK_SECONDS
from splashbox.server.sql.migrate import migrate
from splashbox.server.sql.schema import changes, guests, invites, presence, rooms
from splashbox.table.store import FRAMES_SECONDS, Card, Entry, Invite, Opening, Row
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
LATEST_CARDS = (
    select(changes.c.card, changes.c.saved_at)
    .select_from(_WITH_LATEST_CHANGE)
    .order_by(changes.c.saved_at.desc())
)


class SqlStore:
    """A `Store`, with what an operator needs besides."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._appender = Appender(database)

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
        row, household, receipt, invite, tokens = opening

        def save(connection: Connection) -> None:
            with transaction(connection):
                room = {"id": row.room, "household": household, "receipt": receipt}
                connection.execute(rooms.insert(), room)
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
                connection.execute(room.values(household=household))

        await self.database.run(save)

    async def room_opened_by(self, receipt: str) -> str | None:
        found = await self.database.fetch(select(rooms.c.id).where(rooms.c.receipt == receipt))
        return found[0].id if found else None

    async def read(self, room: str, first: int) -> list[Entry]:
        return list(map(Entry._make, await self.database.fetch(_ENTRIES, room=room, first=first)))

    async def cards(self, household: str) -> list[Card]:
        found = await self.database.fetch(LATEST_CARDS.where(rooms.c.household == household))
        return list(map(Card._make, found))

    async def due_rooms(self) -> list[str]:
        query = select(rooms.c.id).select_from(_WITH_LATEST_CHANGE).where(changes.c.due)
        return [room for (room,) in await self.database.fetch(query)]

    async def idle_rooms(self, since: float) -> list[str]:
        """The rooms that have not changed since this time."""
        query = select(rooms.c.id).select_from(_WITH_LATEST_CHANGE)
        return [
            room for (room,) in await self.database.fetch(query.where(changes.c.saved_at < since))
        ]

    async def delete(self, room: str, unless_changed_since: float | None = None) -> bool:
        """Remove a room with its changes and invites, and say whether that happened."""
        statement = rooms.delete().where(rooms.c.id == room)
        if unless_changed_since is not None:
            newer = (changes.c.room == room) & (changes.c.saved_at >= unless_changed_since)
            statement = statement.where(~select(changes.c.room).where(newer).exists())
        return await self.database.execute(statement) > 0

    async def tidy(self) -> None:
        """Drop expired invites and old frames."""
        now = time.time()
        await self.database.execute(invites.delete().where(invites.c.expires_at < now))
        old = changes.c.frames.is_not(None) & (changes.c.saved_at < now - FRAMES_SECONDS)
        await self.database.execute(changes.update().where(old).values(frames=None))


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

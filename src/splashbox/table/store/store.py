"""The store: all that the table asks of a database."""

import time
from collections.abc import Sequence
from typing import Any, Self

from sqlalchemy import Connection, Executable, bindparam, func, or_, select
from sqlalchemy.exc import SQLAlchemyError

from splashbox.core.refusals import Unreadable
from splashbox.table.denials import Denied
from splashbox.table.store.appender import Appender
from splashbox.table.store.database import Database, cause_of, transaction
from splashbox.table.store.migrate import migrate
from splashbox.table.store.rows import Conflict, Entry, Invite, Opening, Row
from splashbox.table.store.schema import changes, invites, rooms

FRAMES_SECONDS = 60.0
"""How long the frames of a change are kept at least."""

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


class Store:
    """Any method may be denied with "store-unavailable", and works again when the database does."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.shared = database.shared
        self.append = Appender(database).append

    @classmethod
    def open(cls, address: str) -> Self:
        """Open a SQLite file or a postgresql:// URL, and bring it up to date."""
        try:
            database = Database(address)
            with database.engine.connect() as connection:
                migrate(connection)
        except (OSError, SQLAlchemyError, Unreadable) as error:
            name = "" if "://" in address else f" {address}"  # A URL may hold a password.
            raise Unreadable(f"cannot open the database{name}: {cause_of(error)}") from error
        return cls(database)

    async def ping(self) -> None:
        """Return once the database has answered."""
        await self._fetch(select(rooms.c.id).limit(1))

    async def open_room(self, opening: Opening, after: Row | None = None) -> None:
        """Save a new room, together with the change of another room that leads to it."""
        row, household, receipt, invite = opening

        def save(connection: Connection) -> None:
            with transaction(connection):
                room = {"id": row.room, "household": household, "receipt": receipt}
                connection.execute(rooms.insert(), room)
                connection.execute(changes.insert(), [r._asdict() for r in (row, after) if r])
                if invite:
                    connection.execute(invites.insert(), Invite(invite, row.room, 0)._asdict())

        await self.database.run(save)

    async def room_opened_by(self, receipt: str) -> str:
        """The room that the request with this receipt made."""
        for (room,) in await self._fetch(select(rooms.c.id).where(rooms.c.receipt == receipt)):
            return str(room)
        raise Denied("busy")

    async def read(self, room: str, first: int) -> list[Entry]:
        """A room's changes in order, from version `first` on."""
        return list(map(Entry._make, await self._fetch(_ENTRIES, room=room, first=first)))

    async def cards(self, household: str) -> list[tuple[str, float]]:
        """The card and the time of the latest change of each of its rooms, newest first."""
        query = (
            select(changes.c.card, changes.c.saved_at)
            .select_from(_WITH_LATEST_CHANGE)
            .where(rooms.c.household == household)
            .order_by(changes.c.saved_at.desc())
        )
        return [(card, saved_at) for card, saved_at in await self._fetch(query)]

    async def due_rooms(self) -> list[str]:
        """The rooms that should be going on by themselves."""
        query = select(rooms.c.id).select_from(_WITH_LATEST_CHANGE).where(changes.c.due)
        return [room for (room,) in await self._fetch(query)]

    async def idle_rooms(self, since: float) -> list[str]:
        """The rooms that have not changed since this time."""
        query = select(rooms.c.id).select_from(_WITH_LATEST_CHANGE)
        return [room for (room,) in await self._fetch(query.where(changes.c.saved_at < since))]

    async def delete(self, room: str, unless_changed_since: float | None = None) -> bool:
        """Remove a room with its changes and invites, and say whether that happened."""
        statement = rooms.delete().where(rooms.c.id == room)
        if unless_changed_since is not None:
            newer = (changes.c.room == room) & (changes.c.saved_at >= unless_changed_since)
            statement = statement.where(~select(changes.c.room).where(newer).exists())
        return await self._execute(statement) > 0

    async def add_invite(self, invite: Invite) -> bool:
        """Save an invite. False if its digest leads to another room, or has expired."""
        try:
            await self._execute(invites.insert().values(invite._asdict()))
        except Conflict:
            if not await self._fetch(select(rooms.c.id).where(rooms.c.id == invite.room)):
                raise Denied("no-room") from None
            found = await self.find_invite(invite.digest)
            return found is not None and found.room == invite.room
        return True

    async def find_invite(self, digest: str) -> Invite | None:
        """The invite with this digest, unless it has expired."""
        valid = or_(invites.c.expires_at.is_(None), invites.c.expires_at > time.time())
        found = await self._fetch(select(invites).where(invites.c.digest == digest, valid))
        return Invite._make(found[0]) if found else None

    async def tidy(self) -> None:
        """Drop expired invites and old frames."""
        now = time.time()
        await self._execute(invites.delete().where(invites.c.expires_at < now))
        old = changes.c.frames.is_not(None) & (changes.c.saved_at < now - FRAMES_SECONDS)
        await self._execute(changes.update().where(old).values(frames=None))

    async def _fetch(self, query: Executable, **values: object) -> Sequence[Any]:
        return await self.database.run(lambda connection: connection.execute(query, values).all())

    async def _execute(self, statement: Executable) -> int:
        return await self.database.run(lambda connection: connection.execute(statement).rowcount)

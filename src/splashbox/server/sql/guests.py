"""The server's `GuestStore`: invites, short codes, and the rooms of each guest."""

import time
from contextlib import suppress

from sqlalchemy import or_, select

from splashbox.server.sql.database import Database
from splashbox.server.sql.schema import guests, invites, rooms
from splashbox.server.sql.store import LATEST_CARDS
from splashbox.table.denials import Denied
from splashbox.table.store import Card, Conflict, Invite


class SqlGuests:
    """It shares a database with a `SqlStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add_invite(self, invite: Invite) -> bool:
        try:
            await self._database.execute(invites.insert().values(invite._asdict()))
        except Conflict:
            if not await self._database.fetch(select(rooms.c.id).where(rooms.c.id == invite.room)):
                raise Denied("no-room") from None
            found = await self.find_invite(invite.digest)
            return found is not None and found.room == invite.room
        return True

    async def find_invite(self, digest: str) -> Invite | None:
        valid = or_(invites.c.expires_at.is_(None), invites.c.expires_at > time.time())
        found = await self._database.fetch(select(invites).where(invites.c.digest == digest, valid))
        return Invite._make(found[0]) if found else None

    async def add_guest(self, token: str, room: str) -> None:
        with suppress(Conflict):  # It is noted already, or the room is gone.
            await self._database.execute(guests.insert().values(token=token, room=room))

    async def guest_cards(self, token: str) -> list[Card]:
        visited = rooms.c.id.in_(select(guests.c.room).where(guests.c.token == token))
        return list(map(Card._make, await self._database.fetch(LATEST_CARDS.where(visited))))

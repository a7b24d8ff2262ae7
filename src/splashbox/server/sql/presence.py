"""Who is connected to which server process. Only servers that share PostgreSQL need to say."""

import asyncio
from contextlib import suppress

from sqlalchemy import Connection, extract, func, select

from splashbox.server.sql.database import Database, transaction
from splashbox.server.sql.schema import presence
from splashbox.table.denials import Denied
from splashbox.table.tokens import fresh

HEARTBEAT = 5.0
SILENCE = 3 * HEARTBEAT
"""After so many seconds without a heartbeat, a process counts as dead, and its players as away."""

_NOW = extract("epoch", func.now())  # The database's clock: those of the servers may differ.


class SqlPresence:
    """This process's rows in the table `presence`. Writing them delays no one."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._server = fresh()
        self._here: dict[str, str] = {}
        self._unwritten: set[str] = set()
        self._changed = asyncio.Event()

    def publish(self, room: str, tokens: set[str]) -> None:
        text = " ".join(sorted(tokens))
        if text != self._here.get(room, ""):
            self._here[room] = text
            if not text:
                del self._here[room]
            self._unwritten.add(room)
            self._changed.set()

    async def elsewhere(self, room: str) -> set[str]:
        others = (presence.c.room == room) & (presence.c.server != self._server)
        query = select(presence.c.tokens).where(others)
        found = await self._database.run(lambda connection: connection.scalars(query).all())
        return set(" ".join(found).split())

    async def keep_up(self) -> None:
        """Write what changes, keep this process's rows alive, and clear those of dead ones."""
        loop = asyncio.get_running_loop()
        beat_at = loop.time()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), beat_at - loop.time())
            self._changed.clear()
            rooms, self._unwritten = self._unwritten, set()
            try:
                if rooms:
                    await self._write(rooms)
                if loop.time() >= beat_at:
                    if await self._database.run(self._beat) < len(self._here):
                        await self._write(set(self._here))  # Another took us for dead.
                    beat_at = loop.time() + HEARTBEAT
            except Denied:
                self._unwritten |= rooms
                beat_at = loop.time() + 1

    async def leave(self) -> None:
        """Remove this process's rows."""
        with suppress(Denied):
            await self._database.execute(presence.delete().where(presence.c.server == self._server))

    async def _write(self, rooms: set[str]) -> None:
        rows = [{"room": room, "tokens": self._here[room]} for room in rooms & self._here.keys()]
        ours = (presence.c.server == self._server) & presence.c.room.in_(rooms)

        def replace(connection: Connection) -> None:
            with transaction(connection):
                connection.execute(presence.delete().where(ours))
                if rows:
                    insert = presence.insert().values(server=self._server, seen_at=_NOW)
                    connection.execute(insert, rows)

        await self._database.run(replace)

    def _beat(self, connection: Connection) -> int:
        ours = presence.update().where(presence.c.server == self._server)
        alive = connection.execute(ours.values(seen_at=_NOW)).rowcount
        connection.execute(presence.delete().where(presence.c.seen_at < _NOW - SILENCE))
        return alive

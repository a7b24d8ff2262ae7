"""A store and a runner that need no database and no second process."""

import asyncio
import time
from dataclasses import dataclass, field

from splashbox.table.refusals import TableRefusal
from splashbox.table.runner import attempt, unwrap
from splashbox.table.store import Conflict, Entry, Invite, Opening, Row, SavedHousehold, Summary


@dataclass
class _Saved:
    household: str | None
    receipt: str | None
    guests: set[str]
    rows: dict[int, Row] = field(default_factory=dict)

    @property
    def latest(self) -> Row:
        return self.rows[max(self.rows)]

    @property
    def summary(self) -> Summary:
        return Summary(self.latest.card, self.latest.saved_at, self.latest.room)


class MemoryStore:
    """Both a `Store` and a `GuestStore`."""

    def __init__(self) -> None:
        self._rooms: dict[str, _Saved] = {}
        self._invites: dict[str, Invite] = {}
        self._pairings = {}
        self._households = {}

    async def open_room(self, opening: Opening, after: Row | None = None) -> None:
        row, receipt = opening.row, opening.receipt
        if row.room in self._rooms or (receipt and await self.room_opened_by(receipt)):
            raise Conflict
        if after:
            await self.append(after)
        self._rooms[row.room] = _Saved(opening.household, receipt, set(opening.guests))
        await self.append(row)
        if opening.invite:
            await self.add_invite(Invite(opening.invite, row.room, 0))

    async def append(self, row: Row) -> None:
        saved = self._rooms.get(row.room)
        if saved is None or row.version in saved.rows:
            raise Conflict
        saved.rows[row.version] = row

    async def move(self, row: Row, household: str) -> None:
        await self.append(row)
        self._rooms[row.room].household = household

    async def read(self, room: str, first: int) -> list[Entry]:
        rows = self._rooms[room].rows if room in self._rooms else {}
        wanted = sorted(row for version, row in rows.items() if version >= first)
        return [Entry(row.version, row.body, row.frames) for row in wanted]

    async def summaries(self, household: str) -> list[Summary]:
        found = [saved.summary for saved in self._rooms.values() if saved.household == household]
        return sorted(found, key=lambda summary: -summary.saved_at)

    async def due_rooms(self) -> list[str]:
        return [room for room, saved in self._rooms.items() if saved.latest.due]

    async def room_opened_by(self, receipt: str) -> str | None:
        return next((room for room, saved in self._rooms.items() if saved.receipt == receipt), None)

    async def delete(self, room: str) -> bool:
        self._invites = {key: kept for key, kept in self._invites.items() if kept.room != room}
        return self._rooms.pop(room, None) is not None

    async def add_invite(self, invite: Invite) -> bool:
        if invite.room not in self._rooms:
            raise TableRefusal("no-room")
        if self._invites.setdefault(invite.digest, invite) is invite:
            return True
        found = await self.find_invite(invite.digest)
        return found is not None and found.room == invite.room

    async def find_invite(self, digest: str) -> Invite | None:
        found = self._invites.get(digest)
        return None if found and found.expires_at and found.expires_at <= time.time() else found

    async def read_household(self, household):
        await asyncio.sleep(0)
        return self._households.get(household)

    async def save_household(self, household, version, text):
        await asyncio.sleep(0)
        if self._households.get(household, (0,))[0] != version - 1:
            raise Conflict
        self._households[household] = SavedHousehold(version, text)

    async def stamp(self, tokens):
        ours = (s for s in self._rooms.values() if {s.household, *s.guests} & set(tokens))
        return str([(saved.latest.room, saved.latest.version) for saved in ours])

    async def add_pairing(self, pairing):
        self._pairings[pairing.digest] = pairing

    async def find_pairing(self, digest):
        found = self._pairings.get(digest)
        return found if found and found.expires_at > time.time() else None

    async def drop_pairing(self, digest):
        self._pairings.pop(digest, None)

    async def add_guest(self, token: str, room: str) -> None:
        if room in self._rooms:
            self._rooms[room].guests.add(token)

    async def guest_summaries(self, token: str) -> list[Summary]:
        return [saved.summary for saved in self._rooms.values() if token in saved.guests]


class InlineRunner:
    """Runs each job on the event loop, to its end. Other tasks get a turn between jobs."""

    async def run(self, priority, job, *arguments, timeout):
        await asyncio.sleep(0)
        return unwrap(attempt(job, arguments))

"""The table's store in IndexedDB. The transactions themselves are in web/site/worker/store.ts."""

import json
from collections.abc import Awaitable, Callable, Collection
from typing import Any

from splashbox.table.refusals import TableRefusal
from splashbox.table.store import Conflict, Entry, Opening, Row, SavedHousehold, Summary

Transact = Callable[[str, str], Awaitable[str]]
"""Runs a transaction by name. Its arguments and its outcome are JSON."""


class BrowserStore:
    """A `Store` that all tabs of one browser share."""

    def __init__(self, transact: Transact) -> None:
        self._transact = transact

    async def open_room(self, opening: Opening, after: Row | None = None) -> None:
        row, household, receipt = opening.row._asdict(), opening.household, opening.receipt
        await self._run("open", row, household, receipt, after and after._asdict())

    async def append(self, row: Row) -> None:
        await self._run("append", row._asdict())

    async def move(self, row: Row, household: str) -> None:
        await self._run("append", row._asdict(), household)

    async def read(self, room: str, first: int) -> list[Entry]:
        return list(map(Entry._make, await self._run("read", room, first)))

    async def summaries(self, household: str) -> list[Summary]:
        return list(map(Summary._make, await self._run("summaries", household)))

    async def due_rooms(self) -> list[str]:
        return list(await self._run("due"))

    async def room_opened_by(self, receipt: str) -> str | None:
        room: str | None = await self._run("openedBy", receipt)
        return room

    async def delete(self, room: str) -> bool:
        return bool(await self._run("delete", room))

    async def stamp(self, tokens: Collection[str]) -> str:
        return str(await self._run("stamp"))  # A device has only one household.

    async def read_household(self, household: str) -> SavedHousehold | None:
        saved = await self._run("readHousehold", household)
        return SavedHousehold._make(saved) if saved else None

    async def save_household(self, household: str, version: int, text: str) -> None:
        await self._run("saveHousehold", household, version, text)

    async def _run(self, transaction: str, *arguments: object) -> Any:
        match json.loads(await self._transact(transaction, json.dumps(arguments))):
            case {"failure": "conflict"}:
                raise Conflict
            case {"failure": "full"}:
                raise TableRefusal("store-full")
            case {"failure": cause}:
                raise TableRefusal("store-unavailable", cause=cause)
            case outcome:
                return outcome["value"]

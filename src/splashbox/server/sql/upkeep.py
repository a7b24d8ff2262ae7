"""What a server does beside answering: hearing of other processes, and tidying the database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from splashbox.server.sql.news import listen
from splashbox.server.sql.presence import SqlPresence
from splashbox.server.sql.store import SqlStore
from splashbox.table.denials import Denied
from splashbox.table.table import Table

_TIDY_SECONDS = 30.0


@asynccontextmanager
async def keeping_up(
    table: Table, store: SqlStore, presence: SqlPresence | None
) -> AsyncIterator[None]:
    """Keep a table and its database in step for the length of a block."""
    tasks = [asyncio.create_task(_keep_tidy(store))]
    if presence:
        tasks.append(asyncio.create_task(presence.keep_up()))
    try:
        with listen(store.database, table.hear, table.resync):
            yield
    finally:
        for task in tasks:
            task.cancel()
        if presence:
            await presence.leave()


async def _keep_tidy(store: SqlStore) -> None:
    while True:
        await asyncio.sleep(_TIDY_SECONDS)
        with suppress(Denied):
            await store.tidy()

"""`splashbox expire`."""

import time
from typing import TYPE_CHECKING, Annotated

import typer

from splashbox.cli import serving
from splashbox.core.values import read_number

if TYPE_CHECKING:
    from splashbox.server.sql.store import SqlStore

_DAY = 24 * 3600


def expire(
    *,
    days: Annotated[
        float,
        typer.Option(min=0, help="For how long a room has neither changed nor been imported."),
    ],
    database: serving.Database = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
) -> None:
    """Delete old rooms, finished or not. Servers may keep running meanwhile."""
    import asyncio

    from splashbox.server.settings import read_settings

    since = time.time() - read_number(days, "--days") * _DAY
    store = serving.open_store(database, read_settings())
    try:
        count = asyncio.run(_expire(store, since, dry_run=dry_run))
    finally:
        store.database.close()
    print(f"{'Would delete' if dry_run else 'Deleted'} {count:,} room{'s' * (count != 1)}.")


async def _expire(store: "SqlStore", since: float, *, dry_run: bool) -> int:
    # One room at a time, so that no server waits long for the database.
    rooms = await store.idle_rooms(since)
    return sum([dry_run or await store.delete(room, since) for room in rooms])

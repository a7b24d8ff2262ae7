"""`splashbox expire`."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from splashbox.cli import serving
from splashbox.core.refusals import Unreadable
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
    """Delete old rooms, finished or not, and unused households. Servers may keep running."""
    import asyncio

    from splashbox.server.settings import read_settings

    since = time.time() - read_number(days, "--days") * _DAY
    if database and "://" not in database and not Path(database).expanduser().exists():
        raise Unreadable(f"cannot open the database {database}: there is no such file")
    store = serving.open_store(database, read_settings())
    try:
        rooms, households = asyncio.run(_expire(store, since, dry_run=dry_run))
    finally:
        store.database.close()
    verb = "Would delete" if dry_run else "Deleted"
    print(f"{verb} {rooms:,} room{'s' * (rooms != 1)}.")
    if households:
        print(f"{verb} the people and rules of {households:,} household{'s' * (households != 1)}.")


async def _expire(store: "SqlStore", since: float, *, dry_run: bool) -> tuple[int, int]:
    # One room at a time, so that no server waits long for the database.
    rooms = [dry_run or await store.delete(room, since) for room in await store.idle_rooms(since)]
    households = [
        dry_run or await store.delete_household(household, since)
        for household in await store.idle_households(since)
    ]
    return sum(rooms), sum(households)

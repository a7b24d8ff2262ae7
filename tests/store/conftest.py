"""An empty store of each kind."""

from contextlib import closing

import pytest

from splashbox.server.sql.store import SqlGuests, SqlStore
from tests.postgres import POSTGRESQL, postgres  # noqa: F401 (a fixture)
from tests.table.in_memory import MemoryStore


def _address(request):
    if request.param == "SQLite":
        return str(request.getfixturevalue("tmp_path") / "næste 100% ?folder" / "games.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(params=["SQLite", POSTGRESQL])
def address(request):
    return _address(request)


@pytest.fixture(params=["memory", "SQLite", POSTGRESQL])
def stores(request):
    """A `Store`, and the `GuestStore` that shares its rooms."""
    if request.param == "memory":
        yield (MemoryStore(),) * 2
    else:
        store = SqlStore.open(_address(request))
        with closing(store.database):
            yield store, SqlGuests(store.database)

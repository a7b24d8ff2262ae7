"""Real servers on real databases. A test that kills or limits its server starts its own."""

import pytest

from tests.postgres import POSTGRESQL, postgres  # noqa: F401 (a fixture)
from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """On SQLite."""
    with Server(tmp_path_factory.mktemp("server"), "--allow-host", "family.test:8443") as running:
        yield running


@pytest.fixture(scope="session")
def twins(tmp_path_factory, postgres):  # noqa: F811
    """Two servers that start at the same moment on one empty PostgreSQL database."""
    folder, url = tmp_path_factory.mktemp("twins"), postgres.new_database()
    first, second = (Server(folder, "--database", url) for _ in range(2))
    second.launch()
    with first, second:
        yield first, second


@pytest.fixture(params=["SQLite", POSTGRESQL])
def servers(request):
    """Two ways to the same rooms: one server twice, or two servers."""
    if request.param == "SQLite":
        return (request.getfixturevalue("server"),) * 2
    return request.getfixturevalue("twins")

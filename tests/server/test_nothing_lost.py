"""Killed servers, crashed databases and full disks."""

import secrets
import sqlite3
from contextlib import closing
from random import Random

import psutil
import pytest

from tests.postgres import POSTGRESQL, Postgres
from tests.server.chaos.episodes import episode
from tests.server.chaos.family import LONGEST_LEAD
from tests.server.chaos.forking import start_parent
from tests.server.client import Client, hear, refusal
from tests.server.moves import HOST_AND_GUEST, ROLLED, spoken
from tests.serving import Server, wait_until


@pytest.fixture(scope="module")
def fragile_postgres():
    with Postgres() as running:
        yield running


def test_a_killed_server_comes_back_with_the_room_its_tokens_undo_and_receipts(tmp_path):
    with Server(tmp_path) as server:
        host, key = Client.continuing(server, ROLLED, players=HOST_AND_GUEST), secrets.token_hex()
        guest = host.guest()
        answer = host.send(spoken("hack a1"), 1, key).json()
        server.restart()
        assert host.send(spoken("hack a1"), 1, key).json() == answer
        assert guest.room()["you"]["seats"] == [1]
        assert host.undo().status_code == 200
        assert host.events() == ROLLED[1:]


@pytest.mark.slow
@pytest.mark.parametrize("database", ["SQLite", POSTGRESQL])
def test_every_acknowledged_move_is_in_its_record_once_however_servers_die(
    tmp_path, request, database
):
    postgres = request.getfixturevalue("fragile_postgres") if database == "PostgreSQL" else None
    with start_parent() as parent:
        counts = episode(Random(1), parent, tmp_path, 4, postgres)
    assert counts["kills"] == 4
    assert counts["workers killed"]
    assert 0 < counts["ice moves"] <= counts["pond moves"] + 2 * LONGEST_LEAD


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
def test_a_move_that_cannot_be_saved_is_told_to_nobody_and_play_resumes(tmp_path):
    with Server(tmp_path) as server:
        host, process = Client.continuing(server, ROLLED), psutil.Process(server.process.pid)
        with host.socket() as socket:
            hear(socket)
            process.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))  # No file may grow.
            assert refusal(host.send(spoken("hack a1"), 0)) == (503, "store-unavailable")
            assert server.http.get("/healthz").status_code == 503
            process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
            host.play("hack a2")
            assert hear(socket)["changes"][0]["steps"][0]["event"] == spoken("hack a2")
        assert host.events() == [*ROLLED[1:], spoken("hack a2")]


@pytest.mark.postgres
def test_a_lost_database_is_named_and_watchers_catch_up_when_it_is_back(tmp_path, fragile_postgres):
    url = fragile_postgres.new_database()
    with Server(tmp_path, "--database", url) as here, Server(tmp_path, "--database", url) as there:
        host = Client.continuing(here, ROLLED)
        with host.through(there).socket() as socket:
            hear(socket)
            fragile_postgres.crash()
            refused = host.send(spoken("hack a1"), 0)
            assert refusal(refused) == (503, "store-unavailable")
            assert here.http.get("/healthz").status_code == 503
            assert str(fragile_postgres.port) not in refused.text

            psutil.Process(there.process.pid).suspend()  # So that it misses the NOTIFY.
            fragile_postgres.start()
            wait_until(lambda: host.send(spoken("hack a1"), 0).is_success, "play to resume")
            psutil.Process(there.process.pid).resume()
            assert hear(socket, version=1)["changes"][0]["steps"][0]["event"] == spoken("hack a1")


def test_a_copy_made_while_the_server_runs_restores_the_games(tmp_path):
    with Server(tmp_path / "live") as server:
        host = Client.continuing(server, ROLLED)
        host.play("hack a1")
        with closing(sqlite3.connect(server.folder / "splashbox.db")) as database:
            database.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
        events = host.events()
    with Server(tmp_path / "new", "--database", tmp_path / "backup.db") as restored:
        assert host.through(restored).events() == events

"""`splashbox play`, `serve` and `expire`."""

import os
import pty
import re
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from splashbox.server.network import DEFAULT_PORT, listen_on
from tests.command import splashbox
from tests.first_moves import play_first_moves
from tests.serving import Server, bearer, wait_until


def printed_codes(server):
    return re.findall(r"#pair=([\w-]+)", server.output)


def household(server):
    code = printed_codes(server)[-1]
    return server.http.post("/api/pairings/key", json={"code": code}).json()["key"]


def test_play_prints_its_address_and_keeps_the_households_games_on_another_port(tmp_path):
    with Server(tmp_path, command="play") as server:
        assert "<title>Splashbox</title>" in server.http.get("/").text
        room = server.open_room(key=household(server))
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
        assert "Traceback" not in server.output
    with Server(tmp_path, command="play") as server:
        saved = server.http.get("/api/rooms", headers=bearer(household(server))).json()
        assert [game["id"] for game in saved] == [room["id"]]


def test_play_opens_the_browser_at_the_set_up_of_a_house_rules_file(tmp_path):
    (tmp_path / "ours.toml").write_text("fish_to_end = 7", encoding="utf-8")
    server = Server(tmp_path, "--rules", "ours.toml", command="play")
    environment = server.environment() | {"BROWSER": "echo opened %s"}
    server.environment = lambda: environment
    with server:
        link = rf"opened {re.escape(server.url)}/#pair=([\w-]+)&setup=ice"
        code = {"code": wait_until(lambda: re.search(link, server.output), "the browser")[1]}
        # Other users of the computer can read this code in the browser's arguments.
        uses = [server.http.post("/api/pairings/key", json=code).status_code for _ in range(2)]
        assert uses == [200, 404]
        ice, pond = server.http.get("/api/catalogue").json()["games"]
        assert (ice["offered"]["fish_to_end"], pond["offered"]) == (7, None)


def test_plays_links_never_hold_the_key_and_enter_prints_a_new_one(tmp_path):
    keyboard, terminal = pty.openpty()
    server = Server(tmp_path, command="play")
    adopt = f"import os; os.login_tty(t := os.open({os.ttyname(terminal)!r}, os.O_RDWR))"
    keep_output = f"import os; log = os.dup(1); {adopt}; os.dup2(log, 1); os.dup2(log, 2)"
    server.program = [
        sys.executable,
        "-c",
        f"{keep_output}; import splashbox.cli.main as m; m.main()",
    ]
    with server:
        key = household(server)
        os.write(keyboard, b"\n")
        wait_until(lambda: len(set(printed_codes(server))) == 2, "a second link")
        assert household(server) == key == (tmp_path / "household.key").read_text().strip()
        assert key not in server.output
        os.write(keyboard, b"\x03")
        assert server.process.wait() == 0
    for descriptor in (keyboard, terminal):
        os.close(descriptor)


def test_play_with_lan_shows_a_qr_code_and_tells_the_page_its_address(tmp_path):
    with Server(tmp_path, "--lan", "--host", "127.0.0.1", command="play") as server:
        assert server.http.get("/api/catalogue").json()["lan_url"] == server.url
        assert server.output.count("█") > 100
        assert "firewall" in server.output
        assert server.http.get("/api/household", headers=bearer(household(server))).json()["known"]


@pytest.mark.parametrize("has_mujoco", [True, False])
def test_the_ice_plays_on_any_computer_and_the_pond_where_it_has_mujoco(tmp_path, has_mujoco):
    server = Server(tmp_path, command="play")
    if not has_mujoco:
        hide = "import sys; sys.modules['mujoco'] = None; import splashbox.cli.main as m; m.main()"
        server.program = [sys.executable, "-c", hide]
    with server:
        assert play_first_moves(server) == has_mujoco


def test_only_its_owner_can_read_a_data_folder_also_one_from_an_earlier_release(tmp_path):
    (tmp_path / "splashbox.db").touch()
    (tmp_path / "splashbox.db").chmod(0o644)
    tmp_path.chmod(0o755)
    with Server(tmp_path, command="play") as server:
        server.open_room()
        ours = [tmp_path, tmp_path / "household.key", *tmp_path.glob("splashbox.db*")]
        assert [path.stat().st_mode & 0o077 for path in ours] == [0] * 5


def test_a_data_folder_that_holds_other_folders_stays_open_but_its_games_do_not(tmp_path):
    (tmp_path / "another program").mkdir()
    tmp_path.chmod(0o755)
    splashbox("expire", "--days", 1, SPLASHBOX_DATA_DIR=str(tmp_path))
    modes = [path.stat().st_mode & 0o777 for path in (tmp_path, tmp_path / "splashbox.db")]
    assert modes == [0o755, 0o600]


def test_a_busy_default_port_is_no_dead_end():
    with listen_on("127.0.0.1", None) as first, listen_on("127.0.0.1", None) as second:
        assert DEFAULT_PORT <= first.getsockname()[1] < second.getsockname()[1]


@pytest.mark.parametrize(
    ("flags", "environment", "cause"),
    [
        (["--port", "{busy}"], {}, "already in use"),
        (["--database", "{folder}/notes.txt"], {}, "not a database"),
        (["--database", "mysql://secret@127.0.0.1/x"], {}, "a postgresql:// URL"),
        (["--bot", "nowhere:Bot"], {}, "No module named"),
        ([], {"SPLASHBOX_MAX_SOCKETS": "many"}, 'SPLASHBOX_MAX_SOCKETS cannot be "many"'),
    ],
)
def test_a_server_that_cannot_start_says_why(tmp_path, flags, environment, cause):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy milk. " * 50, encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        flags = [flag.format(busy=busy.getsockname()[1], folder=tmp_path) for flag in flags]
        result = splashbox("serve", *flags, SPLASHBOX_DATA_DIR=str(tmp_path), **environment)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert cause in result.stderr
    assert "secret" not in result.stderr
    assert notes.read_text(encoding="utf-8") == "Buy milk. " * 50


def test_expire_deletes_old_rooms_while_the_server_runs(tmp_path):
    def expire(*flags):
        return splashbox("expire", *flags, SPLASHBOX_DATA_DIR=str(tmp_path)).stdout

    with Server(tmp_path) as server:
        path = f"/api/rooms/{server.open_room()['id']}"
        assert expire("--days", 1) == "Deleted 0 rooms.\n"
        assert expire("--days", 0, "--dry-run") == "Would delete 1 room.\n"
        assert server.http.get(path).status_code == 200
        assert expire("--days", 0) == "Deleted 1 room.\n"
        assert server.http.get(path).status_code == 404


def test_expire_deletes_the_names_in_a_household_that_nobody_uses(tmp_path):
    path, key = "/api/household/contents", bearer("family")
    with Server(tmp_path) as server:
        server.http.post(path, json={"people": [{"id": "ada", "name": "Ada"}]}, headers=key)
        with closing(sqlite3.connect(tmp_path / "splashbox.db", isolation_level=None)) as database:
            database.execute("UPDATE households SET used_at = 0")
        printed = splashbox("expire", "--days", 1, SPLASHBOX_DATA_DIR=str(tmp_path)).stdout
        assert printed == "Deleted 0 rooms.\nDeleted the people and rules of 1 household.\n"
        assert server.http.get(path, headers=key).json()["people"] == []


def test_expire_refuses_a_mistyped_database_and_creates_none(tmp_path):
    result = splashbox("expire", "--days", 1, "--database", tmp_path / "gmaes.db")
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "gmaes.db: there is no such file" in result.stderr


def test_a_stopped_server_leaves_every_game_in_the_database_file_itself(tmp_path):
    with Server(tmp_path) as server:
        server.open_room()
        server.process.terminate()
        server.process.wait()
    assert [path.name for path in tmp_path.glob("splashbox.db*")] == ["splashbox.db"]

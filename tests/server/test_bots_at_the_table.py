"""Bots' turns on the server."""

import time

import pytest

import splashbox
from tests.server.client import Client, hear
from tests.server.moves import ROLLED
from tests.serving import Server, wait_until

OWN_BOTS = """
import time

class Idler:
    def choose(self, position, rng):
        return position.legal()[-1]

class Crasher:
    def choose(self, position, rng):
        raise RuntimeError("out of order")

class Sleeper:
    def choose(self, position, rng):
        time.sleep(600)
"""


def metric(server, name):
    lines = server.http.get("/metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"splashbox_{name} "))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "preset"), [("ice", "beginner"), ("pond", "wild")])
def test_four_levels_play_a_game_and_each_move_takes_effect_once(servers, game, preset):
    players = [{"bot": level} for level in ("random", "easy", "clever", "champion")]
    host = Client.host(servers[0], game, players, preset=preset)
    with host.socket() as here, host.through(servers[1]).socket() as there:
        room = hear(here, over=True)
        assert hear(there, over=True)["version"] == room["version"]
    record = splashbox.parse_record(host.get("/record").content)
    assert splashbox.summary(record.position).items() <= room.items()
    assert room["version"] == sum(p.awaits in ("player", "roll") for p in chosen_in(record))


def chosen_in(record):
    """The positions in which somebody had more to do than end the turn."""
    return [p for p in record.positions() if [event.do for event in p.legal()] != ["end"]]


def test_a_bot_waits_for_an_undo_and_a_restart_lets_it_go_on_unasked(tmp_path):
    with Server(tmp_path, bot_pause=600) as server:
        host = Client.continuing(server, ROLLED, players=[{}, {"bot": "clever"}])
        assert host.play("end")["undo_seat"] == 0
        assert host.send({"do": "roll"}).status_code == 403
        assert host.undo().json()["turn"] == 0
        host.play("end")
        server.settings["bot_pause"] = 0
        server.restart()
        wait_until(lambda: metric(server, "rooms") and not metric(server, "bots_playing"))
        assert host.room()["turn"] == 0


def test_a_room_of_bots_alone_plays_only_while_watched_and_then_leaves_memory(tmp_path):
    with Server(tmp_path, bot_pause=0.02, idle_seconds=0.2) as server:
        host = Client.host(server, "ice", [{"bot": "random"}] * 2, rules={"fish_to_end": 2000})
        time.sleep(0.5)
        assert host.events() == []
        with host.socket() as socket:
            while hear(socket)["version"] < 5:
                pass
        wait_until(lambda: not metric(server, "rooms"), "the room to leave memory")
        paused = host.events()
        time.sleep(0.5)
        assert host.events() == paused != []


def test_ones_own_bot_takes_a_seat_and_easy_stands_in_if_it_fails(tmp_path):
    (tmp_path / "ours.py").write_text(OWN_BOTS, encoding="utf-8")
    names = ["Idler", "Crasher", "Sleeper"]
    flags = [f"--bot=ours:{name}" for name in names]
    with Server(tmp_path, *flags, own_bot_seconds=2) as server:
        assert server.http.get("/api/catalogue").json()["bots"][4:] == names
        host = Client.host(server, "ice", [*({"bot": name} for name in names), {}])
        host.wait_for(turn=3)
        assert host.events()[0] == {"do": "start", "hole": "j8"}
        assert "RuntimeError: out of order" in server.output
        assert "more than 2 seconds" in server.output

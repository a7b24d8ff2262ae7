"""The live socket, and who is connected."""

import json
import socket as network

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.client import Client, hear
from tests.server.moves import HOST_AND_GUEST, ROLLED
from tests.serving import bearer

WIDE_SEA = {"board": [letter * 26 for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]}


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket, version=-1)
    return closed.value.rcvd.code


def test_a_watcher_gets_the_room_at_once_and_every_change_in_order(servers):
    host = Client.continuing(servers[0], ROLLED)
    with host.through(servers[1]).socket() as socket:
        assert hear(socket)["version"] == 0
        answers = [host.play("hack a1"), host.undo().json(), host.play("step c3")]
        for answer in answers:
            assert hear(socket, version=answer["version"])["changes"] == answer["changes"]


def test_a_socket_that_comes_back_is_told_what_it_missed(servers):
    host = Client.continuing(servers[0], ROLLED)
    host.play("hack a1", "hack a2")
    with host.through(servers[1]).socket("?since=0") as socket:
        room = hear(socket)
    assert [change["version"] for change in room["changes"]] == [1, 2]


def test_a_token_shows_its_seat_as_connected_which_is_no_change(servers):
    host = Client.host(servers[0], "ice", HOST_AND_GUEST)
    guest = host.guest().through(servers[1])
    with host.socket() as watching:
        with guest.socket() as socket:
            socket.send(json.dumps({"token": guest.token}))
            assert hear(socket, connected=[1])["you"] == {"host": False, "seats": [1]}
            assert hear(watching, connected=[1])["version"] == 1
        assert hear(watching, connected=[])["version"] == 1


def test_a_socket_is_closed_with_the_status_of_its_refusal(servers):
    host = Client.host(servers[0])
    with host.socket() as socket:
        socket.send("[")
        assert closing_code(socket) == 4422
    with host.through(servers[1]).socket() as socket:
        hear(socket)
        servers[0].http.delete(host.path, headers=bearer(host.token))
        assert closing_code(socket) == 4404
    with host.socket() as socket:
        assert closing_code(socket) == 4404


@pytest.mark.slow
def test_a_watcher_that_never_reads_delays_nobody_and_nothing_piles_up_for_it(server):
    host = Client.host(server, rules=WIDE_SEA)
    deaf = network.socket()
    deaf.setsockopt(network.SOL_SOCKET, network.SO_RCVBUF, 1024)
    deaf.connect(("127.0.0.1", server.port))
    process = psutil.Process(server.process.pid)

    def dither(times):
        """Each start and undo sends some 40 kB of legal starts."""
        version = host.room()["version"]
        for _ in range(times):
            host.send({"do": "start", "hole": "a1"}, version).raise_for_status()
            version = host.post("/undo", version=version + 1).json()["version"]
        return version

    with host.socket(sock=deaf, max_queue=1) as socket:
        dither(100)
        before = process.memory_info().rss
        version = dither(400)
        assert process.memory_info().rss - before < 10e6
        heard = 1
        while hear(socket)["version"] < version:
            heard += 1
    assert heard < version / 2

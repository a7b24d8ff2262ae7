"""Who may ask at all, and how much."""

import asyncio
from contextlib import ExitStack, closing
from functools import partial

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from splashbox.server.app import create_app
from splashbox.server.settings import Settings
from splashbox.server.sql.store import SqlStore
from tests.samples import case
from tests.server.client import Client, hear, refusal
from tests.server.moves import ROLLED, spoken
from tests.serving import Server

NEW_ROOM = {"game": "ice", "players": [{}, {}]}


def handshake_status(client, **options):
    try:
        with client.socket(**options):
            return 101
    except InvalidStatus as refused:
        return refused.response.status_code


@pytest.mark.parametrize(
    "origin", ["http://stranger.test", "null", "http://127.0.0.1:1", "http://family.test.evil.test"]
)
def test_a_page_from_another_origin_can_do_nothing(server, origin):
    host = Client.continuing(server, ROLLED)
    headers = {"Origin": origin, "Authorization": f"Bearer {host.token}"}
    move = {"version": 0, "event": spoken("hack a1")}
    for answer in (
        server.http.post("/api/rooms", json=NEW_ROOM, headers=headers),
        server.http.get("/api/rooms", headers=headers),
        server.http.post(f"{host.path}/events", json=move, headers=headers),
    ):
        assert refusal(answer) == (403, "foreign-origin")
    assert handshake_status(host, origin=origin) == 403
    assert handshake_status(host, origin=server.url) == 101
    assert host.room()["version"] == 0


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8350", 200),
        ("[::1]:8350", 200),
        ("127.0.0.2", 200),
        ("Family.Test", 200),
        ("family.test:8443", 200),
        ("rebound.test", 403),
        ("127.0.0.1.rebound.test", 403),
        ("localhost@rebound.test", 403),
    ],
)
def test_the_server_answers_to_addresses_localhost_and_allowed_names_alone(server, host, status):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert server.http.get("/api/rooms", headers=headers).status_code == status


def status_for(folder, peer, path, headers=None, **settings):
    """What a made-up peer is answered. The application is called directly, with no socket."""

    async def ask(app):
        transport = httpx.ASGITransport(app, client=(peer, 50_000))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return (await client.get(path, headers=headers)).status_code

    store, settings = SqlStore.open(str(folder / "games.db")), Settings(**settings)
    with closing(store.database):
        return asyncio.run(ask(create_app(store, settings, settings.for_table())))


def test_the_home_network_admits_private_addresses_only(tmp_path):
    near = ["127.0.0.1", "10.1.2.3", "172.31.0.9", "192.168.1.7", "::ffff:192.168.1.7", "fd00::7"]
    far = ["203.0.113.9", "172.32.0.9", "100.64.0.9", "::ffff:203.0.113.9", "2001:db8::9", "name"]
    statuses = [
        status_for(tmp_path, peer, "/healthz", home_network_only=True) for peer in near + far
    ]
    assert statuses == [200] * len(near) + [403] * len(far)
    assert status_for(tmp_path, far[0], "/healthz") == 200


@pytest.mark.parametrize(
    ("peer", "headers", "status"),
    [
        ("127.0.0.1", {}, 200),
        ("::1", {"Host": "[::1]:8350"}, 200),
        ("192.168.1.7", {}, 403),
        ("127.0.0.1", {"Host": "family.test"}, 403),
        ("127.0.0.1", {"Host": "192.168.1.7"}, 403),
        ("127.0.0.1", {"X-Forwarded-For": "127.0.0.1"}, 403),
        ("::1", {"Forwarded": "for=unknown"}, 403),
    ],
)
def test_metrics_need_a_setting_unless_this_computer_asks_directly(tmp_path, peer, headers, status):
    ask = partial(status_for, tmp_path, peer, "/metrics", headers, allowed_hosts=("family.test",))
    assert (ask(), ask(public_metrics=True)) == (status, 200)


def test_the_page_comes_under_a_policy_and_no_other_file_does(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    for path in ("/..%2fapp.py", "/assets/..%2f..%2fapp.py", "/%00", "/" + "a" * 5000):
        assert refusal(server.http.get(path)) == (404, "not-found")


def test_what_is_too_large_is_refused(server):
    host = Client.continuing(server, ROLLED)
    assert refusal(host.send({"do": "x" * 70_000})) == (413, "too-large")
    endless = (b" " * 2**20 for _ in range(9))
    assert refusal(server.http.post("/api/records", content=endless)) == (413, "too-large")
    named = NEW_ROOM | {"players": [{"name": "n" * 41}, {}]}
    assert refusal(server.http.post("/api/rooms", json=named)) == (413, "name-too-long")


def test_each_limit_can_be_set_and_refuses_clearly(tmp_path):
    limits = {"max_rooms_per_hour": 2, "max_sockets": 2, "max_room_events": 4}
    with Server(tmp_path, limited=True, max_requests_per_minute=40, **limits) as server:
        host = Client.continuing(server, ROLLED)
        host.play("hack a1")
        assert refusal(host.send(spoken("hack a2"))) == (429, "too-many-events")
        assert host.events()[-1] == spoken("hack a1")

        long = server.http.post("/api/rooms", json={"record": case("ice-classic-2-players")})
        assert refusal(long) == (413, "record-too-long")
        assert refusal(server.http.post("/api/rooms", json=NEW_ROOM)) == (429, "too-many-rooms")

        with ExitStack() as sockets:
            for _ in range(2):
                hear(sockets.enter_context(host.socket()))
            assert handshake_status(host) == 429

        refused = next(answer for _ in range(200) if (answer := host.get()).is_error)
        assert refusal(refused) == (429, "too-many-requests")
        assert int(refused.headers["retry-after"]) >= 1
        neighbour = {"X-Forwarded-For": "127.0.0.2"}  # As a proxy on this machine would say.
        assert server.http.get(host.path, headers=neighbour).status_code == 200

"""Invites, short codes and seats."""

import json
import secrets

import pytest

from tests.server.client import Client, at_once, hear, refusal
from tests.server.moves import HOST_AND_GUEST, spoken
from tests.serving import Server, wait_until


def redeem(server, code):
    return server.http.post("/api/codes", json={"code": code})


def test_guests_who_join_at_once_get_a_seat_each_or_a_clear_full(servers):
    host = Client.host(servers[0], "ice", [{}, *[{"remote": True}] * 3])
    answers = at_once(lambda server: host.holding(None).through(server).join(), servers * 4)
    seated = [answer.json() for answer in answers if answer.status_code == 201]
    assert sorted(guest["seat"] for guest in seated) == [1, 2, 3]
    assert [refusal(answer) for answer in answers if answer.is_error] == [(409, "room-full")] * 5
    for guest in seated:
        assert host.holding(guest["token"]).room()["you"]["seats"] == [guest["seat"]]


def test_a_name_is_a_label_and_a_seat_is_a_token(server):
    host = Client.host(server, "ice", HOST_AND_GUEST)
    namesake = host.guest(name="Ada")
    assert [player["name"] for player in host.room()["players"]] == ["Ada", "Ada"]
    assert namesake.send(spoken("start a1")).status_code == 403
    host.play("start a1")
    assert host.send(spoken("start j8")).status_code == 403
    namesake.play("start j8")


def test_no_answer_database_or_log_holds_a_secret(tmp_path):
    household = secrets.token_urlsafe()
    with Server(tmp_path, log_level="debug") as server:
        host = Client.host(server, "ice", HOST_AND_GUEST, key=household)
        invite = host.post("/invites").json()["invite"]
        guest = host.guest()
        with guest.socket() as socket:
            socket.send(json.dumps({"token": guest.token}))
            told = [host.play("start a1"), guest.play("start j8"), hear(socket, awaits="roll")]
        told += [guest.room(since=0), guest.get("/record").text, server.http.get("/metrics").text]
    everything = json.dumps(told).encode() + b"".join(f.read_bytes() for f in tmp_path.iterdir())
    assert b'"start"' in everything
    for secret in (household, host.token, guest.token, host.opened["invite"], invite):
        assert secret.encode() not in everything
    assert "play_event 200" in server.output
    assert host.opened["id"] not in server.output


def test_only_this_rooms_invite_admits(server):
    host, other = (Client.host(server, "ice", HOST_AND_GUEST) for _ in range(2))
    for wrong in ("guessed", other.opened["invite"], host.token):
        assert refusal(host.join(wrong)) == (403, "wrong-invite")


def test_a_guest_who_asks_again_keeps_the_one_seat(servers):
    guest = Client.host(servers[0], "ice", [{"remote": True}] * 2).holding(None)
    key = secrets.token_hex()
    first, again = (guest.through(server).join(key=key).json() for server in servers)
    assert first == again
    assert [player["free"] for player in guest.room()["players"]] == [False, True]


def test_a_short_code_leads_to_a_seat_on_any_server(servers):
    host = Client.host(servers[0], "ice", HOST_AND_GUEST)
    code = host.post("/invites").json()["code"]
    assert (len(code), code.isdecimal()) == (6, True)
    admission = redeem(servers[1], f" {code[:3]} {code[3:]}").json()
    assert admission["room"] == host.opened["id"]
    guest = host.through(servers[1]).guest(admission["invite"])
    assert refusal(guest.post("/invites")) == (403, "not-host")


@pytest.mark.slow
def test_a_short_code_expires_and_wrong_guesses_are_limited(tmp_path):
    with Server(tmp_path, limited=True, code_seconds=6, max_guesses_per_minute=3) as server:
        code = Client.host(server, "ice", HOST_AND_GUEST).post("/invites").json()["code"]
        assert [redeem(server, code).status_code for _ in range(5)] == [200] * 5
        wait_until(lambda: redeem(server, code).status_code == 404, "the code to expire")
        assert [redeem(server, "000000").status_code for _ in range(3)] == [404, 404, 429]


def test_taking_a_seat_over_or_inviting_again_revokes_its_token(servers):
    host = Client.host(servers[0], "ice", [{"remote": True}, {}])
    gone = host.guest().through(servers[1])
    code = host.post("/invites").json()["code"]
    assert refusal(gone.post("/seats/1", remote=True)) == (403, "not-host")

    assert host.post("/seats/0", remote=True).json()["players"][0]["free"]
    assert gone.send(spoken("start a1")).status_code == 403
    assert refusal(gone.join()) == (403, "wrong-invite")
    assert refusal(redeem(servers[1], code)) == (404, "wrong-code")

    second = host.guest(host.post("/invites").json()["invite"])
    assert host.post("/seats/0", remote=False).json()["you"]["seats"] == [0, 1]
    assert second.send(spoken("start a1")).status_code == 403
    host.play("start a1")

"""Opening, listing, reading and deleting rooms."""

import secrets

import pytest

import splashbox
from tests.samples import case
from tests.server.client import Client, at_once, refusal
from tests.server.moves import ROLLED
from tests.serving import bearer

TWO = [{"name": "Ada"}, {"name": "Bo"}]


def listed(server, key):
    return [room["id"] for room in server.http.get("/api/rooms", headers=bearer(key)).json()]


@pytest.mark.parametrize(("game", "preset"), [("ice", "beginner"), ("pond", "short")])
def test_a_whole_game_leaves_a_record_that_replays_to_the_room(server, game, preset):
    host = Client.host(server, game, preset=preset)
    room = host.play_out()
    record = splashbox.parse_record(host.get("/record").content)
    assert record.players == ("Ada", "Bo")
    assert record.rules.to_json() == room["rules"]
    assert splashbox.summary(record.position).items() <= room.items()
    assert refusal(host.send({"do": "roll"})) == (422, "game-over")


def test_a_record_is_continued_and_natures_due_event_is_added(server):
    host = Client.continuing(
        server, [*ROLLED, *({"do": do, "hole": "a1"} for do in ("hack", "fish"))]
    )
    assert host.opened["awaits"] == "player"
    assert [event["do"] for event in host.events()[-3:]] == ["hack", "fish", "catch"]


def test_a_refused_record_is_named_with_its_line(server):
    answer = server.http.post("/api/rooms", json={"record": case("ice-classic-2-players", 2) * 2})
    assert (answer.status_code, answer.json()["details"]["line"]) == (422, 4)


def test_a_household_lists_and_plays_its_own_rooms_and_no_others(servers):
    here, there = servers
    ours, theirs = secrets.token_urlsafe(), secrets.token_urlsafe()
    older, newer = (here.open_room(key=ours) for _ in range(2))
    other = here.open_room(key=theirs)
    assert listed(there, ours) == [newer["id"], older["id"]]
    assert listed(there, theirs) == [other["id"]]
    assert listed(there, None) == listed(there, older["token"]) == []

    assert Client(there, older, theirs).send({"do": "start", "hole": "a1"}).status_code == 403
    Client(there, older, ours).play("start a1")
    assert listed(here, ours) == [older["id"], newer["id"]]


def test_only_the_host_deletes_a_room(servers):
    here, there = servers
    host = Client.host(here)
    assert host.through(there).get().status_code == 200
    assert here.http.delete(host.path).status_code == 401
    assert here.http.delete(host.path, headers=bearer("another")).status_code == 403
    assert here.http.delete(host.path, headers=bearer(host.token)).status_code == 204
    assert refusal(host.through(there).get()) == (404, "no-room")


def test_a_repeated_request_opens_one_room_and_gets_the_same_secrets(servers):
    household = secrets.token_urlsafe()
    headers = bearer(household) | {"Idempotency-Key": secrets.token_hex()}

    def ask(server, game="ice"):
        return server.http.post("/api/rooms", json={"game": game, "players": TWO}, headers=headers)

    first, *repeats = at_once(ask, servers * 2)
    assert {answer.status_code for answer in (first, *repeats)} == {201}
    assert all(answer.json() == first.json() for answer in repeats)
    assert listed(servers[0], household) == [first.json()["id"]]
    assert refusal(ask(servers[0], "pond")) == (422, "key-reused")


def test_playing_again_makes_one_room_where_the_next_player_starts_and_tokens_hold(servers):
    here, there = servers
    host = Client.continuing(here, case("ice-classic-2-players"), players=[{}, {"remote": True}])
    guest = host.guest().through(there)
    first, second = (answer.json() for answer in at_once(lambda c: c.post("/again"), [host, guest]))
    assert first["id"] == second["id"] == host.room()["next"]
    assert [player["name"] for player in first["players"]] == ["Bo", "Ada"]
    assert Client(there, first, guest.token).play("start a1")["turn"] == 1
    assert refusal(Client(here, first, host.token).post("/again")) == (409, "not-over")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "pnod", "players": TWO}, 'did you mean "pond"'),
        ({"game": "ice"}, '"players"'),
        ({"game": "ice", "players": TWO[:1]}, "2 to 4"),
        ({"game": "ice", "players": TWO, "presset": "beginner"}, '"presset"'),
        ({"game": "ice", "players": TWO, "rules": {"drops": True}}, "drops must be a whole number"),
        ({"game": "ice", "players": TWO, "rules": {"board": ["AA"]}}, "a floe for each"),
        ({"game": "ice", "players": [{"name": 7}, {}]}, "name must be text"),
        ({"game": "ice", "players": [{"name": "a\0"}, {}]}, "a name must be text"),
        ({"game": "ice", "players": [{"bot": "os:getcwd"}, {}]}, "unknown bot"),
        ({"game": "ice", "players": [{"bot": "easy", "remote": True}, {}]}, "not both"),
    ],
)
def test_a_room_that_cannot_be_is_refused_with_the_cause(server, body, cause):
    answer = server.http.post("/api/rooms", json=body)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("route", ["rooms", "rooms/x/events", "rules", "records", "rules/file"])
@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"{", b"\xff\xfe{", b"[" * 5000, b'{"a": NaN}', b'{"a": 1, "a": 1}', b"9" * 5000],
    ids=lambda content: repr(content[:16]),
)
def test_a_body_that_is_no_request_is_refused(server, route, content):
    assert refusal(server.http.post(f"/api/{route}", content=content)) == (422, "unreadable")


def test_names_in_any_script_and_of_any_look_come_back_as_they_were(servers):
    names = ["李小龙 👩‍👧", "'); DROP TABLE rooms;--", "%s %(a)s \x1b[2J", "a\r\nX-Evil: 1"]
    host = Client.host(servers[0], "pond", [{"name": name} for name in names]).through(servers[1])
    assert [player["name"] for player in host.room()["players"]] == names
    assert list(splashbox.parse_record(host.get("/record").content).players) == names

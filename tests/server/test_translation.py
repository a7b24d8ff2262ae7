"""What HTTP adds to the table's operations: headers, parameters, statuses and downloads."""

import json
import secrets
import shutil
from pathlib import Path

import httpx

from tests.samples import case
from tests.server.client import Client, hear, refusal
from tests.server.moves import HOST_AND_GUEST, ROLLED, record_of, spoken
from tests.serving import TIMEOUT, Server, bearer


def test_a_request_and_a_socket_may_show_several_keys(server):
    host = Client.continuing(server, ROLLED, players=HOST_AND_GUEST)
    keys = [host.guest().token, host.token]
    headers = bearer(secrets.token_urlsafe()) | {"Splashbox-Keys": " ".join(keys)}
    assert server.http.get(host.path, headers=headers).json()["you"]["seats"] == [0, 1]
    found = server.http.get("/api/rooms", headers=headers).json()
    assert [room["id"] for room in found] == [host.opened["id"]]
    with host.socket() as socket:
        socket.send(json.dumps({"token": None, "keys": keys}))
        assert hear(socket, connected=[0, 1])["you"]["host"]


def test_the_last_round_and_a_chosen_seat_have_their_statuses(server):
    host = Client.continuing(server, ROLLED, players=[{"remote": True}] * 2)
    guest = host.guest(seat=0)
    assert refusal(host.join(seat=0)) == (409, "seat-taken")
    assert refusal(guest.send(spoken("last-round"))) == (403, "not-host")
    assert host.play("last-round")["last_round"] == 1


def test_the_host_alone_wishes_for_the_last_round_and_withdraws_the_wish(server):
    host = Client.continuing(server, ROLLED, players=HOST_AND_GUEST)
    assert refusal(host.guest().post("/last-round")) == (403, "not-host")
    assert host.post("/last-round").json()["last_round_wish"] == 2
    withdrawn = server.http.delete(f"{host.path}/last-round", headers=bearer(host.token))
    assert (withdrawn.status_code, withdrawn.json()["last_round_wish"]) == (200, None)


def test_a_childs_puzzle_follows_her_to_another_server(servers):
    first, second = servers
    key, puzzle = secrets.token_urlsafe(), {"game": "pond", "child": "ada"}
    news = second.http.get("/api/household/news", headers=bearer(key)).json()
    first.http.post(
        "/api/household/contents", json={"people": [{"id": "ada"}]}, headers=bearer(key)
    )
    room = first.http.post("/api/puzzles", json=puzzle, headers=bearer(key)).json()
    tablet = Client(second, room, key)
    assert tablet.play(tablet.get("/hint").json()["event"])["puzzle"]["verdict"] == "solved"
    following = first.http.post("/api/puzzles", json=puzzle, headers=bearer(key)).json()
    assert following["puzzle"]["id"] != room["puzzle"]["id"]
    assert second.http.get("/api/household/news", headers=bearer(key)).json() != news


def test_a_socket_that_asks_for_it_hears_a_beat_while_nothing_happens(server):
    with Client.host(server).socket("?beat=1") as socket:
        messages = [socket.recv(TIMEOUT) for _ in range(2)]
    assert "{}" in messages


def test_addresses_and_parameters_that_do_not_fit_are_refused(server):
    host = Client.host(server)
    assert refusal(host.get(since="soon")) == (422, "unreadable")
    assert refusal(host.post("/seats/first", remote=True)) == (422, "unreadable")
    assert refusal(host.get("/nothing")) == (404, "not-found")
    assert refusal(server.http.get("/api/rooms/%00/record")) == (404, "no-room")
    assert host.get(since=0, unknown="ignored").status_code == 200
    assert "/api/shelf" in server.http.get("/openapi.json").json()["paths"]


def test_a_wrong_method_is_told_all_the_right_ones_and_counted_under_its_route(server):
    answer = server.http.put("/api/shelf")
    assert (refusal(answer), answer.headers["allow"]) == ((405, "wrong-method"), "GET, HEAD, POST")
    Client.continuing(server, ROLLED).play("end")
    metrics = server.http.get("/metrics").text
    for route, status in (("export_shelf", 405), ("play_event", 200), ("check_health", 200)):
        assert f'_count{{route="{route}",status="{status}"}}' in metrics


def test_a_name_that_is_no_valid_unicode_comes_back_escaped(server):
    record = record_of([ROLLED[0] | {"players": ["\ud800", ""]}])
    url = f"{server.url}/api/records"  # Not through `server.http`: its checker needs valid Unicode.
    answer = httpx.post(url, content=record, trust_env=False, timeout=TIMEOUT)
    assert answer.json()["players"][0] == "\ud800"


def test_all_games_go_to_another_server_in_a_file_and_play_goes_on(server, tmp_path):
    household = secrets.token_urlsafe()
    for game in ("ice", "pond"):
        server.open_room(game, key=household)
    assert refusal(server.http.get("/api/shelf")) == (401, "no-token")
    file = server.http.get("/api/shelf", headers=bearer(household))
    assert "splashbox-games.json" in file.headers["content-disposition"]
    with Server(tmp_path, limited=True, max_rooms_per_hour=1, max_imports_per_hour=2) as other:
        first, second = (
            other.http.post("/api/shelf", content=file.content, headers=bearer(household))
            for _ in range(2)
        )
        other.open_room()
    assert first.json() == {"added": 2, "continued": 0, "unchanged": 0}
    assert refusal(second) == (429, "too-many-rooms")


def test_a_guest_of_the_first_release_finds_their_game_by_their_token_alone(tmp_path):
    golden = Path(__file__).parents[1] / "golden"
    told = json.loads((golden / "database-0001.json").read_bytes())
    shutil.copy(golden / "database-0001.sqlite", tmp_path / "splashbox.db")
    with Server(tmp_path) as server:
        found = server.http.get("/api/rooms", headers=bearer(told["guest"])).json()
        shelf = server.http.get("/api/shelf", headers=bearer(told["household"])).json()
    seats = {room["id"]: room["you"] for room in found}
    assert seats == {told["rooms"][0]["room"]["id"]: {"host": False, "seats": [1]}}
    assert len(shelf["games"]) == len(told["rooms"])


def test_following_into_the_next_game_opens_no_room_and_is_not_limited(tmp_path):
    with Server(tmp_path, limited=True, max_rooms_per_hour=2) as server:
        host = Client.continuing(server, case("ice-classic-2-players"))
        assert [host.post("/again").status_code for _ in range(3)] == [200] * 3
        refused = server.http.post("/api/rooms", json={"game": "ice", "players": [{}, {}]})
    assert refusal(refused) == (429, "too-many-rooms")

"""Moves, nature's answers, undo, retries and hints."""

import json
import secrets

import pytest

from tests.samples import case
from tests.server.client import Client, at_once, refusal
from tests.server.moves import FROG_TO_PUT, HOST_AND_GUEST, ROLL, ROLLED, STARTED, spoken


def verbs(room):
    return [step["event"]["do"] for change in room["changes"] for step in change["steps"]]


def test_a_refused_move_says_why_and_changes_nothing(server):
    host = Client.continuing(server, ROLLED, players=HOST_AND_GUEST)
    guest = host.guest()
    before, hack = host.room(), spoken("hack a1")
    assert refusal(host.holding(None).send(hack)) == (401, "no-token")
    assert refusal(host.holding("guessed").send(hack)) == (403, "not-your-seat")
    assert refusal(guest.send(hack)) == (403, "not-your-seat")
    assert refusal(host.send(hack, before["version"] - 1)) == (409, "stale-version")
    assert refusal(host.send(hack, before["version"] + 1)) == (409, "stale-version")
    assert refusal(host.send(spoken("hack j8"))) == (422, "hole-too-far")
    assert refusal(host.send(ROLL)) == (422, "no-roll-due")
    assert refusal(host.send(hack, True)) == (422, "unreadable")
    assert host.room() == before


@pytest.mark.parametrize(
    "event", [ROLLED[-1], {"do": "catch", "small": 9, "big": 9}, {"do": "rest", "poses": {}}]
)
def test_a_client_cannot_play_natures_part(server, event):
    assert refusal(Client.continuing(server, STARTED).send(event)) == (422, "natures-event")


def test_rooms_do_not_share_their_dice(server):
    rolls = [Client.continuing(server, STARTED).play(ROLL)["changes"][0] for _ in range(12)]
    assert len({json.dumps(change["steps"][0]["event"]) for change in rolls}) > 2


def test_the_catch_and_an_end_that_must_follow_come_with_the_answer(server):
    host = Client.continuing(server, ROLLED)
    room = host.play("hack a1", "hack a2", "fish a1")
    assert verbs(room) == ["fish", "catch", "end"]
    assert (room["turn"], room["awaits"], room["legal"]) == (1, "roll", [])


def test_a_put_is_answered_with_its_rest_and_frames_that_stay_out_of_the_record(servers):
    host = Client.continuing(servers[0], FROG_TO_PUT)
    elsewhere = host.through(servers[1])
    elsewhere.room()
    room = host.play({"do": "put", "x": 70, "y": 20})
    assert verbs(room) == ["put", "rest"]
    rest = room["changes"][0]["steps"][1]
    assert len(rest["frames"]["disc"]) == len(rest["frames"]["pieces"]["frog-1"]) > 10
    assert elsewhere.room(since=0)["changes"] == room["changes"]
    assert host.events()[-1] == rest["event"]
    assert set(rest["event"]) == {"do", "poses", "fell", "tilt"}
    assert (room["undo_seat"], refusal(host.undo())) == (None, (422, "nothing-to-undo"))


def test_of_ten_moves_at_one_version_one_is_played(servers):
    host = Client.continuing(servers[0], STARTED)
    answers = at_once(lambda server: host.through(server).send(ROLL, 0), servers * 5)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 9
    assert [event["do"] for event in host.events()].count("roll") == 1


def test_a_repeated_move_is_answered_as_the_first_was_and_played_once(servers):
    host, key = Client.continuing(servers[0], STARTED), secrets.token_hex()
    first, *repeats = at_once(lambda server: host.through(server).send(ROLL, 0, key), servers * 3)
    assert first.status_code == 200
    assert all(answer.json() == first.json() for answer in repeats)
    assert host.room()["version"] == 1
    assert refusal(host.send({"do": "end"}, 1, key)) == (422, "key-reused")
    assert host.holding("another").send(ROLL, 0, key).status_code == 403


def test_undo_goes_back_to_the_last_roll_or_catch_and_no_further(servers):
    host = Client.continuing(servers[0], ROLLED).through(servers[1])
    assert refusal(host.undo()) == (422, "nothing-to-undo")
    host.play("hack a1", "fish a1")
    kept = host.events()
    assert host.room()["undo_seat"] is None
    ended = host.play("step c3")
    assert (verbs(ended), ended["turn"], ended["undo_seat"]) == (["step", "end"], 1, 0)

    undone = host.undo().json()
    assert (undone["version"], undone["turn"]) == (ended["version"] + 1, 0)
    assert host.through(servers[0]).events() == kept
    assert refusal(host.undo()) == (422, "nothing-to-undo")


def test_only_the_player_takes_their_move_back_and_only_until_the_next_roll(server):
    host = Client.continuing(server, ROLLED, players=HOST_AND_GUEST)
    guest = host.guest()
    host.play("end")
    assert refusal(guest.undo()) == (403, "not-your-seat")
    guest.play(ROLL)
    assert refusal(host.undo()) == (422, "nothing-to-undo")


def test_a_finished_game_stays_finished(server):
    record = case("ice-ends-by-hack-won")
    host = Client.continuing(server, case("ice-ends-by-hack-won", -1))
    assert host.play(json.loads(record.splitlines()[-1]))["over"]
    assert refusal(host.undo()) == (422, "nothing-to-undo")


def test_since_gives_the_missed_changes_or_after_a_long_gap_the_room_alone(server):
    host = Client.continuing(server, ROLLED)
    host.play("hack a1", "hack a2")
    assert verbs(host.room(since=0)) == ["hack", "hack"]
    assert verbs(host.room(since=1)) == ["hack"]
    for _ in range(20):
        host.undo()
        host.play("hack a2")
    assert host.room(since=0)["changes"] == host.room(since=10**30)["changes"] == []


@pytest.mark.parametrize("record", [ROLLED, FROG_TO_PUT], ids=["ice", "pond"])
def test_a_hint_is_a_legal_move_with_a_reason_for_the_player_alone(server, record):
    host = Client.continuing(server, record, players=HOST_AND_GUEST)
    assert refusal(host.guest().get("/hint")) == (403, "not-your-seat")
    hint = host.get("/hint").json()
    assert hint["reason"].endswith(".")
    assert host.send(hint["event"], hint["version"]).status_code == 200


@pytest.mark.parametrize("game", ["ice", "pond"])
def test_a_tutorial_is_a_room_with_lessons(server, game):
    room = server.http.post("/api/tutorials", json={"game": game}).json()
    assert room["tutorial"]
    assert room["lesson"]
    assert [player["bot"] for player in room["players"]] == [None, "easy"]

"""The pages behind the gate: saved games, records and settings."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

import splashbox
from tests.browser import home
from tests.browser.operations import Refused
from tests.samples import case
from tests.serving import Server


def test_the_gate_keeps_a_wrong_answer_out(device):
    device.visit("parent/games")
    device.page.locator(".keypad input").fill("11")
    expect(home.alert(device)).to_contain_text("Ask a grown-up")
    expect(device.page.get_by_role("navigation")).to_have_count(0)


@pytest.mark.both_transports
def test_a_games_record_is_downloaded_and_the_game_deleted(device):
    room = home.saved_record(device, "pond-classic-ends")
    home.as_parent(device)
    name, text = home.downloaded(device, "Download the record")
    assert name.endswith(".jsonl")
    events = splashbox.parse_record(case("pond-classic-ends")).events
    assert splashbox.parse_record(text).events == events

    device.button("Delete").click()
    home.confirm(device, "Delete")
    expect(device.page.get_by_text("No games yet")).to_be_visible()
    with pytest.raises(Refused, match="no-room"):
        device.ask("get_room", id=room["id"])


@pytest.mark.both_transports
def test_a_record_as_windows_saves_it_is_continued_or_watched(device):
    record = case("ice-classic-2-players", 30)
    home.as_parent(device)
    home.upload(device, "ours.jsonl", record.replace("\n", "\r\n").encode("utf-16"))
    device.button("Carry on").click()
    assert home.arrive(device)["scores"] == list(splashbox.parse_record(record).position.scores)

    home.as_parent(device)
    home.upload(device, "ours.jsonl", record.encode())
    device.page.get_by_role("dialog").get_by_role("button", name="Watch it again").click()
    expect(device.page.get_by_role("slider")).to_have_attribute("max", "30")


@pytest.mark.both_transports
def test_a_record_gives_each_player_their_look_back(device):
    header, events = case("ice-classic-2-players", 30).split("\n", 1)
    seats = [{"colour": "blue", "picture": "penguin"}, {"colour": "red", "bot": "clever"}]
    header = json.loads(header) | {"players": ["", ""], "seats": seats}
    home.as_parent(device)
    home.upload(device, "ours.jsonl", f"{json.dumps(header)}\n{events}".encode())
    expect(device.page.locator(".record-seats bdi")).to_have_text(["Penguin", "Professor"])
    device.button("Carry on").click()
    device.page.wait_for_url("**/#/room/*")
    expect(device.page.locator(".player-name")).to_have_text(["Penguin", "Professor"])


@pytest.mark.both_transports
def test_all_games_move_to_another_shelf_in_one_file_and_are_not_doubled(open_device):
    old, new = open_device(), open_device()
    new.allow_errors("422")
    home.saved_record(old, "ice-together-won-after-catch")
    home.saved_record(old, "ice-classic-2-players", 30)
    home.as_parent(old)
    name, text = home.downloaded(old, "Save all games to a file")
    home.as_parent(new)
    for outcome in "New games: 2.", "Already here: 2.":
        home.upload(new, name, text.encode(), button=1)
        expect(new.page.get_by_text(outcome)).to_be_visible()
        expect(new.page.locator(".saved-game")).to_have_count(2)
    expect(new.page.get_by_text("Won together")).to_be_visible()
    home.upload(new, name, text.encode()[:-40], button=1)
    expect(home.alert(new)).to_contain_text(name)


def test_a_delete_that_fails_says_so_where_it_was_asked_for(device):
    device.allow_errors("net::ERR_")
    home.saved_record(device, "pond-classic-ends")
    home.as_parent(device)
    device.button("Delete").click()
    device.page.route("**/api/rooms/*", lambda route: route.abort())
    home.confirm(device, "Delete")
    expect(device.page.get_by_role("dialog").get_by_role("alert")).to_be_in_viewport()


@pytest.mark.both_transports
def test_a_parent_is_warned_of_safaris_seven_days_only_in_safari(open_device):
    vendor = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
    for device, warnings in (open_device(script=vendor), 1), (open_device(), 0):
        home.as_parent(device)
        expect(device.page.get_by_text("after seven days")).to_have_count(warnings)


@pytest.mark.both_transports
def test_a_typo_in_a_file_is_named_with_its_line_and_the_name_stays_text(device):
    device.allow_errors("422")
    home.as_parent(device)
    home.upload(
        device, "<b>.jsonl", case("ice-classic-2-players").replace("start", "strat").encode()
    )
    cause = '"strat" is unknown. Did you mean "start"?'
    expect(home.alert(device)).to_have_text(f"<b>.jsonl, line 2: {cause}")


def test_a_setting_is_kept_and_obeyed(device):
    home.as_parent(device, "settings")
    device.page.get_by_role("switch", name="Voice").uncheck()
    device.page.reload()
    device.open_room("ice")
    device.button("Say it again").click()
    assert device.spoken() == []


def test_saving_all_games_names_a_damaged_one_which_can_then_be_deleted(open_device, tmp_path):
    with Server(tmp_path) as server:
        device = open_device(server=server)
        good, bad = (home.saved_record(device, "pond-classic-ends")["id"] for _ in range(2))
        with closing(sqlite3.connect(tmp_path / "splashbox.db")) as database, database:
            database.execute("update changes set body = '{' where room = ?", [bad])
        home.as_parent(device)
        _, text = home.downloaded(device, "Save all games to a file")
        assert len(json.loads(text)["games"]) == 1
        named = device.page.get_by_text("A game is damaged and is not in the file: Wobbly Pond")
        expect(named).to_be_visible()

        device.button("Delete the damaged game").click()
        home.confirm(device, "Delete")
        expect(named).to_have_count(0)
        expect(device.page.locator(".saved-game")).to_have_count(1)
        assert [room["id"] for room in device.ask("list_rooms")] == [good]

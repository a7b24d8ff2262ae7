"""Watching a game again: the scrubber, the curve and the turning points."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.home import arrive, as_parent, gate_answer, upload
from tests.browser.moves import AT_THE_DICE, ROLLED, catch, with_rules
from tests.browser.table import SIZES
from tests.samples import case


def open_replay(device, record):
    room = device.open_record(record)
    device.visit(f"replay/{room['id']}")
    expect(device.caption).to_contain_text("Press play")
    device.hear("Press play")
    return device.ask("replay_room", id=room["id"])


@pytest.mark.both_transports
def test_the_scrubber_and_the_stars_lead_through_a_game(device):
    replay = open_replay(device, case("ice-classic-3-players"))
    scrubber = device.page.get_by_role("slider")
    expect(device.page.locator(".curve-plot > svg > path")).to_have_count(3)
    expect(device.page.locator(".curve-star")).to_have_count(len(replay["turning_points"]))

    device.button("Next turning point").click()
    expect(scrubber).to_have_value(str(replay["turning_points"][0]["events"]))
    expect(device.caption).to_contain_text("A turning point!")
    device.hear("A turning point!")
    device.check_screen(SIZES)

    scrubber.press("End")
    expect(device.caption).to_contain_text("Bo wins!")
    expect(device.page.locator(".curve-words")).to_contain_text("Ada 0%, Bo 100%, Cy 0%")
    device.button("One step back").click()
    expect(scrubber).to_have_value(str(replay["events"] - 1))
    expect(device.caption).not_to_contain_text("wins")


def test_a_long_game_plays_on_from_one_page_of_steps_to_the_next(device):
    passes = [ROLLED[-1], {"do": "end"}] * 100
    replay = open_replay(device, [*AT_THE_DICE, *passes, ROLLED[-1], {"do": "hack", "hole": "a1"}])
    assert len(replay["steps"]) < replay["events"]
    device.page.get_by_role("slider").fill(str(len(replay["steps"]) - 2))
    device.button("Play").click()
    expect(device.page.get_by_role("slider")).to_have_value(str(replay["events"]))
    expect(device.button("Play")).to_be_visible()
    expect(device.page.get_by_role("log")).to_contain_text("a1")


@pytest.mark.both_transports
def test_a_pond_is_replayed_without_frames(device):
    replay = open_replay(device, case("pond-classic-ends"))
    device.page.get_by_role("slider").fill(str(replay["events"] - 3))
    device.button("Play").click()
    device.hear("Bo and Cy win!")


def test_players_with_no_names_are_called_by_the_pictures_in_their_record(device):
    header, *starts = with_rules(AT_THE_DICE, fish_to_end=1)
    header |= {"players": ["", ""], "seats": [{"picture": "penguin"}, {"picture": "fox"}]}
    text = "\n".join(map(json.dumps, [header, *starts, *catch(1)]))
    as_parent(device)
    upload(device, "game.jsonl", text.encode())
    device.page.locator(".opened-record").get_by_role("button", name="Watch").click()
    device.page.get_by_role("slider").press("End")
    expect(device.caption).to_contain_text("Penguin wins! Well played, Fox!")


def test_back_from_watching_an_opened_record_keeps_it_open(device):
    as_parent(device)
    upload(device, "game.jsonl", "\n".join(map(json.dumps, ROLLED)).encode())
    opened = device.page.locator(".opened-record")
    opened.get_by_role("button", name="Watch").click()
    expect(device.caption).to_contain_text("Press play")
    device.page.go_back()
    device.page.locator(".keypad input").fill(gate_answer(device))
    expect(opened).to_be_visible()


def test_play_from_here_opens_a_new_game_at_that_step(device):
    open_replay(device, [*with_rules(AT_THE_DICE, fish_to_end=2), *catch(2)])
    watched = device.room_id
    device.page.get_by_role("slider").fill("3")
    device.button("Play from here").click()
    room = arrive(device)
    assert room["id"] != watched
    assert [player["name"] for player in room["players"]] == ["Ada", "Bo"]
    assert device.events() == ROLLED[1:]

"""Set-up: help for a player, rules from a link, and the ways into it."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser import home
from tests.browser.fingers import Fingers, middle
from tests.browser.moves import make_a_move
from tests.browser.setting_up import start_game
from tests.browser.table import PHONE

FOX = {"name": "", "colour": "red", "picture": "fox"}
PENGUIN = {"name": "", "colour": "blue", "picture": "penguin"}


def chosen_way(device):
    return device.page.locator(".ways :checked")


def test_help_on_a_card_follows_its_player_to_whichever_seat(device):
    device.visit("setup/ice")
    home.player(device, "Fox").click()
    device.button("More help").click()
    device.button("More help").click()
    device.button("Done").click()
    expect(home.player(device, "Fox").get_by_role("img", name="Help: 2")).to_be_visible()
    room = start_game(device, first="Penguin")
    assert (room["rules"]["head_start"], room["scores"]) == ([0, 2], [0, 2])


@pytest.mark.both_transports
def test_three_lopsided_games_bring_a_suggestion_that_one_tap_takes(device):
    for _ in range(3):
        home.saved_record(device, "ice-ends-by-catch-won", players=[FOX, PENGUIN])
    device.visit("setup/ice")
    device.hear("Shall we even it out")
    device.button("Yes, even it out").click()
    expect(device.page.locator(".suggestion")).to_have_count(0)
    assert sum(count > 0 for count in start_game(device)["rules"]["head_start"]) == 1


@pytest.mark.both_transports
def test_shared_rules_reach_other_tablets_by_link_or_paste_and_stay_on_offer(open_device):
    teacher, tablet, app = open_device(), open_device(), open_device()
    home.as_parent(teacher, "house-rules/ice")
    teacher.page.get_by_role("combobox", name="Start from").select_option("quick")
    teacher.page.locator(".stepper input").first.fill("44")
    teacher.button("Share these rules").click()
    link = teacher.page.get_by_label("Link to these rules").input_value()
    assert link == f"{teacher.origin}/#/setup/ice?preset=quick&rules=%7B%22small_fish%22%3A44%7D"

    tablet.page.goto(link)
    home.paste_link(app, f"Our rules: {link} ")
    for device in tablet, app:
        expect(device.page.locator(".link-taken")).to_have_text("From the link")
    tablet.page.goto("about:blank")
    tablet.page.goto(f"{tablet.origin}/#/setup/ice/rules")
    expect(chosen_way(tablet)).to_have_value("link-rules")
    rules = start_game(tablet)["rules"]
    assert rules["small_fish"] == 44
    assert rules["finish_round"]


@pytest.mark.both_transports
def test_a_link_chooses_a_preset_and_a_bad_one_says_why_in_the_pages_language(open_device):
    device = open_device(locale="de-DE")
    device.allow_errors("422")
    device.visit("setup/pond?preset=wild")
    expect(device.page.locator(".link-taken")).to_be_visible()
    for query, cause in {
        "preset=wlid": 'Meintest du "wild"?',
        f"rules={quote(json.dumps({'frogs': 99}))}": "Frösche: Wähle eine Zahl von",
        "rules=%7B%22fro": "abgeschnitten",
    }.items():
        device.visit(f"setup/pond?{query}")
        expect(home.alert(device)).to_contain_text(cause)
        device.page.keyboard.press("Escape")
    device.button("Weiter").click()
    expect(chosen_way(device)).to_have_value("wild")


def test_a_preset_behind_more_is_chosen_and_then_shown(device):
    device.visit("setup/pond/rules")
    device.button("More").click()
    device.page.get_by_role("dialog").get_by_role("radio", name="Wild").check()
    device.button("Done").click()
    expect(chosen_way(device)).to_have_value("wild")
    expect(device.page.locator(".ways .pressable")).to_have_count(7)


def test_double_taps_skip_no_question_and_place_no_figure(open_device):
    device = open_device(PHONE, has_touch=True)
    fingers = Fingers(device)
    device.visit("setup/ice")
    for step in "rules", "start":
        fingers.double_tap(middle(device.button("Next")))
        expect(device.page).to_have_url(f"{device.origin}/#/setup/ice/{step}")
    fingers.double_tap(middle(home.player(device, "Fox")), gap=0.5)
    home.arrive(device)
    assert device.events() == []


def test_the_green_button_of_the_offer_is_pointed_at_and_means_yes(open_device):
    device = open_device(PHONE, has_touch=True)
    fingers = Fingers(device, miss=15)
    device.visit()
    fingers.tap(device.page.locator(".lid").first)
    device.hear("Shall I show you?")
    expect(device.page.locator(".offer .button-meadow [data-pointer]")).to_have_count(1)
    fingers.tap(fingers.pointer())
    assert home.arrive(device)["tutorial"]


def test_after_the_tutorial_a_child_keeps_the_robot_and_gets_the_little_sea(device):
    device.open_tutorial("ice")
    while not make_a_move(device)["over"]:
        pass
    device.button("Play a real game").click()
    expect(device.page.locator(".player-card bdi")).to_have_text(["Fox", "Sprout"])
    device.button("Next").click()
    expect(chosen_way(device)).to_have_value("little")

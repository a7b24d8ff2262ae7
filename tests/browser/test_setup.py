"""Set-up: the household's faces, their help and devices, and rules from a link."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser import home
from tests.browser.fingers import Fingers, middle
from tests.browser.moves import make_a_move
from tests.browser.setting_up import chosen_way, face, hold, open_for_parent, start_game
from tests.browser.table import PHONE

SAVED = "!localStorage['splashbox.1.household-edits']?.includes('key')"
"""True once the table has answered every edit."""


def chosen_faces(device):
    return device.page.locator(".face[aria-pressed=true] bdi")


@pytest.mark.both_transports
def test_a_child_makes_her_face_and_the_same_players_are_then_two_taps_from_home(device):
    device.visit("setup/pond")
    face(device, "New").click()
    home.choose(device, "Owl")
    device.button("Done").click()
    face(device, "Fox").click()
    face(device, "Professor").click()
    face(device, "Visitor").click()
    device.button("Change Owl").click()
    expect(device.page.get_by_role("textbox")).to_have_count(0)
    hold(device, "Parents: hold")
    device.page.get_by_role("textbox").press_sequentially("Åse Lund")
    device.page.get_by_role("switch").check()
    device.button("Done").click()
    first = start_game(device, first="Åse Lund")
    assert [(p["name"], p["bot"], bool(p["id"])) for p in first["players"]] == [
        ("Åse Lund", None, True),
        ("", "clever", False),
        ("", None, False),
        ("", None, True),
    ]
    device.until(SAVED)
    people = device.ask("get_household")["people"]
    assert [person["picture"] for person in people] == ["fox", "penguin", "owl"]
    assert people[2]["switches"] == ["steady-hands"]

    device.visit()
    device.page.reload()
    device.page.locator(".saved").wait_for()
    device.page.locator(".lid").last.click()
    device.button("Play").click()
    assert home.arrive(device)["players"] == first["players"]


def test_help_stays_with_its_child_and_never_blocks_a_smaller_game(device):
    device.visit("setup/ice?preset=little")
    open_for_parent(device, "Fox")
    for _ in range(11):
        device.button("More help").click()
    device.button("Done").click()
    for name in "Fox", "Sprout", "Fox":
        face(device, name).click()
    room = start_game(device)
    assert [player["picture"] for player in room["players"]] == ["penguin", None, "fox"]
    assert room["scores"] == [0, 0, room["rules"]["fish_to_end"] - 1]


def test_two_tablets_of_one_family_share_their_faces_and_play_a_child_each(open_device):
    first, second = open_device(), open_device()
    second.household = first.household
    second.visit()
    first.visit("setup/ice?preset=little")
    open_for_parent(first, "Penguin")
    home.choose(first, "Other device")
    first.button("Done").click()
    start_game(first)

    second.page.locator(".saved").click()
    second.hear("There is a seat for you!")
    second.button("Play").click()
    home.arrive(second)
    first.hear("Fox, pick a place")
    expect(first.page.locator("[data-target]").first).to_be_visible()
    expect(second.page.locator("[data-target]")).to_have_count(0)

    second.button("Players and devices").click()
    expect(second.button("Play here: Fox")).to_have_count(0)
    hold(second, "Hold to move seats")
    second.button("Play here: Fox").click()
    expect(first.page.locator("[data-target]")).to_have_count(0)
    expect(second.page.locator("[data-target]").first).to_be_attached()
    second.visit("setup/pond")
    expect(chosen_faces(second)).to_have_text(["Fox", "Penguin"])


def test_a_parent_renames_merges_and_removes(device):
    looks = {"ada": "fox", "twin": "owl", "bo": "bear"}
    people = [{"id": id, "picture": picture, "colour": "red"} for id, picture in looks.items()]
    device.ask("edit_household", {"people": people})
    home.as_parent(device, "people/ada")
    device.page.get_by_role("textbox").fill("Ada")
    device.button("Back").click()
    face(device, "Owl").click()
    device.page.get_by_role("combobox", name="The same person as").select_option("ada")
    home.confirm(device, "Merge them")
    device.button("Back").click()
    face(device, "Bear").click()
    device.button("Remove this player").click()
    home.confirm(device, "Remove")
    expect(device.page.locator(".face bdi")).to_have_text(["Ada", "New"])
    device.until(SAVED)
    household = device.ask("get_household")
    assert [person["name"] for person in household["people"]] == ["Ada"]
    assert household["became"] == {"twin": "ada"}


@pytest.mark.both_transports
def test_shared_rules_reach_other_tablets_by_link_or_paste_and_stay_on_offer(open_device):
    teacher, tablet, app = open_device(), open_device(), open_device()
    home.as_parent(teacher, "house-rules/ice")
    teacher.page.get_by_role("combobox", name="Rules").select_option("quick")
    teacher.page.locator(".stepper input").first.fill("44")
    teacher.page.get_by_role("textbox", name="Name", exact=True).fill("Class 2")
    teacher.button("Share these rules").click()
    link = teacher.page.get_by_label("Link to these rules").input_value()
    query = "name=Class%202&preset=quick&rules=%7B%22small_fish%22%3A44%7D"
    assert link == f"{teacher.origin}/#/setup/ice?{query}"

    tablet.page.goto(link)
    home.paste_link(app, f"Our rules: {link} ")
    for device in tablet, app:
        expect(chosen_way(device)).to_have_text("Class 2")
    tablet.page.goto("about:blank")
    tablet.page.goto(f"{tablet.origin}/#/setup/ice")
    expect(chosen_way(tablet)).to_have_text("Class 2")
    rules = start_game(tablet)["rules"]
    assert rules["small_fish"] == 44
    assert rules["finish_round"]


@pytest.mark.both_transports
def test_a_link_chooses_a_preset_and_a_bad_one_says_why_in_the_pages_language(open_device):
    device = open_device(locale="de-DE")
    device.allow_errors("422")
    device.visit("setup/pond?preset=wild")
    expect(chosen_way(device)).to_have_text("Wild")
    for query, cause in {
        "preset=wlid": 'Meintest du "wild"?',
        f"rules={quote(json.dumps({'frogs': 99}))}": "Frösche: Wähle eine Zahl von",
        "rules=%7B%22fro": "abgeschnitten",
    }.items():
        device.visit(f"setup/pond?{query}")
        expect(home.alert(device)).to_contain_text(cause)
        device.page.keyboard.press("Escape")
    expect(chosen_way(device)).to_have_text("Wild")


def test_a_preset_behind_more_is_chosen_and_then_shown(device):
    device.visit("setup/pond/rules")
    device.button("More").click()
    device.page.get_by_role("dialog").get_by_role("radio", name="Wild").check()
    home.confirm(device, "Done")
    expect(device.page.locator(".ways .pressable")).to_have_count(7)
    device.button("Done").click()
    expect(chosen_way(device)).to_have_text("Wild")


def test_a_first_game_is_the_one_for_the_youngest_and_double_taps_do_no_more(open_device):
    device = open_device(PHONE, has_touch=True)
    fingers = Fingers(device)
    device.visit()
    fingers.tap(device.page.locator(".lid").first)
    fingers.double_tap(middle(device.button("Just play")))
    expect(chosen_faces(device)).to_have_text(["Fox", "Penguin"])
    fingers.double_tap(middle(device.button("Play")), gap=0.5)
    little = device.ask("get_catalogue")["games"][0]["presets"]["little"]
    assert home.arrive(device)["rules"]["board"] == little["board"]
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
    expect(chosen_faces(device)).to_have_text(["Fox", "Sprout"])
    expect(device.page.locator(".chosen-way")).to_have_attribute("data-way", "little")


def test_the_grown_ups_faces_come_after_the_childrens(device):
    people = [{"id": "mum", "name": "Mum", "grown_up": True}, {"id": "ada", "name": "Ada"}]
    device.ask("edit_household", {"people": people})
    device.visit("trail/ice")
    expect(device.page.locator(".face bdi")).to_have_text(["Ada", "Mum", "New"])

"""Switches on the screens that both games share. Each game's own tests play it with two."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.home import arrive, as_parent, gate_answer
from tests.browser.moves import AT_THE_DICE, QUICK_RULES, ROLLED, play_elsewhere
from tests.browser.setting_up import PLAYERS
from tests.browser.switches import pick, resting_on, step_to, switches
from tests.browser.table import PHONE
from tests.samples import case
from tests.serving import Server, wait_until

SLOWEST_SCAN = """localStorage['splashbox.1.scan-pace'] = '"slower"';"""
"""Six seconds a stop. The test moves the page's clock on, so the scan never overtakes it."""


def test_a_whole_game_by_a_single_switch_from_the_home_screen_to_play_again(open_device):
    device = open_device(PHONE, script=switches("one") + SLOWEST_SCAN, has_touch=True)
    page = device.page
    page.clock.install()
    short_game = quote(json.dumps(QUICK_RULES | {"fish_to_end": 1}))
    device.visit(f"setup/ice?rules={short_game}")
    page.locator(PLAYERS).first.wait_for()
    device.visit()

    def wait_a_stop():
        resting = resting_on(device)

        def moved_on():
            page.clock.fast_forward(3100)
            return resting_on(device) != resting

        wait_until(moved_on, "the scan to step by itself")

    def choose(words, key="Space"):
        step_to(device, words, wait_a_stop)
        page.keyboard.press(key)

    choose("^Ice Fishing")
    choose("Just play")
    page.locator(PLAYERS).first.wait_for()
    choose("^Play$", "Enter")
    first = arrive(device)

    # The scan begins with the best choices, so a touch anywhere plays on.
    while not device.wait_ready()["over"]:
        resting_on(device)
        page.clock.fast_forward(1000)
        page.touchscreen.tap(180, 30)
    assert {"start", "roll", "hack", "fish"} <= {event["do"] for event in device.events()}

    expect(device.winner).to_be_visible()
    choose("^Play again$")
    expect(page.locator(".table[data-ready=true]")).to_be_visible()
    assert first["id"] not in page.url


def test_two_switches_begin_with_the_awaited_move_and_another_child_can_still_tap(open_device):
    device = open_device(PHONE, script=switches("two"), has_touch=True)
    device.open_record(AT_THE_DICE)
    assert resting_on(device) == "Roll the dice"
    device.hear("Roll the dice")
    Fingers(device).tap(device.button("Roll the dice"))
    device.wait_ready()
    pick(device, "End my turn")
    device.settle()
    assert device.events() == [*ROLLED[1:], {"do": "end"}]
    assert resting_on(device) == "Roll the dice"


def test_her_switch_does_not_roll_in_her_brothers_turn(device):
    device.ask("edit_household", {"people": [{"id": "ada", "access": {"scanning": "two"}}]})
    device.open_record(ROLLED, players=[{"id": "ada"}, {"name": "Bo"}])
    resting_on(device)
    device.page.locator(".dice").focus()  # Where a brother at the keyboard may leave it.
    pick(device, "End my turn")
    assert device.wait_ready()["turn"] == 1
    expect(device.page.locator(".scan")).to_have_count(0)
    for key in "Space", "Enter":
        device.page.keyboard.press(key)
    assert device.settle()["awaits"] == "roll"

    play_elsewhere(device, {"do": "roll"})
    device.wait_ready()
    device.page.keyboard.press("Enter")
    expect(device.page.locator(":focus")).to_have_count(0)


def test_her_own_switches_go_with_her_into_the_tutorial_and_the_replay(device):
    people = [{"id": "ada", "name": "Ada", "access": {"scanning": "two"}}, {"id": "bo"}]
    device.ask("edit_household", {"people": people})
    device.open_record(case("ice-classic-2-players"), players=[{"id": "ada"}, {"id": "bo"}])
    expect(device.winner).to_be_visible()
    pick(device, "^Watch")
    expect(device.page.locator("[data-replay]")).to_be_visible()
    pick(device, "^Table$", "^Back$")
    expect(device.winner).to_be_visible()
    with pytest.raises(AssertionError, match="never rests"):  # She could not come back from there.
        step_to(device, "^Home$")

    device.visit()
    device.button("Learn Ice Fishing").click()
    assert arrive(device)["players"][0]["id"] == "ada"
    assert resting_on(device)


def test_a_single_switch_takes_a_move_back_before_the_robot_rolls(open_device, tmp_path):
    with Server(tmp_path, bot_pause=60) as server:
        device = open_device(server=server, script=switches("one") + SLOWEST_SCAN)
        device.open_record(ROLLED, players=[{"name": "Ada"}, {"bot": "easy"}])
        play_elsewhere(device, {"do": "end"})
        device.settle()
        device.page.keyboard.press("Space")
        assert resting_on(device) == "Take it back"
        device.page.keyboard.press("Space")
        assert device.settle()["turn"] == 0
        device.page.close()


def test_a_child_who_follows_the_devices_single_switch_has_her_own_pace_of_the_scan(open_device):
    device = open_device(script=switches("one"))
    device.ask("edit_household", {"people": [{"id": "ada", "name": "Ada"}]})
    as_parent(device, "people/ada")
    expect(device.page.get_by_role("radiogroup", name="Pace of the scan")).to_be_visible()


def test_a_group_and_a_dialog_each_have_a_way_back(open_device):
    device = open_device(script=switches("two"))
    device.open_record(AT_THE_DICE)
    pick(device, "^Table$", "^Back$")
    assert resting_on(device) == "Table"
    pick(device, "^Table$", "^Rules$")
    expect(device.page.get_by_role("dialog")).to_contain_text("floe")
    pick(device, "^Close$")
    expect(device.page.get_by_role("dialog")).to_have_count(0)


def test_with_one_switch_a_hold_leads_to_settings_that_take_ordinary_taps(open_device):
    device = open_device(PHONE, script=switches("one"), has_touch=True)
    device.open_record(AT_THE_DICE)
    fingers = Fingers(device)
    resting_on(device)
    finger = fingers.down((180, 400))
    device.page.wait_for_url("**/#/parent/settings")
    fingers.up(finger)
    assert device.events() == AT_THE_DICE[1:]
    for digit in gate_answer(device):
        fingers.tap(device.button(digit))
    none = device.page.get_by_role("radio", name="None")
    none.scroll_into_view_if_needed()
    fingers.tap(none)
    assert device.until("!('splashbox.1.scanning' in localStorage)")


def test_a_child_who_lets_go_of_her_switch_slowly_is_not_left_at_the_parents_gate(open_device):
    device = open_device(PHONE, script=switches("one"), has_touch=True)
    device.page.clock.install()
    room = device.open_record(AT_THE_DICE)
    resting_on(device)
    device.page.clock.fast_forward(1000)
    device.page.mouse.move(180, 400)
    device.page.mouse.down()
    expect(device.page.locator(".gate")).to_be_visible()
    device.page.mouse.up()
    device.page.clock.fast_forward(30_000)
    assert arrive(device)["id"] == room["id"]

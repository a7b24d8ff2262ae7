"""Switches on the screens that both games share. Each game's own tests play it with two."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.home import arrive, gate_answer
from tests.browser.moves import AT_THE_DICE, QUICK_RULES, ROLLED
from tests.browser.setting_up import PLAYERS
from tests.browser.switches import pick, resting_on, step_to, switches
from tests.browser.table import PHONE
from tests.serving import wait_until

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

"""Switches on the screens that both games share. Each game's own tests play it with two."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.home import arrive, gate_answer
from tests.browser.moves import AT_THE_DICE, ROLLED
from tests.browser.switches import pick, resting_on, step_to, switches
from tests.browser.table import PHONE

SCAN_MS = 1500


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

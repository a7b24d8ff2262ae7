"""What a hand does by accident has no effect, and keeps nothing else from having one."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.moves import AT_THE_DICE, ROLLED
from tests.browser.table import PHONE


@pytest.fixture
def device(open_device):
    device = open_device(PHONE, has_touch=True)
    device.open_record(AT_THE_DICE)
    return device


def muted(device):
    return device.button("Sound off").get_attribute("aria-pressed") == "true"


def test_a_resting_thumb_blocks_no_tap_and_makes_none_as_it_lifts(device):
    fingers = Fingers(device, miss=15)
    with fingers.resting(device.button("Sound off")):
        fingers.tap(fingers.pointer())
        device.settle()
        fingers.tap(device.button("End my turn"))
        device.settle()
    assert device.events() == [*ROLLED[1:], {"do": "end"}]
    assert not muted(device)


def test_a_double_tap_or_click_has_one_effect(device):
    fingers, mute = Fingers(device), device.button("Sound off")
    for gap, silent in {0.05: True, 0.23: False, 0.55: True}.items():
        fingers.double_tap(mute, gap)
        assert muted(device) == silent
    mute.dblclick()
    assert not muted(device)


def test_sliding_off_a_button_cancels_and_wandering_on_it_does_not(device):
    fingers = Fingers(device)
    x, y = fingers.pointer()
    fingers.drag((x, y), (x, y - 120))
    assert device.settle()["awaits"] == "roll"
    fingers.drag((x - 20, y), (x + 20, y))
    assert device.settle()["awaits"] == "player"


def test_no_tap_lands_on_a_screen_that_has_only_just_appeared(device):
    fingers, before = Fingers(device), time.time()
    device.button("Rules").click()
    dialog = device.page.get_by_role("dialog")
    expect(dialog).to_contain_text("floe")
    device.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    close = middle(device.button("Close"))
    fingers.tap_at(close, before + 0.3)
    assert dialog.count() == 1
    fingers.tap(close)
    expect(dialog).to_have_count(0)


def test_a_swipe_scrolls_and_a_keyboard_acts_right_after_it(device):
    fingers = Fingers(device)
    fingers.tap(device.button("Rules"))
    expect(device.page.get_by_role("dialog")).to_contain_text("floe")
    fingers.drag((180, 600), (180, 300))
    device.until("document.querySelector('.dialog-body').scrollTop > 0")
    device.button("Close").press("Enter")
    expect(device.page.get_by_role("dialog")).to_have_count(0)


def test_a_restless_thumb_blocks_nothing_on_the_home_screen(device):
    device.visit()
    fingers = Fingers(device)
    device.page.locator(".lid").first.wait_for()
    thumb = fingers.down((4, 730))
    fingers.move(thumb, (10, 690))
    fingers.tap(device.button("Sound off"))
    assert muted(device)


def test_a_screen_reader_presses_a_button_that_others_must_hold(device):
    device.button("Time to stop?").click()
    device.button("Hold for the last round").evaluate("(button) => button.click()")
    expect(device.button("The last round is coming")).to_be_visible()


def test_a_tap_on_the_glove_does_what_it_points_at(device):
    device.roll()
    device.button("Give me a hint").click()
    expect(device.page.locator(".table-board [data-pointer]")).to_have_count(1)
    hinted = device.ask("get_hint", id=device.room_id)["event"]
    Fingers(device).tap(device.page.locator("[data-pointer] > svg"))
    device.settle()
    assert device.events()[len(ROLLED) - 1] == hinted

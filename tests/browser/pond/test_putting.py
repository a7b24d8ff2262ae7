"""Aiming, which the disc does, and letting go, which only the big button does."""

from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.pond.playing import (
    BUTTON,
    aim_of,
    field_of,
    on_screens,
    pixel_of,
    press_button,
    puts,
    record,
    saving,
)
from tests.pond.staging import Staged

BUBBLE = ".pond-bubble"


@on_screens("phone in 3D", "flat tablet")
def test_taps_on_a_leaning_disc_only_aim_and_the_button_puts_it_there(open_device, size, script):
    device = open_device(size, script=script, has_touch=True)
    device.open_record(Staged().place("frog", 1, 90).roll("bee", "pink").lines)
    fingers, button = Fingers(device), middle(device.page.locator(BUTTON))
    fingers.double_tap(pixel_of(device, "field-6"))
    device.hear("Press the big yellow button")
    assert field_of(aim_of(device)) == 6
    fingers.tap(middle(device.page.locator(BUBBLE)))
    fingers.tap(pixel_of(device, "field-7"))
    assert dist(middle(device.page.locator(".pond-landing")), pixel_of(device, "field-7")) < 5
    assert len(puts(device)) == 1
    assert middle(device.page.locator(BUTTON)) == button
    press_button(device, fingers.double_tap)
    [_, put] = puts(device)
    assert (put["x"], put["y"]) == pytest.approx((0, -84), abs=1.5)


def test_the_button_lets_go_once_and_not_after_a_miss_under_a_resting_thumb_or_a_slide(flat):
    flat.open_record(Staged().roll("bee", "red").lines)
    fingers = Fingers(flat)
    (x, y), (centre, _) = pixel_of(flat, "field-0"), middle(flat.page.locator(".pond-board"))
    fingers.tap((x, y))
    fingers.tap((2 * centre - x, y))
    flat.hear("Not there. Put the bee on the bright flowers.")
    fingers.tap(flat.page.locator(BUTTON))
    assert aim_of(flat) is None
    assert flat.settle()["awaits"] == "player"

    button = middle(flat.page.locator(BUTTON))
    with fingers.resting(button):
        fingers.tap((x, y))
    assert field_of(aim_of(flat)) == 0
    fingers.drag(button, pixel_of(flat, "field-1"))
    assert flat.settle()["awaits"] == "player"

    saving(flat, lambda: flat.page.mouse.click(*button, click_count=10))
    assert [field_of(put) for put in puts(flat)] == [0]


def test_a_drag_only_aims_and_neither_a_second_finger_nor_a_thumb_on_the_lake_breaks_it(flat):
    flat.open_record(Staged().roll("frog", "smiley").lines)
    fields = {field: pixel_of(flat, f"field-{field}") for field in (2, 4, 7, 8)}
    fingers = Fingers(flat)
    first = fingers.down(flat.page.locator(BUBBLE))
    fingers.move(first, fields[2])
    second = fingers.down(fields[7])
    fingers.move(second, fields[8], steps=2)
    fingers.up(second)
    fingers.move(first, fields[4])
    fingers.up(first)
    assert field_of(aim_of(flat)) == 4

    board = flat.page.locator(".pond-board").bounding_box()
    x, y = board["x"] + 5, board["y"] + board["height"] - 5
    thumb = fingers.down((x, y))
    fingers.move(thumb, (x + 30, y), steps=2)
    fingers.drag(fields[8], fields[7])
    fingers.move(thumb, (x, y), steps=2)
    fingers.up(thumb)
    assert not puts(flat)
    press_button(flat, fingers.tap)
    assert [field_of(put) for put in puts(flat)] == [7]


def test_with_steady_hands_a_hint_only_aims_and_a_finger_mouse_or_key_holds_the_button(flat):
    page, fingers, button = flat.page, Fingers(flat), flat.page.locator(BUTTON)

    def hold_by_finger():
        finger = fingers.down(button)
        return lambda: fingers.up(finger)

    def hold_by_mouse():
        page.mouse.move(*middle(button))
        page.mouse.down()
        return page.mouse.up

    def hold_by_key():
        button.focus()
        page.keyboard.down("Space")
        return lambda: page.keyboard.up("Space")

    for hold in (hold_by_finger, hold_by_mouse, hold_by_key):
        flat.open_record(record("hint-with-steady-hands"), switches=["steady-hands"])
        before = flat.events()
        fingers.tap(flat.button("Give me a hint"))
        glow = middle(page.locator(".pond-glow"))
        hinted = aim_of(flat)
        fingers.tap(glow)
        flat.hear("Hold the big yellow button")
        assert aim_of(flat) == hinted

        release = hold()
        expect(button).to_have_attribute("data-down", "true")
        assert flat.events() == before
        saving(flat, release)
        assert puts(flat)[-1] == hinted


@pytest.mark.both_transports
def test_with_steady_hands_a_tap_drops_nothing_and_letting_go_early_is_the_rush(flat):
    flat.open_record(Staged().roll("bee", "red").lines, switches=["steady-hands"])
    page = flat.page
    page.keyboard.press("Shift")
    page.locator(f"{BUTTON}[data-due=true]").focus()
    expect(page.locator(BUTTON)).to_have_attribute("aria-disabled", "false")
    page.evaluate("window.now = 1e6; performance.now = () => window.now; 0")

    def hold(ms):
        page.keyboard.down("Enter")
        page.evaluate(f"window.now += {ms}")
        page.keyboard.up("Enter")

    hold(100)
    assert flat.settle()["awaits"] == "player"
    saving(flat, lambda: hold(350))
    assert [put["rush"] for put in puts(flat)] == [0.75]


@pytest.mark.both_transports
def test_a_hint_says_why_and_aims_at_the_move_that_the_table_advises(flat):
    flat.open_record(Staged().place("frog", 5, 95).roll("frog", "red").lines)
    hint = flat.ask("get_hint", id=flat.room_id)
    fingers = Fingers(flat)
    fingers.tap(flat.button("Give me a hint"))
    flat.hear(hint["details"]["side"])
    glow = middle(flat.page.locator(".pond-glow"))
    fingers.tap(glow)
    press_button(flat, fingers.tap)
    assert puts(flat)[-1] == hint["event"]

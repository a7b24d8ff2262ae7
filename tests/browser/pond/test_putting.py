"""Aiming, which the disc does, and letting go, which only the big button does."""

from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.pond.playing import (
    BUTTON,
    NO_WEBGL,
    SMALL,
    aim_of,
    field_of,
    on_screens,
    pixel_of,
    press_button,
    puts,
    record,
    saving,
)
from tests.browser.table import SIZES
from tests.pond.staging import Staged

BUBBLE = ".pond-bubble"


@pytest.fixture
def tablet(open_device):
    return open_device(SMALL, script=NO_WEBGL, has_touch=True)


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
    assert (put["x"], put["y"]) == pytest.approx((0, -75), abs=1.5)


def test_the_button_lies_beside_the_board_on_every_screen(tablet):
    tablet.open_record(Staged().roll("bee", "red").lines)
    for size in SIZES:
        tablet.resize(size)
        board, button = (tablet.page.locator(it).bounding_box() for it in (".pond-board", BUTTON))
        assert (
            button["x"] >= board["x"] + board["width"]
            or button["y"] >= board["y"] + board["height"]
        )
        assert button["width"] >= 140


def test_a_miss_clears_the_aim_and_says_why_and_the_button_then_does_nothing(tablet):
    tablet.open_record(Staged().roll("bee", "red").lines)
    fingers = Fingers(tablet)
    (x, y), (centre, _) = pixel_of(tablet, "field-0"), middle(tablet.page.locator(".pond-board"))
    fingers.tap((x, y))
    fingers.tap((2 * centre - x, y))
    tablet.hear("Not there. Put the bee on the bright flowers.")
    fingers.tap(tablet.page.locator(BUTTON))
    assert aim_of(tablet) is None
    assert tablet.settle()["awaits"] == "player"


def test_a_thumb_that_lay_on_the_button_before_the_aim_lets_nothing_go(tablet):
    tablet.open_record(Staged().roll("bee", "red").lines)
    fingers, field = Fingers(tablet), pixel_of(tablet, "field-0")
    with fingers.resting(tablet.page.locator(BUTTON)):
        fingers.tap(field)
    assert tablet.settle()["awaits"] == "player"
    assert field_of(aim_of(tablet)) == 0


def test_a_drag_only_aims_and_a_second_finger_does_not_break_it(tablet):
    tablet.open_record(Staged().roll("frog", "smiley").lines)
    fields = {field: pixel_of(tablet, f"field-{field}") for field in (2, 4, 7, 8)}
    fingers = Fingers(tablet)
    first = fingers.down(tablet.page.locator(BUBBLE))
    fingers.move(first, fields[2])
    second = fingers.down(fields[7])
    fingers.move(second, fields[8], steps=2)
    fingers.up(second)
    fingers.move(first, fields[4])
    fingers.up(first)
    assert not puts(tablet)
    press_button(tablet, fingers.tap)
    assert [field_of(put) for put in puts(tablet)] == [4]


def test_a_thumb_that_slides_on_the_lake_neither_blocks_a_drag_nor_undoes_its_aim(tablet):
    tablet.open_record(Staged().roll("frog", "smiley").lines)
    fields = {field: pixel_of(tablet, f"field-{field}") for field in (2, 4)}
    fingers, board = Fingers(tablet), tablet.page.locator(".pond-board").bounding_box()
    x, y = board["x"] + 5, board["y"] + board["height"] - 5
    thumb = fingers.down((x, y))
    fingers.move(thumb, (x + 30, y), steps=2)
    fingers.drag(fields[2], fields[4])
    fingers.move(thumb, (x, y), steps=2)
    fingers.up(thumb)
    assert field_of(aim_of(tablet)) == 4


def test_sliding_off_the_button_puts_nothing_and_ten_quick_clicks_put_one_animal(tablet):
    tablet.open_record(Staged().roll("bee", "red").lines)
    fingers, button = Fingers(tablet), middle(tablet.page.locator(BUTTON))
    fingers.tap(pixel_of(tablet, "field-0"))
    fingers.drag(button, pixel_of(tablet, "field-1"))
    assert tablet.settle()["awaits"] == "player"
    saving(tablet, lambda: tablet.page.mouse.click(*button, click_count=10))
    assert [field_of(put) for put in puts(tablet)] == [0]


@pytest.mark.parametrize("held_by", ["finger", "mouse", "key"])
def test_with_steady_hands_a_hint_only_aims_and_the_button_is_held(tablet, held_by):
    tablet.open_record(record("hint-with-steady-hands"), switches=["steady-hands"])
    page, fingers, before = tablet.page, Fingers(tablet), tablet.events()
    fingers.tap(tablet.button("Give me a hint"))
    glow = middle(page.locator(".pond-glow"))
    hinted = aim_of(tablet)
    fingers.tap(glow)
    page.mouse.click(*glow)
    tablet.hear("Hold the big yellow button")
    assert (aim_of(tablet), tablet.events()) == (hinted, before)

    def hold():
        if held_by == "finger":
            finger = fingers.down(page.locator(BUTTON))
            return lambda: fingers.up(finger)
        if held_by == "mouse":
            page.mouse.move(*middle(page.locator(BUTTON)))
            page.mouse.down()
            return page.mouse.up
        page.locator(BUTTON).focus()
        page.keyboard.down("Space")
        return lambda: page.keyboard.up("Space")

    release = hold()
    expect(page.locator(BUTTON)).to_have_attribute("data-down", "true")
    assert tablet.events() == before
    saving(tablet, release)
    assert puts(tablet)[-1] == hinted


def test_with_steady_hands_a_tap_drops_nothing_and_letting_go_early_is_the_rush(tablet):
    tablet.open_record(Staged().roll("bee", "red").lines, switches=["steady-hands"])
    page = tablet.page
    page.keyboard.press("Shift")
    page.locator(f"{BUTTON}[data-due=true]").focus()
    expect(page.locator(BUTTON)).to_have_attribute("aria-disabled", "false")
    page.evaluate("window.now = 1e6; performance.now = () => window.now; 0")

    def hold(ms):
        page.keyboard.down("Enter")
        page.evaluate(f"window.now += {ms}")
        page.keyboard.up("Enter")

    hold(100)
    assert tablet.settle()["awaits"] == "player"
    saving(tablet, lambda: hold(350))
    assert [put["rush"] for put in puts(tablet)] == [0.75]


def test_a_hint_says_why_and_aims_at_the_move_that_the_table_advises(tablet, server):
    tablet.open_record(Staged().place("frog", 5, 95).roll("frog", "red").lines)
    hint = server.http.get(
        f"/api/rooms/{tablet.room_id}/hint", headers={"Authorization": f"Bearer {tablet.household}"}
    ).json()
    fingers = Fingers(tablet)
    fingers.tap(tablet.button("Give me a hint"))
    tablet.hear(hint["details"]["side"])
    glow = middle(tablet.page.locator(".pond-glow"))
    fingers.tap(pixel_of(tablet, "field-1"))
    fingers.tap(glow)
    press_button(tablet, fingers.tap)
    assert puts(tablet)[-1] == hint["event"]

"""Aiming, dragging, lowering and letting go."""

import pytest
from playwright.sync_api import expect

from splashbox.pond.disc import field_at
from tests.browser.pond.shore import (
    NO_WEBGL,
    SMALL,
    Fingers,
    click,
    expect_ghost,
    middle_of,
    move,
    pixel_of,
    puts,
    tap_twice,
)
from tests.pond.staging import Staged
from tests.samples import case
from tests.serving import wait_until

BUBBLE = ".pond-bubble"


@pytest.fixture
def tablet(open_device):
    return open_device(SMALL, script=NO_WEBGL, has_touch=True)


def only_put(device):
    [put] = wait_until(lambda: puts(device), "a put")
    return put


def field_of(put):
    return field_at(put["x"], put["y"])


def test_the_first_tap_only_shows_the_ghost_and_another_place_moves_it(tablet):
    tablet.open_record(Staged().roll("frog", "smiley").lines)
    tablet.page.touchscreen.tap(*pixel_of(tablet, "field-0"))
    expect_ghost(tablet)
    tablet.hear("Tap it again")
    tablet.page.touchscreen.tap(*pixel_of(tablet, "field-5"))
    expect(
        tablet.button("Put the frog on the blue bells, at 8 o’clock, halfway out")
    ).to_have_count(2)
    assert not puts(tablet)
    tablet.page.touchscreen.tap(*middle_of(tablet, BUBBLE))
    assert field_of(only_put(tablet)) == 5


def test_a_tap_on_a_leaning_disc_in_three_dimensions_lands_where_it_points(open_device):
    device = open_device(SMALL, has_touch=True)
    device.open_record(Staged().place("frog", 1, 90).roll("bee", "pink").lines)
    move(device, tap_twice, "field-7")
    put = puts(device)[-1]
    assert (put["x"], put["y"]) == pytest.approx((0, -75), abs=1.5)


def test_a_tap_on_the_wrong_flowers_is_refused_in_words(tablet):
    tablet.allow_errors("422")
    tablet.open_record(Staged().roll("bee", "red").lines)
    (x, y), (left, _) = pixel_of(tablet, "field-0"), middle_of(tablet, ".pond-board")
    tablet.page.touchscreen.tap(2 * left - x, y)
    tablet.hear("Not there. Put the bee on the bright flowers.")
    assert not puts(tablet)


def test_fault_7_a_second_finger_does_not_break_a_drag(tablet):
    tablet.open_record(Staged().roll("frog", "smiley").lines)
    fingers = Fingers(tablet)
    fingers.press(1, middle_of(tablet, BUBBLE))
    fingers.slide(1, pixel_of(tablet, "field-2"))
    fingers.press(2, pixel_of(tablet, "field-7"))
    fingers.slide(2, pixel_of(tablet, "field-8"))
    fingers.lift(2)
    fingers.slide(1, pixel_of(tablet, "field-4"))
    fingers.lift(1)
    assert field_of(only_put(tablet)) == 4


def test_fault_7_a_cancelled_drag_puts_nothing(tablet):
    tablet.open_record(Staged().roll("frog", "smiley").lines)
    fingers = Fingers(tablet)
    fingers.press(1, middle_of(tablet, BUBBLE))
    fingers.slide(1, pixel_of(tablet, "field-2"))
    expect_ghost(tablet)
    fingers.cancel()
    move(tablet, click, "field-7")
    assert field_of(only_put(tablet)) == 7


def test_fault_4_ten_quick_clicks_put_one_animal(tablet):
    tablet.open_record(Staged().roll("bee", "red").lines)
    move(
        tablet, lambda *_: tablet.page.mouse.click(*pixel_of(tablet, "field-0"), click_count=10), ""
    )
    assert len(puts(tablet)) == 1


def with_steady_hands(device):
    device.open_record(Staged().roll("bee", "red").lines, switches=["steady-hands"])


def test_with_steady_hands_holding_on_sets_the_animal_down_gently(tablet):
    with_steady_hands(tablet)
    fingers, pixel = Fingers(tablet), pixel_of(tablet, "field-1")
    tablet.page.touchscreen.tap(*pixel)
    tablet.hear("hold on until it is down")
    fingers.press(1, pixel)
    expect(tablet.page.locator(BUBBLE)).to_have_attribute("data-down", "true")
    assert not puts(tablet)
    fingers.lift(1)
    assert only_put(tablet)["rush"] == 0


def test_with_steady_hands_letting_go_early_is_the_rush(tablet):
    with_steady_hands(tablet)
    tablet.page.locator(".pond-cursor[aria-disabled=false]").focus()
    tablet.page.evaluate("window.now = 1000; performance.now = () => window.now; 0")
    tablet.page.keyboard.down("Enter")
    tablet.page.evaluate("window.now += 350")
    tablet.page.keyboard.up("Enter")
    assert only_put(tablet)["rush"] == 0.75


def test_a_screen_reader_lifts_an_animal_out_of_the_pond_and_puts_it_back(tablet):
    tablet.open_record(case("pond-lift-to-pond"))
    expect(tablet.caption).to_contain_text("out of the pond")
    description = tablet.page.get_by_role("region", name="The position")
    expect(description).to_contain_text("One frog is in the pond.")
    expect(description).to_contain_text("One bee is on the pink hearts, at 7 o’clock, halfway out.")

    def activate(device, choice):
        device.page.locator(f"[data-choice={choice}]").dispatch_event("click")

    move(tablet, activate, "frog-1")
    expect(tablet.caption).to_have_text("Put the frog on the white daisies.")
    move(tablet, activate, "field-9")
    assert field_of(puts(tablet)[-1]) == 9


def test_a_hint_glows_says_why_and_is_played_by_a_tap_on_it(tablet):
    game = Staged().place("frog", 5, 95).roll("frog", "red")
    tablet.open_record(game.lines)
    hint = tablet.server.http.get(
        f"/api/rooms/{tablet.room_id}/hint", headers={"Authorization": f"Bearer {tablet.household}"}
    ).json()
    tablet.button("Give me a hint").tap()
    expect(tablet.page.locator(".pond-glow")).to_be_visible()
    expect(tablet.page.locator(f".caption[data-line=pond-hint-{hint['code']}]")).to_be_visible()
    tablet.hear(hint["details"]["side"])
    move(tablet, lambda *_: tablet.page.touchscreen.tap(*middle_of(tablet, ".pond-glow")), "")
    assert puts(tablet)[-1] == hint["event"]

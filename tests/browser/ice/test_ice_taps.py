"""Tools, the weather step and misses on the ice, by touch."""

import re
import time

from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.ice import sea
from tests.browser.ice.sea import hacked, rolled
from tests.browser.table import PHONE_ON_ITS_SIDE, SIZES

HOLES = hacked("e4 c5", "h6")


def verbs(device):
    return {verb for verb, _ in sea.targets(device)}


def test_a_question_mark_offers_the_most_useful_tool_and_one_with_no_target_says_why(tablet):
    fingers = Fingers(tablet)
    tablet.open_record(rolled("any 2", "crystal 1", *HOLES))
    assert set(sea.targets(tablet)) == {("fish", "e4"), ("fish", "c5")}
    expect(tablet.button("Fish")).to_have_attribute("aria-pressed", "true")
    tablet.check_screen(SIZES[::-1])

    fingers.tap(tablet.button("Walk"))
    tablet.hear("Take a walk")
    assert verbs(tablet) == {"step"}
    fingers.tap(sea.hole(tablet, "e4"))
    tablet.settle()
    assert tablet.events()[-1] == {"do": "step", "hole": "e4"}
    assert verbs(tablet) == {"step"}

    tablet.open_record(rolled("any 2"))
    fingers.tap(tablet.button("Fish"))
    tablet.hear("There is no open hole to fish in here.")
    assert verbs(tablet) == {"hack"}


def test_a_near_miss_says_why_and_does_not_change_the_weather(tablet):
    fingers = Fingers(tablet)
    for record, hole, reason in [
        (rolled("move 2", "drop 1"), "h4", "That is too far away."),
        (rolled("fish 2", "crystal 1", *HOLES), "h6", "Your rod does not reach that far."),
        (rolled("hack 2", "crystal 1", *HOLES), "d4", "That is you!"),
    ]:
        room = tablet.open_record(record)
        fingers.tap(sea.hole(tablet, hole))
        tablet.hear(reason)
        assert tablet.settle()["version"] == room["version"]


def test_the_weather_opens_by_the_blue_die_or_the_end_button_and_the_white_die_goes_back(tablet):
    fingers, page = Fingers(tablet), tablet.page
    room = tablet.open_record(rolled("move 2", "drop 1"))
    for opener in (page.locator("[data-die=blue]"), tablet.button("End my turn")):
        fingers.tap(opener)
        expect(tablet.caption).to_have_text("It is raining! Tap a drop to melt its floe.")
        assert verbs(tablet) == {"thaw"}
        fingers.tap(page.locator("[data-die=white]"))
        sea.expect_mode(tablet, "step")
    assert tablet.settle()["version"] == room["version"]

    sea.play(tablet, {"do": "thaw", "floe": "G"}, fingers.tap)
    tablet.settle()
    sea.expect_mode(tablet, "step")
    fingers.tap(sea.hole(tablet, "e4"))
    tablet.hear("That floe has melted")
    expect(page.get_by_role("region", name="The position")).to_contain_text("floes: G.")


def test_the_weather_opens_after_the_last_pip_and_ignores_a_double_tap_or_an_early_finger(tablet):
    fingers = Fingers(tablet)
    tablet.open_record(rolled("hack 1", "crystal 0"))
    moment = time.time() + 1
    fingers.tap_at(sea.hole(tablet, "e4"), moment)
    tablet.hear("It is snowing!")
    fingers.tap_at(sea.hole(tablet, "e4"), moment + 0.4)
    assert set(sea.targets(tablet)) == {("freeze", "e4")}
    tablet.check_screen()
    assert tablet.events()[-1] == {"do": "hack", "hole": "e4"}

    tablet.open_record(rolled("hack 1", "drop 0"))
    impatient = fingers.down(sea.hole(tablet, "c3"))
    tablet.page.locator("[data-hole=e4]").press("Enter")
    tablet.hear("It is raining!")
    fingers.up(impatient)
    assert tablet.settle()["position"]["weather"] == "drop"


def test_drumming_on_the_dice_only_rolls_them_and_their_pips_outlast_a_reload(tablet):
    fingers, dice = Fingers(tablet), tablet.page.locator(".dice")
    tablet.open_record(rolled("move 2", "drop 1", white=["any 2"], blue=["drop 1"])[:-1])
    blue_die, moment = middle(dice.locator(".die").last), time.time() + 1
    for tap in range(6):
        fingers.tap_at(blue_die, moment + 0.35 * tap)
        tablet.settle()
    sea.expect_mode(tablet, "hack")

    tablet.page.reload()
    expect(dice.locator(".die-front > svg > circle")).to_have_count(3)
    expect(tablet.button("Blue die: change the weather")).to_be_visible()


def test_page_down_passes_over_emptied_holes(device):
    fished = [{"do": "fish", "hole": "e4"}, {"do": "catch", "small": 0, "big": 0}]
    device.open_record([*rolled("fish 3", "calm 0", *HOLES), *fished])
    device.page.locator("[data-hole=d4]").press("PageDown")
    expect(device.page.locator("[data-hole=c5]")).to_be_focused()


def test_a_far_walk_shows_its_footprints_until_the_finger_slides_off_or_the_turn_passes(tablet):
    fingers, footprints = Fingers(tablet), tablet.page.locator("[data-footprints]")
    room = tablet.open_record(rolled("move 4"))
    finger = fingers.down(sea.hole(tablet, "g4"))
    expect(footprints).to_have_attribute("data-footprints", "d4 e4 f4 g4")
    fingers.move(finger, sea.hole(tablet, "g5"))
    fingers.up(finger)
    expect(footprints).to_have_count(0)
    assert tablet.settle()["version"] == room["version"]

    fingers.tap(sea.hole(tablet, "g4"))
    position = tablet.settle()["position"]
    assert (position["figures"][0], position["pips"]) == ("g4", 1)

    tablet.open_record(rolled("move 3"))
    fingers.tap(sea.hole(tablet, "g4"))
    assert tablet.settle()["turn"] == 1
    expect(footprints).to_have_count(0)


def test_a_turn_with_only_emptied_holes_points_at_its_end_and_one_with_none_passes(tablet):
    fingers = Fingers(tablet)
    tablet.open_record(rolled("fish 2", "calm 0", *hacked("e4", "")))
    fingers.tap(sea.hole(tablet, "e4"))
    tablet.hear("Tap the green arrow.")
    fingers.tap(fingers.pointer())
    assert tablet.settle()["turn"] == 1

    tablet.open_record(rolled("fish 2", white=["fish 2"] * 18 + ["move 1", "hack 1"])[:-1])
    while "There is no open hole to fish in here. Next player!" not in tablet.spoken():
        if tablet.roll()["awaits"] == "player":
            tablet.end_turn()


def test_with_motion_the_fish_are_counted_aloud_as_the_rod_comes_up(open_device):
    device = open_device(PHONE_ON_ITS_SIDE, calm=False)
    device.open_record([*rolled("any 3", small_fish=200), {"do": "hack", "hole": "e4"}])
    sea.play(device, {"do": "fish", "hole": "e4"})
    expect(device.page.locator(".ice-close-up")).to_be_visible()
    position = device.settle()["position"]
    fish = position["small"][0] + position["big"][0]
    counted = [text for text in device.spoken() if re.fullmatch(r"(One|\d+)( fish)?", text)]
    assert counted[:2] == ["One fish", "2 fish"][:fish]

"""Ice Fishing from the first figure to the winner screen."""

import re
from string import ascii_uppercase

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.ice import sea
from tests.browser.moves import QUICK_RULES, next_event
from tests.browser.setting_up import start_game
from tests.browser.switches import pick, switches
from tests.browser.table import PHONE

SMALL = (740, 560)
SCANNED = "[data-spot], button[aria-pressed=false][aria-disabled=false]"


def take_turns(device, make, moves=1000):
    """Play as the easy bot would, by `make(event)`, to the end or for some moves."""
    room = device.wait_ready()
    for _ in range(moves):
        if room["over"]:
            break
        make(next_event(device, room) if room["legal"] else {"do": "roll"})
        before, room = room, device.wait_ready()
        assert room["version"] > before["version"]
    return room


def by_touch(device):
    fingers = Fingers(device)

    def make(event):
        if control := {"roll": ".dice", "end": ".control-end"}.get(event["do"]):
            fingers.tap(device.page.locator(control))
        else:
            sea.play(device, event, fingers.tap)

    return make


def by_keyboard(device):
    """Finds its way by the names that a screen reader would say."""
    page, keyboard = device.page, device.page.keyboard

    def reach(wanted, key):
        for _ in range(100):
            if wanted.and_(page.locator(":focus")).count():
                return
            keyboard.press(key)
        raise AssertionError(f"{key} never leads to {wanted}")

    def press(control):
        reach(control, "Tab")
        keyboard.press("Enter")

    def make(event):
        if control := {"roll": "Roll the dice", "end": "End my turn"}.get(event["do"]):
            return press(device.button(control))
        sea.open_mode(device, sea.mode_of(event["do"]), press)
        reach(page.locator("[data-hole]"), "Shift+Tab")
        place = f"^{event['hole']}," if "hole" in event else f"floe {event['floe']},"
        reach(page.get_by_role("button", name=re.compile(place)), "PageDown")
        return keyboard.press("Enter")

    return make


def by_switches(device):
    """Sees which groups hold the wanted target, and finds each by the scan's words."""
    page = device.page

    def pick_drawn(control):
        groups = control.locator("xpath=ancestor::*[@data-group or self::fieldset]").all()
        lit = [g for g in groups if g.locator(SCANNED).count() > 1]
        pick(device, *[f"^{each.get_attribute('aria-label')}$" for each in (*lit, control)])

    def make(event):
        if control := {"roll": "Roll the dice", "end": "End my turn"}.get(event["do"]):
            return pick(device, control)
        sea.open_mode(device, sea.mode_of(event["do"]), pick_drawn)
        place = event.get("hole") or event["floe"]
        return pick_drawn(page.locator(f"[data-spot][aria-label$=', {place}']"))

    return make


def test_a_newcomer_sets_up_a_game_and_plays_it_by_touch(open_device):
    device = open_device(SMALL, has_touch=True)
    device.visit("setup/ice?preset=little")
    room = start_game(device, first="Penguin")
    expect(device.caption).to_have_text("Penguin, pick a place to stand.")
    room = take_turns(device, by_touch(device))
    for seat in room["winners"]:
        expect(device.winner).to_contain_text(["Penguin", "Fox"][seat])
    assert {"start", "hack", "fish", "catch"} <= {event["do"] for event in device.events()}


@pytest.mark.both_transports
def test_the_beginners_game_is_played_by_touch_on_a_phone_against_a_bot(open_device):
    device = open_device(PHONE, has_touch=True, is_mobile=True)
    device.open_room(players=[{}, {"bot": "easy"}], preset="beginner", rules={"rounds": 4})
    expect(device.page.locator(".die")).to_have_count(1)
    take_turns(device, by_touch(device))
    expect(device.winner).to_be_visible()


def test_a_game_with_weather_is_played_by_keyboard_and_spoken_names_alone(device):
    board = ["AABBCC", "AABBCC", "DDEEFF", "DDEEFF"]
    rules = {"board": board, "blue": ["crystal 0", "drop 0"], "small_fish": 240, "rounds": 2}
    device.open_room(rules=QUICK_RULES | rules)
    assert take_turns(device, by_keyboard(device))["over"]
    assert set(sea.WEATHER) & {event["do"] for event in device.events()}
    expect(device.winner.locator(":focus")).to_have_count(1)


def test_a_game_with_weather_is_played_by_two_switches(open_device):
    device = open_device(PHONE, script=switches("two"))
    rules = {"blue": ["crystal 0", "drop 0"], "fish_to_end": 2000, "rounds": 2}
    device.open_room(players=[{}, {"bot": "easy"}], rules=QUICK_RULES | rules)
    make = by_switches(device)
    take_turns(device, make, moves=2)
    make({"do": "step", "hole": device.room()["legal"][0]["hole"]})
    assert take_turns(device, make)["over"]
    verbs = {event["do"] for event in device.events()}
    assert {"step", "hack", "fish"} <= verbs
    assert verbs & set(sea.WEATHER)
    expect(device.winner).to_be_visible()


def test_the_largest_sea_is_played_through_the_magnifier(open_device):
    device = open_device(PHONE, has_touch=True)
    device.open_room(rules=QUICK_RULES | {"board": [row * 26 for row in ascii_uppercase]})
    device.button("Make the holes bigger").click()
    size = device.page.locator("[data-hole=a1]").bounding_box()
    assert min(size["width"], size["height"]) >= 44
    make = by_touch(device)
    make({"do": "start", "hole": "z26"})
    room = take_turns(device, make, moves=4)
    assert room["position"]["figures"][0] == "z26"
    assert [event["do"] for event in device.events()[3:6]] == ["hack", "fish", "catch"]

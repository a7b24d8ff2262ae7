"""Ice Fishing from the first figure to the winner screen."""

from string import ascii_uppercase

from playwright.sync_api import expect

from tests.browser import home
from tests.browser.moves import QUICK_RULES, hole_of, make_a_move, next_event, play_out, tap, touch
from tests.browser.table import PHONE

SMALL = (740, 560)


def test_a_newcomer_sets_up_a_classic_game_and_plays_it_by_taps(open_device):
    device = open_device(SMALL, has_touch=True)
    device.visit()
    device.page.locator(".lid").first.tap()
    device.button("Just play").tap()
    room = home.finish_setup(device, first="Penguin")
    assert room["rules"]["fish_to_end"] == 15
    expect(device.caption).to_have_text("Penguin, pick a place to stand.")
    room = play_out(device, touch)
    for seat in room["winners"]:
        expect(device.winner).to_contain_text(["Penguin", "Fox"][seat])
    assert {"start", "hack", "fish", "catch"} <= {event["do"] for event in device.events()}


def test_the_beginners_game_is_played_by_touch_on_a_phone_against_a_bot(open_device):
    device = open_device(PHONE, has_touch=True, is_mobile=True)
    device.open_room(players=[{"name": "Ada"}, {"bot": "easy"}], preset="beginner")
    expect(device.page.locator(".die")).to_have_count(1)
    play_out(device, touch)


def test_a_game_is_played_by_keyboard_alone(device):
    keyboard = device.page.keyboard

    def focused(selector):
        return device.page.evaluate("(s) => document.activeElement.matches(s)", selector)

    def reach(selector, key):
        for _ in range(30):
            if focused(selector):
                return
            keyboard.press(key)
        raise AssertionError(f"{key} never leads to {selector}")

    room = device.open_room(rules=QUICK_RULES | {"blue": ["crystal 1", "drop 1"]})
    while not room["over"]:
        event = next_event(device, room) if room["legal"] else {"do": "roll"}
        if event["do"] in ("roll", "end"):
            reach(".dice" if event["do"] == "roll" else ".control-end", "Tab")
        else:
            hole = hole_of(room, event)
            reach("[data-hole]", "Tab")
            at = device.page.evaluate("document.activeElement.dataset.hole")
            across, down = ord(hole[0]) - ord(at[0]), int(hole[1:]) - int(at[1:])
            steps = {"Right": across, "Left": -across, "Down": down, "Up": -down}
            for key in [way for way, count in steps.items() for _ in range(count)]:
                keyboard.press(f"Arrow{key}")
            if focused("[data-can*=' ']"):
                keyboard.press("Enter")
                reach(f"[data-choice={event['do']}]", "ArrowRight")
        keyboard.press("Enter")
        before, room = room, device.wait_ready()
        assert room["version"] == before["version"] + 1
    expect(device.winner.locator(":focus")).to_have_count(1)


def test_the_tutorial_is_won_by_tapping_whatever_glows(open_device):
    device = open_device(SMALL, has_touch=True)
    device.visit()
    device.page.get_by_label("Learn Ice Fishing").tap()
    room, taps = home.arrive(device), 0
    while not (room := device.wait_ready())["over"]:
        glow = device.page.locator("[data-glow]")
        if room["awaits"] == "roll":
            device.roll()
        elif room["lesson"] == "end":
            device.end_turn()
        else:
            place = glow.get_attribute("data-glow")
            hole = hole_of(room, {"floe" if place.isupper() else "hole": place})
            device.page.locator(f"[data-hole={hole}]").tap()
            if " " in (device.page.locator(f"[data-hole={hole}]").get_attribute("data-can") or ""):
                device.page.locator(".ice-chooser .button-sun").tap()
        taps += 1
        assert taps < 25
    assert room["winners"] == [0]
    for lesson in ("Footprints mean walk", "The pick means hack", "The rod means fish", "A drop"):
        device.hear(lesson)
    device.button("Play a real game").tap()
    expect(device.page.get_by_role("heading", level=1)).to_have_text("Who is playing?")


def test_the_largest_sea_is_played_through_the_magnifier(open_device):
    device = open_device(PHONE, has_touch=True)
    device.open_room(rules=QUICK_RULES | {"board": [row * 26 for row in ascii_uppercase]})
    device.button("Make the holes bigger").tap()
    size = device.page.locator("[data-hole=a1]").bounding_box()
    assert min(size["width"], size["height"]) >= 44
    tap(device, "start", "z26")
    for _ in range(4):
        room = make_a_move(device)
    assert room["position"]["figures"][0] == "z26"
    assert [event["do"] for event in device.events()[3:6]] == ["hack", "fish", "catch"]

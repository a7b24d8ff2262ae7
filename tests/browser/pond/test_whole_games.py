"""Wobbly Pond from the first roll to the winner screen."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from splashbox.pond.material.disc import spots_on
from splashbox.pond.material.events import Put
from tests.browser.fingers import Fingers, middle
from tests.browser.pond.playing import (
    BUTTON,
    NO_WEBGL,
    ROUGH_WEBGL,
    SMALL,
    expect_view,
    move,
    picture,
    pixel_of,
    play_out,
    press_button,
    puts,
    saving,
)
from tests.browser.switches import pick, resting_on, switches
from tests.pond.staging import Staged
from tests.serving import wait_until

BRIEF = {"drops_to_end": 1, "stiffness": 0.04}


def test_a_game_is_played_by_taps_in_three_dimensions(open_device):
    device = open_device(SMALL, script=ROUGH_WEBGL, has_touch=True)
    device.open_room("pond", rules=BRIEF)
    expect_view(device, "solid")
    room = play_out(device, Fingers(device).tap)
    assert max(room["scores"]) == 1
    expect(device.winner).to_contain_text(room["players"][room["winners"][0]]["name"])
    device.hear("gets a water drop")
    assert {put["rush"] for put in puts(device)} == {0}


@pytest.mark.both_transports
def test_without_webgl_the_flat_view_plays_a_game_against_a_bot_and_loads_no_three_js(flat):
    flat.open_room("pond", players=[{"name": "Ada"}, {"name": "Bot", "bot": "easy"}], rules=BRIEF)
    expect_view(flat, "flat")
    play_out(flat)
    assert not [url for url in flat.requests if "painter" in url]


def test_a_game_is_played_by_keyboard_alone(flat):
    def keys():
        expect(flat.page.locator(f"{BUTTON}[aria-disabled=false]")).to_be_focused()
        for key in ("ArrowLeft", "ArrowUp", "ArrowUp", "Enter"):
            flat.page.keyboard.press(key)

    def roll():
        expect(flat.page.locator(".dice")).to_be_focused()
        flat.page.keyboard.press("Space")

    flat.open_room("pond", rules=BRIEF)
    while not flat.page.evaluate("document.activeElement.matches('.dice')"):
        flat.page.keyboard.press("Tab")
    play_out(flat, make_move=keys, roll=roll)
    first = puts(flat)[0]
    assert abs(complex(first["x"], first["y"])) == pytest.approx(104, abs=0.1)


def test_a_game_is_played_by_screen_reader(flat):
    def activate(name):
        flat.page.get_by_role("button", name=re.compile(name)).first.dispatch_event("click")

    def choose_and_confirm():
        activate("^Choose: ")
        expect(flat.page.locator(BUTTON)).to_be_focused()
        activate("^(Put|Lift) the ")

    flat.open_room("pond", rules=BRIEF, switches=["steady-hands"])
    dice = flat.page.locator(".dice")
    play_out(flat, make_move=choose_and_confirm, roll=lambda: dice.dispatch_event("click"))
    assert {put["rush"] for put in puts(flat)} == {0}


def test_a_game_is_played_by_two_switches(open_device):
    def first_choices():
        """Enter alone takes the first field, ring and spot, or the first animal."""
        version = device.room()["version"]
        while device.room()["version"] == version:
            resting = resting_on(device)
            device.page.keyboard.press("Enter")
            wait_until(lambda was=resting: resting_on(device) != was, "the scan to go on")

    device = open_device(SMALL, script=NO_WEBGL + switches("two"))
    device.open_room("pond", rules={"frogs": 1, "butterflies": 1, "bees": 1, "rounds": 2})
    assert play_out(device, make_move=first_choices, roll=lambda: pick(device, "dice"))["over"]
    assert puts(device)
    first = device.room_id
    pick(device, "^Play again$")
    device.page.wait_for_url(lambda url: first not in url)


def test_a_child_who_taps_beside_two_switches_is_shown_the_big_button(open_device):
    device = open_device(SMALL, script=NO_WEBGL + switches("two"))
    device.open_record(Staged().roll("bee", "pink").lines)
    device.wait_ready()
    device.page.mouse.click(*pixel_of(device, "field-7"))
    expect(device.caption).to_contain_text("button")
    expect(device.page.locator(f"{BUTTON} [data-pointer]")).to_have_count(1)


def test_two_switches_put_gently_and_follow_a_hint(open_device):
    device = open_device(SMALL, script=NO_WEBGL + switches("two"))
    game = Staged(frogs=1, butterflies=1, bees=1, stiffness=0.5, rounds=2)
    game.place("frog", 0).place("butterfly", 4).roll("bee", "pink")
    device.open_record(game.lines, switches=["steady-hands"])
    device.wait_ready()
    saving(device, lambda: pick(device, "pink hearts, at 6", "near the edge", "Spot 3"))
    assert puts(device)[-1] == Put(*spots_on(7)[2][2]).to_json()

    device.wait_ready()
    saving(device, lambda: pick(device, "dice"))
    device.wait_ready()
    assert resting_on(device) in {"frog", "butterfly", "bee"}
    pick(device, "hint")
    wait_until(lambda: resting_on(device).startswith("Lift the "), "the scan on the big button")
    saving(device, lambda: pick(device, "Lift"))
    expect(device.winner).to_be_visible()


def test_on_a_smiley_an_animal_travels_or_the_dragonfly_flies(flat):
    flat.open_record(Staged(variant="travel", **BRIEF).place("bee", 0).roll("frog", "smiley").lines)
    expect(flat.caption).to_contain_text("Who goes travelling?")
    flat.page.mouse.click(*pixel_of(flat, "bee-1"))
    route = middle(flat.page.locator(".pond-route path"))
    press_button(flat)
    (left, top), (right, bottom) = pixel_of(flat, "field-8"), pixel_of(flat, "field-9")
    assert dist(route, ((left + right) / 2, (top + bottom) / 2)) < 15
    expect(flat.caption).to_have_text("Put the bee on the white daisies.")
    room = move(flat, "field-8")
    assert [piece["field"] for piece in room["position"]["pieces"]] == [8]
    play_out(flat)

    flat.open_room("pond", rules={"variant": "dragonfly"})
    expect(flat.caption).to_have_text("Put the dragonfly on any flowers you like.")
    assert move(flat, "field-4")["awaits"] == "roll"

    flat.open_record(Staged(variant="dragonfly", **BRIEF).put(4, 55).roll("bee", "smiley").lines)
    expect(flat.caption).to_contain_text("The dragonfly wants to fly")
    move(flat, "dragonfly-1")
    expect(flat.page.locator(".pond-choice")).to_have_count(9)
    expect(flat.page.locator("[data-choice=field-4]")).to_have_count(0)
    play_out(flat)


def test_in_no_drops_the_first_empty_hand_wins(flat):
    rules = {"variant": "no-drops", "frogs": 1, "butterflies": 1, "bees": 1, "stiffness": 0.5}
    flat.open_room("pond", rules=rules)
    expect(picture(flat, "1 butterfly")).to_be_visible()
    room = play_out(flat)
    assert room["ending"] == "empty-hand"
    flat.hear(f"{room['players'][room['winners'][0]]['name']} finished with no animals!")
    flat.hear("Whoever has the fewest animals wins.")


@pytest.mark.both_transports
def test_the_last_of_twenty_five_pieces_is_put_and_the_clearing_begins(flat):
    game = Staged(variant="dragonfly", frogs=8, butterflies=8, bees=8, stiffness=0.5).put(0, 62)
    animals = ["frog"] * 8 + ["butterfly"] * 8 + ["bee"] * 7
    for number, animal in enumerate(animals[:16]):
        game.place(animal, *_ringed(number, 16, distance=102))
    for field, animal in enumerate(animals[16:], start=1):
        game.place(animal, field, 62)
    flat.open_record(game.roll("bee", "white").lines)
    assert len(move(flat, "field-9")["position"]["pieces"]) == 25
    flat.hear("Now we take them off again")

    flat.open_record(game.put(9, 62).roll("butterfly", "red").lines)
    expect(flat.page.locator(".pond-choice")).to_have_count(8)
    room = move(flat, "butterfly-5")
    assert "butterfly-5" not in [piece["name"] for piece in room["position"]["pieces"]]
    assert room["position"]["pile"] == {"frog": 0, "butterfly": 1, "bee": 0}


def _ringed(number, of, distance):
    """The field, distance and way across it of one of so many places in a ring."""
    field, across = divmod((number + 0.5) * 10 / of, 1)
    return int(field), distance, across

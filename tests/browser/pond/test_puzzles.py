"""A puzzle's goal and its miss, as the disc shows them."""

from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.pond.playing import move, press_button, reckless_choice, saving
from tests.browser.test_puzzle_table import open_puzzle


def test_the_duckling_stays_on_the_heavy_side_after_a_miss_and_gets_home_by_the_hint(flat):
    open_puzzle(flat, "pond-4")
    fingers, duckling = Fingers(flat), flat.page.locator(".pond-duckling")
    flat.hear("the duckling swims home")
    room = move(flat, reckless_choice(flat.wait_ready()), fingers.tap)
    flat.hear("This side is still too heavy.")
    expect(duckling).to_have_attribute("data-home", "false")
    rightward = middle(duckling)[0] - middle(flat.page.locator(".pond-board"))[0]
    assert rightward * room["position"]["tilt"][0] > 0

    saving(flat, lambda: fingers.tap(fingers.pointer()))
    flat.wait_ready()
    fingers.tap(flat.button("Give me a hint"))
    assert press_button(flat, fingers.tap)["puzzle"]["verdict"] == "solved"
    expect(duckling).to_have_attribute("data-home", "true")

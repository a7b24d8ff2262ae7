"""A player who cannot read, taps twice and up to 15 px off, and rests a thumb on the screen."""

from math import dist

from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.pond.playing import BUTTON, aim_of, on_screens, puts, saving
from tests.serving import wait_until


def follow_the_pointers(device, *, hints):
    """Play to the end, and check that each tap does what was pointed at. Gives each move's room."""
    page, fingers, rooms = device.page, Fingers(device, miss=15), []
    board = page.locator(".pond-board").bounding_box()

    def tap(pixel):
        with fingers.resting((board["x"] + 20, board["y"] + board["height"] - 20)):
            fingers.double_tap(pixel)

    def pointed_at(selector):
        page.locator(f"{selector} [data-pointer]").wait_for()
        return fingers.pointer()

    while not (room := device.wait_ready())["over"]:
        before = device.events()
        if room["awaits"] == "roll":
            saving(device, lambda: tap(pointed_at(".controls")))
            assert device.events()[len(before)]["do"] == "roll"
            continue
        expect(page.locator(".pond-board")).to_have_attribute("data-active", "true")
        if hints:
            tap(middle(device.button("Give me a hint")))
            target = middle(page.locator(".pond-glow"))
        else:
            tap(target := pointed_at(".pond-board"))
        aim = wait_until(lambda: aim_of(device), "an aim")
        shown = middle(page.locator(".pond-landing" if aim["do"] == "put" else ".pond-bubble"))
        assert dist(shown, target) < board["width"] / 30
        assert device.events() == before
        saving(device, lambda: tap(pointed_at(BUTTON)))
        assert device.events()[len(before)] == aim
        rooms.append(room)
    expect(device.winner).to_be_visible()
    return rooms


@on_screens("phone in 3D")
def test_the_tutorial_is_won_by_following_a_pointer_that_shows_the_high_side(
    open_device, size, script
):
    device = open_device(size, script=script, has_touch=True)
    device.open_tutorial("pond")
    rooms = follow_the_pointers(device, hints=False)
    assert device.room()["winners"] == [0]
    for lesson in ("This disc wobbles!", "red tulips", "Frogs are heavy", "bee off", "A smiley"):
        device.hear(lesson)
    (x, y), put = rooms[1]["position"]["tilt"], puts(device)[2]
    assert x * put["x"] + y * put["y"] < 0


@on_screens("flat tablet")
def test_a_game_is_finished_by_following_pointers_and_hints(open_device, size, script):
    device = open_device(size, script=script, has_touch=True)
    rules = {"variant": "travel", "frogs": 1, "butterflies": 1, "bees": 1, "rounds": 3}
    device.open_room("pond", players=[{"name": ""}, {"name": "", "bot": "easy"}], rules=rules)
    assert follow_the_pointers(device, hints=True)

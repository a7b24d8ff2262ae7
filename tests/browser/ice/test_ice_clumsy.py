"""A clumsy player who cannot read follows only the pointer, and asks for a hint without one."""

import math
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.ice import sea

MOST_TAPS = 300
LESSONS = ("Footprints mean", "The pick means", "The rod means", "Choose boots", "a drop")


def pointed_move(device, point):
    """The event that a tap at the pointer should make, or None if it is on no target."""
    for selector, verb in (("[data-awaits=roll]", "roll"), (".control-end [data-pointer]", "end")):
        if device.page.locator(selector).count():
            return {"do": verb}
    targets = sea.targets(device).items()
    return next((sea.event_at(*move) for move, at in targets if math.dist(at, point) < 1), None)


def follow_the_pointer(device, fingers, *, hints):
    """Play seat 0 to the end. Each tap must make the move that was pointed at, or none."""
    pointer = device.page.locator("[data-pointer]")
    gestures = cycle([fingers.tap, fingers.double_tap, fingers.tap])
    with fingers.resting((4, device.page.viewport_size["height"] - 4)):
        for _ in range(MOST_TAPS):
            if (room := device.wait_ready())["over"]:
                return room
            if hints and not pointer.count():
                next(gestures)(device.button("Give me a hint"))
            expect(pointer).to_have_count(1)
            point, saved = fingers.pointer(), len(device.events())
            move = pointed_move(device, point)
            next(gestures)(point)
            device.settle()
            check(device.events()[saved:], move)
    raise AssertionError("the game does not end")


def check(saved, move):
    """Only a walk's steps may come before the move, and only nature or the next player after it."""
    if not saved:
        return
    assert move
    while move["do"] == "step" and saved[1:] and saved[1]["do"] == "step":
        saved = saved[1:]
    assert move.items() <= saved[0].items()
    if move["do"] not in ("end", "start") and len(saved) > 1:
        assert saved[1]["do"] in ("catch", "end")


@pytest.mark.both_transports
def test_a_clumsy_player_wins_the_tutorial_by_following_the_pointer(tablet):
    fingers = Fingers(tablet, miss=15, seed=1)
    for _ in sea.at_each_size(tablet):
        tablet.open_tutorial("ice")
        assert follow_the_pointer(tablet, fingers, hints=False)["winners"] == [0]
        for lesson in LESSONS:
            tablet.hear(lesson)


def test_a_clumsy_player_finishes_a_game_with_weather_by_following_hints(tablet):
    fingers = Fingers(tablet, miss=15, seed=1)
    rules = {"white": ["any 2"], "blue": ["drop 1", "crystal 1"], "fish_to_end": 5, "rounds": 3}
    for _ in sea.at_each_size(tablet):
        tablet.open_room(players=[{}, {"bot": "easy"}], rules=rules)
        follow_the_pointer(tablet, fingers, hints=True)
        expect(tablet.winner).to_be_visible()

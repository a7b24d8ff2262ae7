"""Playing on the ice as a person would, and short games for tests that only need some game."""

from random import Random
from string import ascii_lowercase

from playwright.sync_api import expect

import splashbox

QUICK_RULES = {"white": ["any 2"], "blue": [], "small_fish": 1000, "fish_to_end": 30}
"""Every hole holds a dozen fish or so."""

AT_THE_DICE = [
    {"splashbox": 1, "game": "ice", "players": ["Ada", "Bo"], "rules": QUICK_RULES},
    {"do": "start", "hole": "b2"},
    {"do": "start", "hole": "h6"},
]
ROLLED = [*AT_THE_DICE, {"do": "roll", "white": "any 2"}]

HOST_AND_GUEST = ({"name": "Ada"}, {"name": "Bo", "remote": True})


def tap(device, verb, hole, press="click"):
    """Do something at a hole, without waiting for what comes of it."""
    target = device.page.locator(f"[data-hole={hole}]")
    several = " " in (target.get_attribute("data-can") or "")
    getattr(target, press)()
    if several:
        getattr(device.page.locator(f"[data-choice={verb}]"), press)()


def touch(device, verb, hole):
    tap(device, verb, hole, "tap")


def next_event(device, room):
    """What a child would do: fish a fresh hole, else hack, else walk toward whole ice."""
    record = device.server.http.get(f"/api/rooms/{room['id']}/record").content
    position = splashbox.parse_record(record).position
    return splashbox.make_bot("ice", "easy").choose(position, Random(room["version"])).to_json()


def hole_of(room, event):
    """The hole to tap for an event. For a floe, any of its holes will do."""
    if "hole" in event:
        return event["hole"]
    row, letters = next(r for r in enumerate(room["rules"]["board"], 1) if event["floe"] in r[1])
    return f"{ascii_lowercase[letters.index(event['floe'])]}{row}"


def make_a_move(device, act=tap):
    """Roll, end the turn, or `act` at a hole. Gives the room after it."""
    room = device.wait_ready()
    if room["over"]:
        return room
    if room["awaits"] == "roll":
        return device.roll()
    event = next_event(device, room)
    if event["do"] == "end":
        return device.end_turn()
    act(device, event["do"], hole_of(room, event))
    return device.settle()


def play_out(device, act=tap):
    """Play to the winner screen, and give the room."""
    while not (room := make_a_move(device, act))["over"]:
        pass
    expect(device.winner).to_be_visible()
    return room

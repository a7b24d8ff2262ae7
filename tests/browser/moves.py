"""Playing on the ice as a person would, and short games for tests that only need some game."""

from random import Random

import splashbox
from tests.browser.ice import sea

QUICK_RULES = {"white": ["any 2"], "blue": [], "small_fish": 1000, "fish_to_end": 30}
"""Every hole holds a dozen fish or so."""

AT_THE_DICE = [
    {"splashbox": 1, "game": "ice", "players": ["Ada", "Bo"], "rules": QUICK_RULES},
    {"do": "start", "hole": "b2"},
    {"do": "start", "hole": "h6"},
]
ROLLED = [*AT_THE_DICE, {"do": "roll", "white": "any 2"}]

HOST_AND_GUEST = ({"name": "Ada"}, {"name": "Bo", "remote": True})


def with_rules(record, **rules):
    header, *events = record
    return [header | {"rules": header["rules"] | rules}, *events]


def catch(fish):
    """Ada's turn, with one catch."""
    hole = [{"do": verb, "hole": "a1"} for verb in ("hack", "fish")]
    return [ROLLED[-1], *hole, {"do": "catch", "small": fish, "big": 0}]


def play_elsewhere(device, event):
    """The same household makes a move on another device."""
    move = {"version": device.room()["version"], "event": event}
    device.ask("play_event", move, id=device.room_id)


def tap(device, verb, hole):
    """Do something at a hole, without waiting for what comes of it."""
    sea.play(device, {"do": verb, "hole": hole})


def next_event(device, room):
    """What a child would do: fish a fresh hole, else hack, else walk toward whole ice."""
    record = device.ask("get_record", id=room["id"]).encode()
    position = splashbox.parse_record(record).position
    return splashbox.make_bot("ice", "easy").choose(position, Random(room["version"])).to_json()


def make_a_move(device):
    """Roll, end the turn, or act on the board. Gives the room after it."""
    room = device.wait_ready()
    if room["over"]:
        return room
    if room["awaits"] == "roll":
        return device.roll()
    event = next_event(device, room)
    if event["do"] == "end":
        return device.end_turn()
    sea.play(device, event)
    return device.settle()

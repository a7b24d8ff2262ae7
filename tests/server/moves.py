"""A few beginnings of games, and choosing moves from a room's JSON as a client does."""

import json

from splashbox.pond.material.events import AnyPut

ROLL = {"do": "roll"}
HOST_AND_GUEST = [{"name": "Ada"}, {"remote": True}]
STARTED = [
    {"splashbox": 1, "game": "ice", "players": ["Ada", "Bo"]},
    {"do": "start", "hole": "b2"},
    {"do": "start", "hole": "h6"},
]
ROLLED = [*STARTED, {"do": "roll", "white": "any 1", "blue": "calm 2"}]
"""Ada stands on b2 with three pips for anything."""
FROG_TO_PUT = [
    {"splashbox": 1, "game": "pond", "players": ["Ada", "Bo"]},
    {"do": "roll", "animal": "frog", "colour": "red"},
]


def record_of(record):
    """A record's text, given as that or as its lines' objects."""
    return record if isinstance(record, str) else "\n".join(map(json.dumps, record))


def spoken(move):
    """The event of a move such as "hack a1"."""
    verb, *hole = move.split()
    return {"do": verb} | ({"hole": hole[0]} if hole else {})


def any_move(room, rng):
    event = rng.choice(room["legal"] or [ROLL])
    return AnyPut(tuple(event["fields"])).at_random(rng).to_json() if "fields" in event else event

"""Choosing moves from a room's JSON, as a client does."""

from splashbox.pond.events import AnyPut

ROLL = {"do": "roll"}


def any_move(room, rng):
    event = rng.choice(room["legal"] or [ROLL])
    return AnyPut(tuple(event["fields"])).at_random(rng).to_json() if "fields" in event else event

"""A room as rows in the store, and back. This format is kept readable for ever."""

import json
import time
from collections.abc import Iterable
from itertools import zip_longest

from pydantic_core import to_json

from splashbox.core.events import Json
from splashbox.core.records import record_text
from splashbox.games import GAMES
from splashbox.table import wire
from splashbox.table.changes import KINDS, Again, Change, Play, Reseat, TakeBack, steps_from
from splashbox.table.seats import Seat
from splashbox.table.state import State, Terms
from splashbox.table.store.rows import Entry, Row
from splashbox.table.tokens import Receipt


def opening_row(state: State, play: Play, receipt: Receipt | None) -> Row:
    """Version 0: the terms, the seats, and the events that the room starts with."""
    terms = state.terms
    body = terms._asdict() | {
        "kind": "open",
        "game": terms.game.name,
        "rules": terms.rules.to_json(),
        "seats": [seat._asdict() for seat in state.seats],
    }
    return _row(state, body | _fields(play), receipt, None)


def change_row(state: State, change: Change, receipt: Receipt | None, *, frames: bool) -> Row:
    """The row of the change that led to `state`, with its frames if others are to show them."""
    films = [step.frames or b"" for step in change.steps] if isinstance(change, Play) else []
    lines = b"\n".join(films).decode() if frames and any(films) else None
    return _row(state, {"kind": KINDS[type(change)], **_fields(change)}, receipt, lines)


def _fields(change: Change) -> Json:
    match change:
        case Play(steps):
            return {"events": [step.event.to_json() for step in steps]}
        case TakeBack(keep):
            return {"keep": keep}
        case Reseat(number, seat):
            return {"number": number, "seat": seat._asdict()}
        case Again(room):
            return {"room": room}


def _row(state: State, body: Json, receipt: Receipt | None, frames: str | None) -> Row:
    if receipt:
        body["receipt"] = list(receipt)
    text, card = to_json(body).decode(), to_json(wire.card(state)).decode()
    due = state.goes_on_unwatched
    return Row(state.terms.id, state.version, time.time(), text, card, due, frames)


def read_opening(entry: Entry) -> tuple[State, Receipt | None]:
    """The room at version 0."""
    body = json.loads(entry.body)
    game = GAMES[body["game"]]
    terms = Terms(
        body["id"],
        game,
        game.rules(changes=body["rules"]),
        body["salt"],
        body["host"],
        body["household"],
        body["tutorial"],
        tuple(body["switches"]),
    )
    state = State.first(terms, tuple(Seat(**seat) for seat in body["seats"]))
    return state.played(_read_play(state, body, None).steps, 0), _read_receipt(body)


def read_change(state: State, entry: Entry) -> tuple[Change, Receipt | None]:
    """The change that follows `state`."""
    body = json.loads(entry.body)
    change: Change
    match body["kind"]:
        case "play":
            change = _read_play(state, body, entry.frames)
        case "undo":
            change = TakeBack(body["keep"])
        case "seats":
            change = Reseat(body["number"], Seat(**body["seat"]))
        case _:
            change = Again(body["room"])
    return change, _read_receipt(body)


def _read_play(state: State, body: Json, frames: str | None) -> Play:
    steps = steps_from(state.position, map(state.terms.game.read_event, body["events"]))
    if frames is None:
        return Play(tuple(steps))
    films = zip_longest(steps, frames.encode().split(b"\n"))
    return Play(tuple(step._replace(frames=film or None) for step, film in films))


def _read_receipt(body: Json) -> Receipt | None:
    return Receipt(*body["receipt"]) if "receipt" in body else None


def read_record(state: State, entries: Iterable[Entry]) -> str:
    """The record of the room at `state`. Undone events are not in it."""
    events: list[Json] = []
    for entry in entries:
        if entry.version <= state.version:
            body = json.loads(entry.body)
            events += body.get("events", ())
            del events[body.get("keep", len(events)) :]
    game, names = state.terms.game, [seat.name for seat in state.seats]
    return record_text(game, state.terms.rules, names, map(game.read_event, events))

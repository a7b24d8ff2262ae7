"""A room as rows in the store, and back. Every later release must be able to read these rows."""

import json
import time
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from splashbox.core.events import Event, Json
from splashbox.files.records import record_text
from splashbox.games import GAMES
from splashbox.table.cards import card_of
from splashbox.table.seats import Seat
from splashbox.table.state import Header, State
from splashbox.table.store import Entry, Row
from splashbox.table.tokens import Receipt
from splashbox.table.updates import (
    Again,
    HandOver,
    Play,
    Reseat,
    TakeBack,
    Update,
    transitions_from,
)

compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Contents(NamedTuple):
    """What a room's record is made of."""

    header: Header
    seats: tuple[Seat, ...]
    events: list[Event]

    def record(self) -> str:
        """The record's text."""
        names, looks = [seat.name for seat in self.seats], [seat.look for seat in self.seats]
        return record_text(self.header.game, self.header.rules, names, self.events, looks)


def opening_row(state: State, play: Play, receipt: Receipt | None) -> Row:
    """Version 0: the header, the seats, and the events that the room starts with."""
    header = state.header
    body = header._asdict() | _body(play)
    body["kind"], body["game"], body["rules"] = "open", header.game.name, header.rules.to_json()
    body["seats"] = [seat._asdict() for seat in state.seats]
    return _row(state, body, receipt, None)


def update_row(state: State, update: Update, receipt: Receipt | None, *, frames: bool) -> Row:
    """The row of the update that led to `state`, with its frames if others are to show them."""
    played = update.transitions if frames and isinstance(update, Play) else ()
    lines = [transition.frames or "" for transition in played]
    return _row(state, _body(update), receipt, "\n".join(lines) if any(lines) else None)


def _body(update: Update) -> Json:
    match update:
        case Play(transitions, imported):
            body: Json = {"kind": "play", "events": [each.event.to_json() for each in transitions]}
            return body | {"imported": True} if imported else body
        case TakeBack(keep):
            return {"kind": "undo", "keep": keep}
        case Reseat(number, seat):
            return {"kind": "seats", "number": number, "seat": seat._asdict()}
        case Again(room):
            return {"kind": "again", "room": room}
        case HandOver(household):
            return {"kind": "household", "household": household}


def _row(state: State, body: Json, receipt: Receipt | None, frames: str | None) -> Row:
    if receipt:
        body["receipt"] = receipt
    text, card, due = compact_json(body), compact_json(card_of(state)), state.goes_on_unwatched
    return Row(state.header.id, state.version, time.time(), text, card, due, frames)


def read_header(opening: Entry) -> Header:
    """The header in a room's first row."""
    return _header(json.loads(opening.body))


def read_opening(opening: Entry) -> tuple[State, Receipt | None]:
    """The room at version 0."""
    body = json.loads(opening.body)
    state = State.first(_header(body), tuple(Seat(**seat) for seat in body["seats"]))
    return state.played(_play(state, body, None), 0), _receipt(body)


def read_update(state: State, entry: Entry) -> tuple[Update, Receipt | None]:
    """The update that follows `state`."""
    body = json.loads(entry.body)
    update: Update
    match body["kind"]:
        case "play":
            update = _play(state, body, entry.frames)
        case "undo":
            update = TakeBack(body["keep"])
        case "seats":
            update = Reseat(body["number"], Seat(**body["seat"]))
        case "household":
            update = HandOver(body["household"])
        case _:
            update = Again(body["room"])
    return update, _receipt(body)


def read_contents(entries: Sequence[Entry]) -> Contents:
    """What a whole log comes to, without undone events. No event is played for this."""
    bodies = [json.loads(entry.body) for entry in entries]
    header, seats, events = _header(bodies[0]), bodies[0]["seats"], []
    for body in bodies:
        events += body.get("events", ())
        if body["kind"] == "undo":
            del events[body["keep"] :]
        elif body["kind"] == "seats":
            seats[body["number"]] = body["seat"]
    read = header.game.read_event
    return Contents(header, tuple(Seat(**seat) for seat in seats), list(map(read, events)))


def _header(body: Json) -> Header:
    game = GAMES[body["game"]]
    header = Header(**{field: body[field] for field in Header._fields if field in body})
    rules = game.rules(changes=body["rules"])
    return header._replace(game=game, rules=rules, switches=tuple(header.switches))


def _play(state: State, body: Json, frames: str | None) -> Play:
    played = transitions_from(state.position, map(state.header.game.read_event, body["events"]))
    if frames is not None:
        pairs = zip_longest(played, frames.split("\n"))
        played = (transition._replace(frames=line or None) for transition, line in pairs)
    return Play(tuple(played), body.get("imported", False))


def _receipt(body: Json) -> Receipt | None:
    return Receipt(*body["receipt"]) if "receipt" in body else None

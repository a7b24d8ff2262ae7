"""Writes a room's updates to the store and reads them back. Old entries must stay readable."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import NamedTuple, cast

from splashbox.core.events import Event, Json
from splashbox.core.position import ROLL, current_round
from splashbox.files.records import parse_record, record_text
from splashbox.games import GAMES
from splashbox.puzzles import puzzle_text, read_puzzle
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import wire
from splashbox.table.rooms.seats import Seat
from splashbox.table.rooms.state import (
    Again,
    HandOver,
    Play,
    Reseat,
    RoomState,
    Setup,
    TakeBack,
    Update,
    Wish,
    transitions_from,
)
from splashbox.table.shapes.rooms import Progress, RoomBasics, Status
from splashbox.table.store import Entry, Row, Store, Summary
from splashbox.table.tokens import Receipt

_compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_NOTES = Play._fields[1:]
"""What a `Play` may have beside its events."""


class Took(NamedTuple):
    """The time that went by before a move or an undo, and the turn that it counts for."""

    turn: int
    seconds: float


class Contents(NamedTuple):
    """What a room's record is made of."""

    setup: Setup
    seats: tuple[Seat, ...]
    events: list[Event]
    seconds: list[float]
    """How long each turn took. It is empty if the time of some earlier turn is unknown."""

    def record(self) -> str:
        """The record's text."""
        names, seats = [seat.name for seat in self.seats], [seat.recorded for seat in self.seats]
        return record_text(
            self.setup.game, self.setup.rules, names, self.events, seats, self.seconds
        )


def opening_row(state: RoomState, play: Play, receipt: Receipt | None) -> Row:
    """Version 0: the setup, the seats, and the events that the room starts with."""
    setup = state.setup
    body = setup._asdict() | _body(play)
    body["kind"], body["game"], body["rules"] = "open", setup.game.name, setup.rules.to_json()
    body["puzzle"] = setup.puzzle and puzzle_text(setup.puzzle)
    body["seats"] = [seat._asdict() for seat in state.seats]
    return _row(state, body, receipt, None)


def update_row(
    state: RoomState,
    update: Update,
    receipt: Receipt | None,
    *,
    frames: bool,
    took: Took | None = None,
) -> Row:
    """The row of the update that led to `state`, with its frames if others are to show them."""
    played = update.transitions if frames and isinstance(update, Play) else ()
    lines = [transition.frames or "" for transition in played]
    body = _body(update) | ({"took": took} if took else {})
    return _row(state, body, receipt, "\n".join(lines) if any(lines) else None)


def _body(update: Update) -> Json:
    match update:
        case Play(transitions):
            events = [each.event.to_json() for each in transitions]
            notes = {key: value for key in _NOTES if (value := getattr(update, key))}
            return {"kind": "play", "events": events, **notes}
        case Wish(round):
            return {"kind": "wish", "round": round}
        case TakeBack(keep):
            return {"kind": "undo", "keep": keep}
        case Reseat(number, seat):
            return {"kind": "seats", "number": number, "seat": seat._asdict()}
        case Again(room):
            return {"kind": "again", "room": room}
        case HandOver(household):
            return {"kind": "household", "household": household}


def _row(state: RoomState, body: Json, receipt: Receipt | None, frames: str | None) -> Row:
    if receipt:
        body["receipt"] = receipt
    text, summary = _compact_json(body), _compact_json(_summary_of(state))
    due = state.goes_on_unwatched
    return Row(state.setup.id, state.version, time.time(), text, summary, due, frames)


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Refuse a room whose entries are not as we wrote them, or no longer replay."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise TableRefusal("damaged-room") from error


@refusing_damage()
def read_setup(opening: Entry) -> Setup:
    """The setup in a room's first entry."""
    return _setup(json.loads(opening.body))


@refusing_damage()
def read_opening(opening: Entry) -> tuple[RoomState, Receipt | None]:
    """The room at version 0."""
    body = json.loads(opening.body)
    state = RoomState.first(_setup(body), tuple(Seat(**seat) for seat in body["seats"]))
    return state.played(_play(state, body, None), 0), _receipt(body)


def read_update(state: RoomState, entry: Entry) -> tuple[Update, Receipt | None]:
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
        case "wish":
            update = Wish(body["round"])
        case "household":
            update = HandOver(body["household"])
        case _:
            update = Again(body["room"])
    return update, _receipt(body)


@refusing_damage()
def read_contents(entries: Sequence[Entry]) -> Contents:
    """The seats and events of a whole log, without undone events. No event is replayed."""
    bodies = [json.loads(entry.body) for entry in entries]
    setup, seats, events = _setup(bodies[0]), bodies[0]["seats"], []
    seconds: dict[int, float] = {}
    for body in bodies:
        seconds |= dict(enumerate(body.get("seconds", ())))
        if "took" in body:
            turn, took = body["took"]
            seconds[turn] = round(seconds.get(turn, 0) + took, 2)
        events += body.get("events", ())
        for seat, count in zip(seats, body.get("stand_ins", ()), strict=False):
            seat["stand_ins"] = count
        if body["kind"] == "undo":
            del events[body["keep"] :]
        elif body["kind"] == "seats":
            seats[body["number"]] = body["seat"]
    read = list(map(setup.game.read_event, events))
    turns = sum(event.do == ROLL for event in read)
    is_known = all(turn in seconds for turn in range(turns - 1))
    timed = [seconds[turn] for turn in range(turns) if is_known and turn in seconds]
    return Contents(setup, tuple(Seat(**seat) for seat in seats), read, timed)


def _setup(body: Json) -> Setup:
    game = GAMES[body["game"]]
    setup = Setup(**{field: body[field] for field in Setup._fields if field in body})
    rules = game.rules(changes=body["rules"])
    puzzle = read_puzzle(parse_record(body["puzzle"])) if body.get("puzzle") else None
    return setup._replace(game=game, rules=rules, switches=tuple(setup.switches), puzzle=puzzle)


def _play(state: RoomState, body: Json, frames: str | None) -> Play:
    played = transitions_from(state.position, map(state.setup.game.read_event, body["events"]))
    if frames is not None:
        pairs = zip_longest(played, frames.split("\n"))
        played = (transition._replace(frames=line or None) for transition, line in pairs)
    return Play(tuple(played), **{key: body[key] for key in _NOTES if key in body})


def _receipt(body: Json) -> Receipt | None:
    return Receipt(*body["receipt"]) if "receipt" in body else None


class RoomSummary(RoomBasics, Status, Progress):
    """Saved with every update, so that listing rooms replays nothing. It is never sent whole."""

    imported_as: str | None
    guests: list[str | None] | None
    """The digest of each seat's token. None if the first release wrote the summary."""


class SavedSummary(RoomSummary):
    """A summary with the time at which it was saved."""

    changed_at: float


_NOT_IN_THE_FIRST_RELEASE: Json = {
    "together": False,
    "round": None,
    "last_round": None,
    "imported_as": None,
    "guests": None,
}
_NOT_IN_EARLIER_PLAYERS: Json = {"id": None, "device": None, "stand_ins": 0}


def _summary_of(state: RoomState) -> RoomSummary:
    """The summary of a room at one version."""
    position = state.position
    return {
        **wire.basics(state),
        **wire.status(position),
        "together": position.rules.together,
        "round": current_round(position),
        "last_round": position.last_round,
        "imported_as": state.setup.imported_as,
        "guests": [seat.token for seat in state.seats],
    }


def read_summary(summary: Summary) -> SavedSummary | None:
    """A stored summary, of any release. None if it is damaged."""
    try:
        values = _NOT_IN_THE_FIRST_RELEASE | json.loads(summary.text)
        values["players"] = [_NOT_IN_EARLIER_PLAYERS | player for player in values["players"]]
    except (ValueError, LookupError, TypeError):
        return None
    return cast("SavedSummary", values | {"changed_at": summary.saved_at})


async def household_summaries(store: Store, households: frozenset[str]) -> list[SavedSummary]:
    """The readable summaries of all these households' rooms, the latest played first."""
    stored = [summary for key in households for summary in await store.summaries(key)]
    return sorted(filter(None, map(read_summary, stored)), key=lambda each: -each["changed_at"])

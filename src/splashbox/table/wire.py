"""Rooms and refusals as the values that `shapes` declares. A transport turns them into JSON."""

import json
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, cast

from splashbox.core.game import Game
from splashbox.core.house_rules import HouseRules
from splashbox.core.position import Position, can_call_last_round, next_whole_round, summary
from splashbox.core.position import status as position_status
from splashbox.core.refusals import Refusal
from splashbox.table.history import Snapshot
from splashbox.table.seats import Seat
from splashbox.table.shapes.answers import Problem
from splashbox.table.shapes.rooms import (
    Change,
    ChangeKind,
    GameEvent,
    Heading,
    Moment,
    Player,
    Room,
    Status,
    Step,
)
from splashbox.table.state import State
from splashbox.table.updates import Again, HandOver, Play, Reseat, TakeBack, Transition

_KINDS: dict[type, ChangeKind] = {
    Play: "play",
    TakeBack: "undo",
    Reseat: "seats",
    HandOver: "seats",
    Again: "again",
}

_rules = lru_cache(maxsize=256)(HouseRules.to_json)


def problem(refusal: Refusal) -> Problem:
    """Why a request was refused."""
    in_file = {"line": refusal.line, "cause": refusal.reason} if refusal.line else {}
    return {"detail": str(refusal), "code": refusal.code, "details": refusal.details | in_file}


def player(seat: Seat) -> Player:
    """A seat without its secret."""
    return {
        "name": seat.name,
        "colour": seat.colour,
        "picture": seat.picture,
        "bot": seat.bot,
        "remote": seat.remote,
        "free": seat.free,
    }


def status(position: Position) -> Status:
    """The part of the summary that costs nothing to work out."""
    return cast("Status", position_status(position))


def heading(state: State) -> Heading:
    """Which room this is, and who plays in it."""
    header = state.header
    return {
        "id": header.id,
        "version": state.version,
        "game": header.game.name,
        "players": [player(seat) for seat in state.seats],
        "tutorial": header.tutorial,
        "switches": list(header.switches),
        "next": state.next,
    }


def moment(game: Game[Any], position: Position, *, tutorial: bool = False) -> Moment:
    """A position's summary, and all that the page draws of it."""
    described, outcome = cast("Moment", summary(position)), position.outcome
    described["ending"] = outcome.reason if outcome else None
    described["lesson"] = game.tutorial.lesson(position) if tutorial else None
    described["position"] = game.view.position(position)
    return described


def step(game: Game[Any], transition: Transition, after: Moment) -> Step:
    """An event, given the moment after it."""
    before, event, position, frames = transition
    return {
        "seat": before.turn,
        "event": cast("GameEvent", event.to_json()),
        "shown": game.view.shown(before, event, position),
        "frames": json.loads(frames) if frames else None,
        **after,
    }


def room(
    snapshot: Snapshot, changes: Sequence[Snapshot], connected: list[int], tokens: Collection[str]
) -> Room:
    """A room at one version with some changes that led there, for the holder of these tokens."""
    state = snapshot.state
    return {
        **heading(state),
        **_described(snapshot)[0],
        "rules": _rules(state.header.rules),
        "next_whole_round": next_whole_round(state.position),
        "can_call_last_round": can_call_last_round(state.position),
        "undo_seat": state.undo_seat,
        "connected": connected,
        "you": {"host": state.is_host(tokens), "seats": state.seats_of(tokens)},
        "changes": [change for each in changes if (change := _described(each)[1])],
    }


@lru_cache(maxsize=16)  # The mover and all the watchers ask for a new version at the same time.
def _described(snapshot: Snapshot) -> tuple[Moment, Change | None]:
    state, update = snapshot.state, snapshot.update
    game, tutorial = state.header.game, state.header.tutorial
    now = moment(game, state.position, tutorial=tutorial)
    if update is None:
        return now, None
    steps = []
    for transition in update.transitions if isinstance(update, Play) else ():
        is_last = transition.after is state.position
        after = now if is_last else moment(game, transition.after, tutorial=tutorial)
        steps.append(step(game, transition, after))
    return now, {"version": state.version, "kind": _KINDS[type(update)], "steps": steps}

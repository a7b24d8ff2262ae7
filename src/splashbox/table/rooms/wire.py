"""Describes rooms and refusals to clients, as the values that `shapes` declares."""

import json
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, cast

from splashbox.core.game import Game
from splashbox.core.house_rules import HouseRules
from splashbox.core.position import Position, summary
from splashbox.core.position import status as position_status
from splashbox.core.refusals import Refusal
from splashbox.puzzles import trail
from splashbox.table.rooms.seats import Seat
from splashbox.table.rooms.state import (
    Again,
    HandOver,
    Play,
    Reseat,
    RoomState,
    Setup,
    Snapshot,
    TakeBack,
    Transition,
    Wish,
)
from splashbox.table.shapes.answers import Refused
from splashbox.table.shapes.rooms import (
    Change,
    ChangeKind,
    GameEvent,
    Moment,
    Player,
    Room,
    RoomBasics,
    RoomPuzzle,
    Status,
    Step,
)

_KINDS: dict[type, ChangeKind] = {
    Play: "play",
    TakeBack: "undo",
    Reseat: "seats",
    HandOver: "seats",
    Again: "again",
    Wish: "wish",
}

_rules = lru_cache(maxsize=256)(HouseRules.to_json)


def refused(refusal: Refusal) -> Refused:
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
        "id": seat.id,
        "device": seat.device,
        "stand_ins": seat.stand_ins,
    }


def status(position: Position) -> Status:
    """The part of the summary that costs nothing to work out."""
    return cast("Status", position_status(position))


def basics(state: RoomState) -> RoomBasics:
    """Which room this is, and who plays in it."""
    setup = state.setup
    return {
        "id": setup.id,
        "version": state.version,
        "game": setup.game.name,
        "players": [player(seat) for seat in state.seats],
        "tutorial": setup.tutorial,
        "switches": list(setup.switches),
        "next": state.next,
    }


def moment(game: Game[Any], position: Position, setup: Setup | None = None) -> Moment:
    """A position's summary, and all that the page draws of it."""
    described, outcome = cast("Moment", summary(position)), position.outcome
    described["ending"] = outcome.reason if outcome else None
    described["lesson"] = game.tutorial.lesson(position) if setup and setup.tutorial else None
    described["position"] = game.view.position(position)
    if setup and (puzzle := setup.puzzle):
        described["position"] = game.puzzles.view(puzzle, position, described["position"])
        described["attempt"] = {
            "rolls": [cast("GameEvent", roll.to_json()) for roll in puzzle.rolls_to_come(position)],
            "progress": game.puzzles.progress(puzzle, position),
        }
    return described


def step(game: Game[Any], transition: Transition, after: Moment) -> Step:
    """An event together with the moment after it."""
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
    """A room and its latest changes, as the holder of these tokens sees them."""
    state = snapshot.state
    return {
        **basics(state),
        **_described(snapshot)[0],
        "rules": _rules(state.setup.rules),
        "can_wish_last_round": state.can_wish_last_round,
        "last_round_wish": state.last_round_wish,
        "puzzle": _puzzle(state),
        "undo_seat": state.undo_seat,
        "connected": connected,
        "you": {"host": state.is_host(tokens), "seats": state.seats_of(tokens)},
        "changes": [change for each in changes if (change := _described(each)[1])],
    }


def _puzzle(state: RoomState) -> RoomPuzzle | None:
    game, puzzle = state.setup.game, state.setup.puzzle
    if puzzle is None:
        return None
    stage = puzzle.stage or 1
    ids = [each.id for each in trail(game) if each.stage == stage]
    return {
        "id": puzzle.id,
        "child": state.seats[0].id,
        "stage": stage,
        "idea": game.puzzles.ideas[stage - 1],
        "goal": puzzle.goal,
        "fresh": puzzle.id not in ids,
        "opens_stage": puzzle.id == ids[0],
        "ends_stage": state.setup.ends_stage,
        "verdict": state.verdict,
    }


@lru_cache(maxsize=16)  # The mover and all the watchers ask for a new version at the same time.
def _described(snapshot: Snapshot) -> tuple[Moment, Change | None]:
    state, update = snapshot.state, snapshot.update
    game = state.setup.game
    now = moment(game, state.position, state.setup)
    if state.verdict:
        now["legal"] = []
    if update is None:
        return now, None
    steps = []
    for transition in update.transitions if isinstance(update, Play) else ():
        is_last = transition.after is state.position
        after = now if is_last else moment(game, transition.after, state.setup)
        steps.append(step(game, transition, after))
    return now, {"version": state.version, "kind": _KINDS[type(update)], "steps": steps}

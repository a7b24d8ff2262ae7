"""What players do in a room: move, undo, ask for a hint, and ask for the last round."""

import asyncio
from typing import cast

from splashbox.core.events import LAST_ROUND
from splashbox.core.position import PLAYER, next_whole_round
from splashbox.core.refusals import Refusal
from splashbox.table.operations.operation import operation
from splashbox.table.operations.puzzles import note_puzzle
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import jobs
from splashbox.table.rooms.referee import read_move, verb_of
from splashbox.table.rooms.state import RoomState, TakeBack, Update, Wish
from splashbox.table.runner import Priority, run_job
from splashbox.table.shapes.answers import Hint
from splashbox.table.shapes.requests import Move, Undo
from splashbox.table.shapes.rooms import GameEvent, Room
from splashbox.table.table import Table
from splashbox.table.tokens import Caller


@operation("POST", "/api/rooms/{id}/events")
async def play_event(table: Table, caller: Caller, *, id: str, body: Move) -> Room:
    """Play an event. The answer comes once it is saved, with all that followed by itself."""
    room, version, event = await table.room(id), body["version"], body["event"]

    async def decide(state: RoomState) -> Update:
        state.check_player(caller.tokens)
        verb = verb_of(event)
        if verb == LAST_ROUND.do:
            state.check_host(caller.tokens)
        state.check_version(version)
        if state.position.awaits and verb != LAST_ROUND.do:
            state.check_player(caller.tokens, state.position.turn)
        state.check_space(table.settings.max_room_events)
        play = await table.referee.play(state, read_move(state, verb, event))
        puzzle, household, child = state.setup.puzzle, state.setup.household, state.seats[0].id
        if play.verdict == "solved" and puzzle and household and child:
            # This is saved before the move, so a crash between the two loses no progress.
            await note_puzzle(table, household, child, puzzle, solved=True)
        return play

    snapshot = await room.change(decide, caller.receipt([version, event]))
    return room.describe_change(caller.tokens, snapshot)


@operation("POST", "/api/rooms/{id}/undo")
async def undo(table: Table, caller: Caller, *, id: str, body: Undo) -> Room:
    """Take back the last event of the seat `undo_seat`, and any automatic end after it."""
    room = await table.room(id)

    async def decide(state: RoomState) -> Update:
        state.check_player(caller.tokens)
        state.check_version(body["version"])
        if state.undo_seat is None:
            raise TableRefusal("nothing-to-undo")
        state.check_player(caller.tokens, state.undo_seat)
        state.check_space(table.settings.max_room_events)
        return TakeBack(state.undoable[-1].events)

    snapshot = await room.change(decide, caller.receipt(body["version"]))
    return room.describe_change(caller.tokens, snapshot)


@operation("GET", "/api/rooms/{id}/hint")
async def get_hint(table: Table, caller: Caller, *, id: str) -> Hint:
    """The champion's move for the awaited player. In a puzzle, it is a move toward the goal."""
    room = await table.current(id)
    state = room.state
    state.check_player(caller.tokens)
    if state.position.awaits != PLAYER or state.verdict:
        raise TableRefusal("no-hint")
    state.check_player(caller.tokens, state.position.turn)
    if room.hint is None:  # All who ask at one version share one search.
        if puzzle := state.setup.puzzle:  # It is quick, and must not wait for a fresh puzzle.
            search = run_job(table.runner, Priority.MOVE, jobs.puzzle_hint, puzzle, state.position)
        else:
            search = run_job(table.runner, Priority.HINT, jobs.hint, state.position)
        room.hint = asyncio.create_task(search)
    try:
        (event, code, details), sentence = await asyncio.shield(room.hint)
    except Refusal:
        room.hint = None
        raise
    return {
        "version": state.version,
        "event": cast("GameEvent", event.to_json()),
        "reason": sentence.format(**details),
        "code": code,
        "details": dict(details),
    }


@operation("POST", "/api/rooms/{id}/last-round")
async def wish_last_round(table: Table, caller: Caller, *, id: str) -> Room:
    """Ask for the next whole round to be the last. Asking twice changes nothing."""
    room = await table.current(id)

    async def decide(state: RoomState) -> Update | None:
        state.check_host(caller.tokens)
        if not state.can_wish_last_round:
            return None
        state.check_space(table.settings.max_room_events)
        return Wish(next_whole_round(state.position))

    return room.describe_change(caller.tokens, await room.change(decide, caller.receipt("wish")))


@operation("DELETE", "/api/rooms/{id}/last-round")
async def withdraw_last_round(table: Table, caller: Caller, *, id: str) -> Room:
    """Withdraw that wish, unless its round has begun."""
    room = await table.current(id)

    async def decide(state: RoomState) -> Update | None:
        state.check_host(caller.tokens)
        return Wish(None) if state.last_round_wish else None

    return room.describe_change(caller.tokens, await room.change(decide))

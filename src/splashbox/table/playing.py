"""What players do in a room: move, undo, and ask for a hint."""

import asyncio

from splashbox.core.events import Json
from splashbox.table import jobs
from splashbox.table.changes import Change, TakeBack
from splashbox.table.denials import Denied
from splashbox.table.referee import read_move, work_out
from splashbox.table.room import Room
from splashbox.table.state import State
from splashbox.table.table import Table
from splashbox.table.tokens import Caller
from splashbox.table.wire import Version


def check_space(table: Table, state: State) -> None:
    """Refuse to let a room grow past its limit."""
    if state.size >= table.settings.max_room_events:
        raise Denied("too-many-events", limit=table.settings.max_room_events)


async def move(table: Table, room: Room, caller: Caller, version: int, event: object) -> Version:
    """Play a client's event, or roll the dice for it."""

    async def decide(state: State) -> Change:
        state.check_player(caller.token)
        state.check_version(version)
        if state.position.awaits:
            state.check_player(caller.token, state.position.turn)
        check_space(table, state)
        return await table.referee.play(state, read_move(state, event))

    return await room.change(decide, caller.receipt([version, event]))


async def undo(table: Table, room: Room, caller: Caller, version: int) -> Version:
    """Take back the caller's last event, and any automatic end after it."""

    async def decide(state: State) -> Change:
        state.check_player(caller.token)
        state.check_version(version)
        if state.undo_seat is None:
            raise Denied("nothing-to-undo")
        state.check_player(caller.token, state.undo_seat)
        check_space(table, state)
        return TakeBack(state.undoable[-1].events)

    return await room.change(decide, caller.receipt(version))


async def hint(table: Table, room: Room, caller: Caller) -> Json:
    """The champion's move for the awaited player. Ten taps cost one search."""
    state = room.state
    state.check_player(caller.token)
    if state.position.awaits != "player":
        raise Denied("no-hint")
    state.check_player(caller.token, state.position.turn)
    if room.hint is None:
        room.hint = asyncio.create_task(work_out(table.thinkers, jobs.hint, state.position))
    try:
        event, code, details = await asyncio.shield(room.hint)
    except Denied:
        room.hint = None
        raise
    return {
        "version": state.version,
        "event": event.to_json(),
        "reason": state.terms.game.coach.reasons[code].format(**details),
        "code": code,
        "details": dict(details),
    }

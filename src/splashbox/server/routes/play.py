"""Moving, undoing and asking for a hint."""

from fastapi import APIRouter, Response
from pydantic_core import to_json

from splashbox.server.answers import answer, documented
from splashbox.server.bodies import StrictRoute
from splashbox.server.context import Asking, Changing
from splashbox.server.shapes import Move, Undo
from splashbox.table import playing
from splashbox.table.shapes import Hint, Room

router = APIRouter(route_class=StrictRoute, tags=["play"])


@router.post("/api/rooms/{id}/events", **documented(200, Room, 401, 404, 409))
async def play_event(id: str, body: Move, context: Changing) -> Response:
    """Play an event. The answer comes once it is saved, with all that followed by itself."""
    table, caller = context.table, context.caller
    room = await table.room(id)
    version = await playing.move(table, room, caller, body["version"], body["event"])
    return answer(room.describe_change(caller.token, version))


@router.post("/api/rooms/{id}/undo", **documented(200, Room, 401, 404, 409))
async def undo(id: str, body: Undo, context: Changing) -> Response:
    """Take back the last event of the seat `undo_seat`, and any automatic end after it."""
    table, caller = context.table, context.caller
    room = await table.room(id)
    version = await playing.undo(table, room, caller, body["version"])
    return answer(room.describe_change(caller.token, version))


@router.get("/api/rooms/{id}/hint", **documented(200, Hint, 401, 404, 409))
async def get_hint(id: str, context: Asking) -> Response:
    """The champion's move for the awaited player, whose token it needs."""
    room = await context.table.current(id)
    return answer(to_json(await playing.hint(context.table, room, context.caller)))

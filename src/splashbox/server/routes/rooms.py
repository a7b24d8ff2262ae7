"""Opening, listing, reading and deleting rooms."""

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from splashbox.server.answers import answer, documented, large_answer
from splashbox.server.bodies import RecordRoute, StrictRoute
from splashbox.server.context import Asking, Changing, Context
from splashbox.server.shapes import NewRoom, NewTutorial, OpenedRoom
from splashbox.table import opening, wire
from splashbox.table.shapes import ListedRoom, Room

router = APIRouter(route_class=StrictRoute, tags=["rooms"])


async def create_room(body: NewRoom, context: Changing) -> Response:
    """Open a room. With a household's key as the token, the room belongs to that household."""
    context.limits.rooms.spend(context.client)
    return await _open(context, await opening.plan_game(body, context.settings), body)


router.add_api_route(
    "/api/rooms",
    create_room,
    methods=["POST"],
    route_class_override=RecordRoute,
    **documented(201, OpenedRoom),
)


@router.post("/api/tutorials", **documented(201, OpenedRoom))
async def create_tutorial(body: NewTutorial, context: Changing) -> Response:
    """Open a room for a first game, with scripted dice and a teacher."""
    context.limits.rooms.spend(context.client)
    return await _open(context, opening.plan_tutorial(body, context.settings), body)


async def _open(context: Context, plan: opening.Plan, body: opening.Request) -> Response:
    room, token, invite = await opening.open_room(context.table, context.caller, plan, body)
    secrets = wire.members({"token": token, "invite": invite})
    return answer(b"%b,%b}" % (room.describe(room.state.terms.host)[:-1], secrets), 201)


@router.get("/api/rooms", **documented(200, list[ListedRoom]))
async def list_rooms(request: Request, context: Asking) -> Response:
    """The rooms of the caller's household, the latest played first."""
    household = context.caller.token
    cards = await context.table.store.cards(household) if household else []
    listed = (b'%b,"changed_at":%b}' % (card[:-1].encode(), to_json(at)) for card, at in cards)
    return await large_answer(request, wire.array(listed))


@router.get("/api/rooms/{id}", **documented(200, Room, 404))
async def get_room(id: str, context: Asking, since: int | None = None) -> Response:
    """The room, with the changes after version `since`."""
    room = await context.table.current(id)
    context.table.bots.wake(room, glanced=True)
    return answer(room.describe(context.caller.token, since))


@router.delete("/api/rooms/{id}", **documented(204, None, 401, 404))
async def delete_room(id: str, context: Asking) -> None:
    """Remove the room and its record. Only the host may."""
    await opening.delete_room(context.table, await context.table.current(id), context.caller)


@router.post("/api/rooms/{id}/again", **documented(200, Room, 401, 404, 409))
async def play_again(id: str, context: Changing) -> Response:
    """The room that follows this finished one. The next player starts, and every token holds."""
    finished = await context.table.current(id)
    if finished.state.next is None:
        context.limits.rooms.spend(context.client)
    room = await opening.play_again(context.table, finished, context.caller)
    return answer(room.describe(context.caller.token))

"""Inviting, joining, and the host's say over seats."""

from fastapi import APIRouter, Response

from splashbox.server.answers import answer, documented
from splashbox.server.bodies import StrictRoute
from splashbox.server.context import Changing
from splashbox.server.shapes import Admission, Invitation, Joining, Reseating, Seated, TypedCode
from splashbox.table import joining
from splashbox.table.shapes import Room

router = APIRouter(route_class=StrictRoute, tags=["guests"])


@router.post("/api/rooms/{id}/invites", **documented(201, Invitation, 401, 404))
async def create_invite(id: str, context: Changing) -> Invitation:
    """A new invite and short code. Only the host may ask; earlier ones still hold."""
    room = await context.table.current(id)
    invite, code = await joining.invite(context.table, room, context.caller)
    return Invitation(invite=invite, code=code, expires_in=context.settings.code_seconds)


@router.post("/api/codes", **documented(200, Admission, 404))
async def redeem_code(body: TypedCode, context: Changing) -> Admission:
    """The room and invite that a short code stands for. Wrong guesses are limited."""
    context.limits.guesses.spend(context.client)
    room, invite = await joining.redeem(context.table, context.caller, body["code"])
    context.limits.guesses.spend(context.client, -1)
    return Admission(room=room, invite=invite)


@router.post("/api/rooms/{id}/seats", **documented(201, Seated, 404, 409))
async def take_seat(id: str, body: Joining, context: Changing) -> Seated:
    """Take the first free remote seat."""
    looks = {key: value for key, value in body.items() if key != "invite" and value is not None}
    room = await context.table.room(id)
    seat, token = await joining.join(context.table, room, context.caller, body["invite"], looks)
    return Seated(seat=seat, token=token)


@router.post("/api/rooms/{id}/seats/{seat}", **documented(200, Room, 401, 404))
async def reseat(id: str, seat: int, body: Reseating, context: Changing) -> Response:
    """The host takes a seat over, or frees it and revokes older invites. Its old token is void."""
    table, caller = context.table, context.caller
    room = await table.room(id)
    version = await joining.reseat(table, room, caller, seat, remote=body["remote"])
    return answer(room.describe_change(caller.token, version))

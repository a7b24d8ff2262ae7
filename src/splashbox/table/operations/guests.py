"""Guests: invites, short codes, taking a seat, and the host's say over seats."""

import time
from itertools import count

from splashbox.core.values import fold, read_count
from splashbox.table.operations.operation import operation
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms.seats import read_seat
from splashbox.table.rooms.state import Reseat, RoomState, Update
from splashbox.table.shapes.answers import Admission, Invitation, Seated
from splashbox.table.shapes.requests import Joining, Reseating, SeatsDevice, TypedCode
from splashbox.table.shapes.rooms import Room
from splashbox.table.store import GuestStore, Invite
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, digest

CODE_DIGITS = 6
INVITE_SECONDS = 30 * 24 * 3600
"""How long an invite holds, apart from the one that a room is opened with."""


@operation("POST", "/api/rooms/{id}/invites", status=201)
async def create_invite(table: Table, caller: Caller, *, id: str) -> Invitation:
    """A new invite and short code. Only the host may ask; earlier ones still hold."""
    guests, state = table.guest_store(), (await table.current(id)).state
    state.check_host(caller.tokens)
    invite = await _new_invite(guests, state, caller, state.version)
    seconds = table.settings.code_seconds
    for attempt in count():
        number = int(digest(caller.secret(state.setup.salt, f"code {attempt}")), 16)
        code = f"{number % 10**CODE_DIGITS:0{CODE_DIGITS}}"
        typed = Invite(_code_digest(code), id, state.version, time.time() + seconds)
        if await guests.add_invite(typed):
            break
    return {"invite": invite, "code": code, "expires_in": seconds}


@operation("POST", "/api/codes")
async def redeem_code(table: Table, caller: Caller, *, body: TypedCode) -> Admission:
    """The room and invite that a short code stands for. Wrong guesses are limited."""
    guests = table.guest_store()
    if found := await guests.find_invite(_code_digest(body["code"])):
        state = (await table.current(found.room)).state
        if found.version >= state.invites_from:
            invite = await _new_invite(guests, state, caller, found.version)
            return {"room": found.room, "invite": invite}
    raise TableRefusal("wrong-code")


@operation("POST", "/api/rooms/{id}/seats", status=201)
async def take_seat(table: Table, caller: Caller, *, id: str, body: Joining) -> Seated:
    """Take a free remote seat."""
    guests, room = table.guest_store(), await table.room(id)
    wishes = {key: value for key, value in body.items() if key != "invite" and value is not None}
    token = caller.secret(room.state.setup.salt, "seat")

    async def decide(state: RoomState) -> Update:
        found = await guests.find_invite(invite_digest(body["invite"]))
        if not found or found.room != id or found.version < state.invites_from:
            raise TableRefusal("wrong-invite")
        state.check_space(table.settings.max_room_events)
        number = _free_seat(state, body.get("seat"))
        looks = {key: value for key, value in wishes.items() if key != "seat"}
        free = state.seats[number]
        if free.name and fold(body.get("name") or free.name) != fold(free.name):
            free = free._replace(id=None)  # It is not the person whom the host expected.
        taken = {**free._asdict(), **looks, "token": digest(token), "device": None}
        seat = read_seat(taken, table.settings)
        await guests.add_guest(digest(token), id)
        return Reseat(number, seat)

    snapshot = await room.change(decide, caller.receipt([body["invite"], wishes]))
    seats = snapshot.state.seats_of((digest(token),))
    if not seats:  # The request is a repeat, and the host has taken the seat away since.
        raise TableRefusal("wrong-invite")
    return {"seat": seats[0], "token": token}


@operation("POST", "/api/rooms/{id}/seats/{seat}")
async def reseat(table: Table, caller: Caller, *, id: str, seat: int, body: Reseating) -> Room:
    """The host takes a seat over, or frees it and revokes older invites. Its old token is void."""
    room = await table.room(id)

    async def decide(state: RoomState) -> Update:
        state.check_host(caller.tokens)
        state.check_space(table.settings.max_room_events)
        before = state.seats[_seat_number(state, seat)]
        after = before._replace(
            remote=body["remote"], bot=None, token=None, stand_ins=0, device=None
        )
        return Reseat(seat, after)

    snapshot = await room.change(decide, caller.receipt([seat, body["remote"]]))
    return room.describe_change(caller.tokens, snapshot)


@operation("POST", "/api/rooms/{id}/seats/{seat}/device")
async def claim_seat(
    table: Table, caller: Caller, *, id: str, seat: int, body: SeatsDevice
) -> Room:
    """Say which of the family's tablets plays a seat. The household's key keeps all its rights."""
    room = await table.current(id)

    async def decide(state: RoomState) -> Update | None:
        state.check_host(caller.tokens)
        before = state.seats[_seat_number(state, seat)]
        if before.bot or before.token:
            raise TableRefusal("seat-taken")
        state.check_space(table.settings.max_room_events)
        after = before._replace(device=body["device"], remote=False)
        return None if after == before else Reseat(seat, after)

    snapshot = await room.change(decide, caller.receipt([seat, body["device"]]))
    return room.describe_change(caller.tokens, snapshot)


def invite_digest(invite: str) -> str:
    """What is stored of an invite. The prefix keeps it apart from the short codes."""
    return digest(f"invite {invite}")


def _code_digest(code: str) -> str:
    return digest(f"code {''.join(code.split())}")


async def _new_invite(guests: GuestStore, state: RoomState, caller: Caller, version: int) -> str:
    secret = caller.secret(state.setup.salt, "invite")
    expires_at = time.time() + INVITE_SECONDS
    await guests.add_invite(Invite(invite_digest(secret), state.setup.id, version, expires_at))
    return secret


def _seat_number(state: RoomState, seat: int) -> int:
    return read_count(seat, "the seat", 0, len(state.seats) - 1)


def _free_seat(state: RoomState, wanted: int | None) -> int:
    free = [number for number, seat in enumerate(state.seats) if seat.free]
    if wanted is None and not free:
        raise TableRefusal("room-full")
    if wanted is not None and _seat_number(state, wanted) not in free:
        raise TableRefusal("seat-taken")
    return free[0] if wanted is None else wanted

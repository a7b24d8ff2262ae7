"""Guests: invites, short codes, taking a seat, and the host's say over seats."""

import time
from collections.abc import Mapping
from itertools import count
from typing import Any, NamedTuple

from splashbox.core.values import read_count
from splashbox.table.changes import Change, Reseat
from splashbox.table.denials import Denied
from splashbox.table.playing import check_space
from splashbox.table.room import Room
from splashbox.table.seats import read_seat
from splashbox.table.state import State
from splashbox.table.store.rows import Invite
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, digest
from splashbox.table.wire import Version

CODE_DIGITS = 6
INVITE_SECONDS = 30 * 24 * 3600
"""How long an invite holds, apart from the one that a room is opened with."""


class Invitation(NamedTuple):
    """A secret for a link, and one that a child can type."""

    invite: str
    code: str


def invite_digest(invite: str) -> str:
    """What is stored of an invite. No short code has the same."""
    return digest(f"invite {invite}")


def _code_digest(code: str) -> str:
    return digest(f"code {''.join(code.split())}")


async def invite(table: Table, room: Room, caller: Caller) -> Invitation:
    """A new invite and short code. Only their digests are kept, so old ones cannot be shown."""
    state = room.state
    state.check_host(caller.token)
    link = await _new_invite(table, state, caller, state.version)
    expires_at = time.time() + table.settings.code_seconds
    for attempt in count():
        number = int(digest(caller.secret(state.terms.salt, f"code {attempt}")), 16)
        code = f"{number % 10**CODE_DIGITS:0{CODE_DIGITS}}"
        if await table.store.add_invite(
            Invite(_code_digest(code), state.terms.id, state.version, expires_at)
        ):
            break
    return Invitation(link, code)


async def redeem(table: Table, caller: Caller, code: str) -> tuple[str, str]:
    """The room that a short code leads to, and an invite to it."""
    if found := await table.store.find_invite(_code_digest(code)):
        state = (await table.current(found.room)).state
        if found.version >= state.invites_from:
            return found.room, await _new_invite(table, state, caller, found.version)
    raise Denied("wrong-code")


async def _new_invite(table: Table, state: State, caller: Caller, version: int) -> str:
    secret = caller.secret(state.terms.salt, "invite")
    expires_at = time.time() + INVITE_SECONDS
    await table.store.add_invite(Invite(invite_digest(secret), state.terms.id, version, expires_at))
    return secret


async def join(
    table: Table, room: Room, caller: Caller, invite: str, looks: Mapping[str, Any]
) -> tuple[int, str]:
    """Give a guest the first free seat, with the name, colour and picture in `looks`."""
    token = caller.secret(room.state.terms.salt, "seat")

    async def decide(state: State) -> Change:
        found = await table.store.find_invite(invite_digest(invite))
        if not found or found.room != state.terms.id or found.version < state.invites_from:
            raise Denied("wrong-invite")
        check_space(table, state)
        for number, seat in enumerate(state.seats):
            if seat.free:
                taken = {**seat._asdict(), **looks, "token": digest(token)}
                return Reseat(number, read_seat(taken, table.settings))
        raise Denied("room-full")

    version = await room.change(decide, caller.receipt([invite, looks]))
    seats = version.state.seats_of(digest(token))
    if not seats:  # A repeat of long ago, whose seat the host has taken away since.
        raise Denied("wrong-invite")
    return seats[0], token


async def reseat(table: Table, room: Room, caller: Caller, number: int, *, remote: bool) -> Version:
    """Take a seat over, or free it for a guest. Either way its old token is revoked."""

    async def decide(state: State) -> Change:
        state.check_host(caller.token)
        check_space(table, state)
        seat = state.seats[read_count(number, "the seat", 0, len(state.seats) - 1)]
        return Reseat(number, seat._replace(remote=remote, bot=None, token=None))

    return await room.change(decide, caller.receipt([number, remote]))

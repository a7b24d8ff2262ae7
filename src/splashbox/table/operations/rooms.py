"""Reading and deleting a room, and going on to the next."""

import time
from contextlib import suppress

from splashbox.table.cards import household_cards
from splashbox.table.denials import Denied
from splashbox.table.operations.opening import first_row
from splashbox.table.operations.operation import Operation
from splashbox.table.room import LiveRoom
from splashbox.table.shapes.rooms import Room
from splashbox.table.state import State
from splashbox.table.store import Opening, Row
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, fresh
from splashbox.table.updates import Again, Update


@Operation
async def get_room(table: Table, caller: Caller, *, id: str, since: int | None = None) -> Room:
    """The room, with the changes after version `since`."""
    room = await table.current(id)
    await unlink_deleted_next(table, room)
    room.read_at = time.monotonic()
    table.bots.wake(room)
    return room.describe(caller.tokens, since)


@Operation
async def delete_room(table: Table, caller: Caller, *, id: str) -> None:
    """Remove the room and its record. Only the host may."""
    room = await table.current(id)
    room.state.check_host(caller.tokens)
    await table.store.delete(id)
    room.close()


@Operation
async def play_again(table: Table, caller: Caller, *, id: str) -> Room:
    """The room that follows this finished one. The next player starts, and every token holds.

    However many devices ask, and however often, there is one such room.
    """
    room = await table.current(id)
    room.state.check_player(caller.tokens)
    if room.state.position.awaits:
        raise Denied("not-over")
    while not (following := await _next_room(table, finished := room.state)):
        try:
            await _open_next(table, room, finished)
        except Denied as denial:
            if denial.code != "stale-version":
                raise
    return following.describe(caller.tokens)


async def unlink_deleted_next(table: Table, room: LiveRoom) -> None:
    """If the room that "play again" led to is gone, stop leading there."""
    seen = room.state

    async def decide(state: State) -> Update:
        state.check_version(seen.version)
        return Again(None)

    async def save(row: Row) -> None:  # With its old time, the room keeps its place in the list.
        cards = await household_cards(table.store, frozenset(filter(None, [seen.header.household])))
        times = (card["changed_at"] for card in cards if card["id"] == row.room)
        await table.store.append(row._replace(saved_at=next(times, row.saved_at)))

    with suppress(Denied):  # Someone else was first, or the next reader tries again.
        if seen.next and not await _next_room(table, seen):
            await room.change(decide, save=save)


async def _next_room(table: Table, state: State) -> LiveRoom | None:
    try:
        return await table.current(state.next) if state.next else None
    except Denied as denial:
        if denial.code != "no-room":
            raise
        return None


async def _open_next(table: Table, room: LiveRoom, finished: State) -> None:
    header, game = finished.header, finished.header.game
    game.check_installed()
    order = [*range(1, len(finished.seats)), 0]
    rules = game.rules(game.tutorial.leads_to) if header.tutorial else header.rules.reseated(order)
    header = header._replace(
        id=fresh(), salt=fresh(), rules=rules, tutorial=False, imported_as=None
    )
    seats = tuple(finished.seats[seat] for seat in order)
    guests = tuple(seat.token for seat in seats if seat.token)
    opening = Opening(await first_row(table, header, seats), header.household, guests=guests)

    async def decide(state: State) -> Update:
        state.check_version(finished.version)
        return Again(header.id)

    await room.change(decide, save=lambda row: table.store.open_room(opening, after=row))

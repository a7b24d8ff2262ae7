"""How rooms begin and end: a new game, a continued record, a tutorial, playing again, deleting."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from splashbox.core.events import Event
from splashbox.core.game import Game
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS, HouseRules
from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_list
from splashbox.files import parse_record
from splashbox.games import game_named
from splashbox.table import log
from splashbox.table.bots import STAND_IN
from splashbox.table.changes import Again, Change, Play, steps_from
from splashbox.table.denials import Denied
from splashbox.table.joining import invite_digest
from splashbox.table.room import Room
from splashbox.table.seats import Seat, read_seat
from splashbox.table.settings import TableSettings
from splashbox.table.state import State, Terms
from splashbox.table.store.rows import Conflict, Opening, Row
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, digest, fresh

Request = Mapping[str, Any]


class Plan(NamedTuple):
    """The game that a request asks for."""

    game: Game[Any]
    rules: HouseRules
    seats: tuple[Seat, ...]
    events: Sequence[Event] = ()
    tutorial: bool = False


class Opened(NamedTuple):
    """A new room, and the secrets that only its maker is told."""

    room: Room
    token: str
    invite: str


async def plan_game(request: Request, settings: TableSettings) -> Plan:
    """Read a request for a new game, or for a record to be continued."""
    if "record" not in request:
        for key in ("game", "players"):
            if key not in request:
                raise Unreadable(f'a new room needs the key "{key}", or else a "record"')
        game = game_named(request["game"])
        rules = game.rules(request.get("preset"), request.get("rules"))
        return Plan(game, rules, _read_seats(request["players"], settings))

    for key in ("game", "preset", "rules"):
        if request.get(key) is not None:
            raise Unreadable(f'a record brings its own game and rules, so leave out "{key}"')
    record = await asyncio.to_thread(parse_record, request["record"])
    if len(record.events) > settings.max_room_events:
        raise Denied("record-too-long", limit=settings.max_room_events)
    seats = len(record.players)
    players = request.get("players", [{}] * seats)
    read_list(players, "players", seats, seats)
    named = [{"name": name} | player for name, player in zip(record.players, players, strict=True)]
    return Plan(record.game, record.rules, _read_seats(named, settings), record.events)


def plan_tutorial(request: Request, settings: TableSettings) -> Plan:
    """Read a request for a first game."""
    game = game_named(request["game"])
    players = read_list(request.get("players", [{}, {}]), "players", 2, 2)
    learner, teacher = (seat._replace(remote=False) for seat in _read_seats(players, settings))
    seats = learner._replace(bot=None), teacher._replace(bot=STAND_IN)
    return Plan(game, game.rules(changes=game.tutorial.rules), seats, tutorial=True)


def _read_seats(players: Sequence[Any], settings: TableSettings) -> tuple[Seat, ...]:
    read_list(players, "players", FEWEST_PLAYERS, MOST_PLAYERS)
    return tuple(read_seat(player, settings) for player in players)


async def open_room(table: Table, caller: Caller, plan: Plan, request: Request) -> Opened:
    """Save a new room. It belongs to the household whose key the caller showed, if any."""
    receipt, salt = caller.receipt(request), fresh()
    token, invite = caller.secret(salt, "host"), caller.secret(salt, "invite")
    switches = tuple(request.get("switches", ()))
    terms = Terms(
        fresh(), plan.game, plan.rules, salt, digest(token), caller.token, plan.tutorial, switches
    )
    state, play = await _begin(table, terms, plan.seats, plan.events)
    row = log.opening_row(state, play, receipt)
    try:
        await table.store.open_room(
            Opening(row, terms.household, receipt and receipt.key, invite_digest(invite))
        )
    except Conflict:
        assert receipt, "only a repeated request can conflict"
        room = await table.current(await table.store.room_opened_by(receipt.key))
        room.version_made_by(receipt)  # Refuses a key that came with another body.
        salt = room.state.terms.salt
        return Opened(room, caller.secret(salt, "host"), caller.secret(salt, "invite"))
    return Opened(table.admit(Room(table.store, state, receipt)), token, invite)


async def _begin(
    table: Table, terms: Terms, seats: tuple[Seat, ...], events: Sequence[Event] = ()
) -> tuple[State, Play]:
    state = State.first(terms, seats)
    steps = await asyncio.to_thread(list, steps_from(state.position, events)) if events else []
    steps += await table.referee.follow_up(terms, steps[-1].after if steps else state.position)
    return state.played(tuple(steps), 0), Play(tuple(steps))


async def play_again(table: Table, room: Room, caller: Caller) -> Room:
    """The room that follows a finished one: the next player starts, and every token holds.

    However many devices ask, and however often, there is one such room.
    """
    finished = room.state
    finished.check_player(caller.token)
    if finished.position.awaits:
        raise Denied("not-over")
    if finished.next:
        try:
            return await table.current(finished.next)
        except Denied as denial:
            if denial.code != "no-room":
                raise
    terms = finished.terms._replace(id=fresh(), salt=fresh(), tutorial=False)
    if finished.terms.tutorial:
        terms = terms._replace(rules=terms.game.classic)
    state, play = await _begin(table, terms, (*finished.seats[1:], finished.seats[0]))
    opening = Opening(log.opening_row(state, play, None), terms.household)

    async def decide(now: State) -> Change:
        now.check_version(finished.version)
        return Again(terms.id)

    async def save(row: Row) -> None:
        await table.store.open_room(opening, after=row)

    try:
        await room.change(decide, save=save)
    except Denied as denial:
        if denial.code != "stale-version":
            raise
        return await play_again(table, room, caller)
    return await table.room(terms.id)


async def delete_room(table: Table, room: Room, caller: Caller) -> None:
    """Remove a room and its record for good."""
    room.state.check_host(caller.token)
    await table.store.delete(room.state.terms.id)
    room.close()

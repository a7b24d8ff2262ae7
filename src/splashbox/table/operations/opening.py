"""How rooms begin: a new game, a continued record, or a tutorial."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple

from splashbox.core.events import Event
from splashbox.core.game import Game
from splashbox.core.house_rules import HouseRules
from splashbox.core.parts.help import with_help
from splashbox.core.position import Position
from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_list
from splashbox.files.records import parse_record
from splashbox.games import GAMES, game_named
from splashbox.table.household import saved
from splashbox.table.operations.guests import invite_digest
from splashbox.table.operations.operation import operation
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import log
from splashbox.table.rooms.live import LiveRoom
from splashbox.table.rooms.seats import (
    STAND_IN,
    Seat,
    check_name,
    continued_seat,
    read_seats,
    recorded_seats,
)
from splashbox.table.rooms.state import Play, RoomState, Setup, transitions_from
from splashbox.table.runner import Priority, run_job
from splashbox.table.shapes.requests import NewPlayer, NewRoom, NewTutorial
from splashbox.table.shapes.rooms import OpenedRoom
from splashbox.table.store import Conflict, Entry, Opening, Row
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, Receipt, digest, fresh

_SHORT_RECORD = 32 * 2**10
"""Up to this many characters, reading a record takes less time than starting a worker."""


class ParsedRecord(NamedTuple):
    """A record that is known to replay, in a form that can leave a worker."""

    game: str
    rules: HouseRules
    seats: tuple[Seat, ...]
    events: list[Event]
    seconds: Sequence[float]


class _Plan(NamedTuple):
    game: Game[Any]
    rules: HouseRules
    seats: tuple[Seat, ...]
    events: Sequence[Event] = ()
    seconds: Sequence[float] = ()
    switches: Sequence[str] = ()
    tutorial: bool = False


@operation("POST", "/api/rooms", status=201)
async def create_room(table: Table, caller: Caller, *, body: NewRoom) -> OpenedRoom:
    """Open a room. With a household's key as the token, the room belongs to that household."""
    if "record" in body:
        plan = await _continuation(table, body)
    else:
        plan = await _new_game(table, caller, body)
    plan = plan._replace(switches=body.get("switches", ()))
    return await _open(table, caller, plan, caller.receipt(body))


@operation("POST", "/api/tutorials", status=201)
async def create_tutorial(table: Table, caller: Caller, *, body: NewTutorial) -> OpenedRoom:
    """Open a room for a first game, with scripted dice and a teacher."""
    game = game_named(body["game"])
    players = body.get("players", [NewPlayer(), NewPlayer()])
    read_list(players, "players", 2, 2)
    learner, teacher = (seat._replace(remote=False) for seat in read_seats(players, table.settings))
    seats = learner._replace(bot=None), teacher._replace(bot=STAND_IN, id=None, device=None)
    plan = _Plan(game, game.rules(changes=game.tutorial.rules), seats, tutorial=True)
    return await _open(table, caller, plan, caller.receipt(body))


async def first_row(
    table: Table,
    setup: Setup,
    seats: tuple[Seat, ...],
    events: Sequence[Event] = (),
    seconds: Sequence[float] = (),
    receipt: Receipt | None = None,
) -> Row:
    """The row that opens a room with these events."""
    state = RoomState.first(setup, seats)
    play = await played_on(table, setup, state.position, events)
    play = play._replace(imported=setup.imported_as is not None, seconds=seconds)
    return log.opening_row(state.played(play, 0), play, receipt)


async def played_on(
    table: Table, setup: Setup, position: Position, events: Sequence[Event]
) -> Play:
    """A record's events from a position on, and all that follows them by itself."""
    played = await asyncio.to_thread(list, transitions_from(position, events)) if events else []
    following = await table.referee.follow_up(setup, played[-1].after if played else position)
    return following._replace(transitions=(*played, *following.transitions))


async def helped(
    table: Table,
    household: str | None,
    game: Game[Any],
    rules: HouseRules,
    seats: Sequence[Seat],
    asked: Sequence[int | None],
) -> HouseRules:
    """The rules with each player's own help: what is `asked` for her, or else her household's."""
    people, _ = await saved.load(table.store, household if any(s.id for s in seats) else None)
    wanted: list[int | None] = []
    for seat, count in zip(seats, asked, strict=True):
        if count is None and (person := people.person(seat.id)):
            count = person.get("help", {}).get(game.name)
        wanted.append(0 if seat.bot and count else count)
    return with_help(game.help, rules, wanted)


def read_record(text: str, most_events: int) -> ParsedRecord:
    """A job: read a record that is to become a room."""
    record = parse_record(text)
    if len(record.events) > most_events:
        raise TableRefusal("record-too-long", limit=most_events)
    return ParsedRecord(
        record.game.name, record.rules, recorded_seats(record), record.events, record.seconds
    )


async def _new_game(table: Table, caller: Caller, body: NewRoom) -> _Plan:
    for key in ("game", "players"):
        if key not in body:
            raise Unreadable(f'a new room needs the key "{key}", or else a "record"')
    game = game_named(body["game"])
    rules = game.rules(body.get("preset"), body.get("rules"))
    seats = read_seats(body["players"], table.settings)
    asked = [player.get("help") for player in body["players"]]
    return _Plan(game, await helped(table, caller.token, game, rules, seats, asked), seats)


async def _continuation(table: Table, body: NewRoom) -> _Plan:
    for key in ("game", "preset", "rules"):
        if body.get(key) is not None:
            raise Unreadable(f'a record brings its own game and rules, so leave out "{key}"')
    arguments = body["record"], table.settings.max_room_events
    if len(body["record"]) <= _SHORT_RECORD:
        record = await asyncio.to_thread(read_record, *arguments)
    else:
        record = await run_job(table.runner, Priority.FILE, read_record, *arguments)
    if "players" in body:
        read_list(body["players"], "players", len(record.seats), len(record.seats))
        pairs = zip(record.seats, body["players"], strict=True)
        seats = tuple(continued_seat(seat, player, table.settings) for seat, player in pairs)
    else:
        seats = record.seats
        for seat in seats:
            check_name(seat.name, table.settings.max_name_length)
    return _Plan(GAMES[record.game], record.rules, seats, record.events, record.seconds)


async def _open(table: Table, caller: Caller, plan: _Plan, receipt: Receipt | None) -> OpenedRoom:
    plan.game.check_installed()
    salt = fresh()
    token, invite = caller.secret(salt, "host"), caller.secret(salt, "invite")
    setup = Setup(fresh(), plan.game, plan.rules, salt, digest(token), caller.token)
    setup = setup._replace(tutorial=plan.tutorial, switches=tuple(plan.switches))
    row = await first_row(table, setup, plan.seats, plan.events, plan.seconds, receipt)
    try:
        await table.store.open_room(
            Opening(row, setup.household, receipt and receipt.key, invite_digest(invite))
        )
    except Conflict:
        room = await _opened_before(table, receipt)
        salt = room.state.setup.salt
        token, invite = caller.secret(salt, "host"), caller.secret(salt, "invite")
    else:
        room = table.keep(await table.replayed([Entry(0, row.body, None)]))
    return {**room.describe((digest(token),)), "token": token, "invite": invite}


async def _opened_before(table: Table, receipt: Receipt | None) -> LiveRoom:
    room_id = receipt and await table.store.room_opened_by(receipt.key)
    if not room_id:  # It was deleted this very moment, so the next try opens one.
        raise TableRefusal("busy")
    room = await table.current(room_id)
    room.history.made_by(receipt)  # Refuses a key that came with another body.
    return room

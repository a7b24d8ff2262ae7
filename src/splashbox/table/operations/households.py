"""A household's games: listing them, moving them, and the help that they suggest."""

from collections.abc import Mapping, Sequence
from typing import Any

from splashbox.core.house_rules import by_seat
from splashbox.core.parts import help
from splashbox.core.values import fold
from splashbox.games import game_named
from splashbox.table.operations.operation import operation
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms import log, wire
from splashbox.table.rooms.log import SavedSummary, household_summaries, read_summary
from splashbox.table.rooms.seats import Seat, read_seats, seats_played
from splashbox.table.rooms.state import HandOver, RoomState, Update
from splashbox.table.shapes.answers import Household, Moved, SuggestedHelp
from splashbox.table.shapes.requests import OldHouseholds, PlannedGame
from splashbox.table.shapes.rooms import ListedRoom
from splashbox.table.store import Row
from splashbox.table.table import Table
from splashbox.table.tokens import Caller

_Identity = tuple[str | None, ...]


@operation("GET", "/api/rooms")
async def list_rooms(table: Table, caller: Caller) -> list[ListedRoom]:
    """The rooms of the caller's households and guests' tokens, the latest played first."""
    summaries = {
        summary["id"]: summary for summary in await household_summaries(table.store, caller.tokens)
    }
    hosted = set(summaries)
    if table.guests:
        for token in caller.tokens:
            visited = filter(None, map(read_summary, await table.guests.guest_summaries(token)))
            summaries |= {summary["id"]: summary for summary in visited}
    found = []
    for summary in sorted(summaries.values(), key=lambda summary: -summary["changed_at"]):
        host = summary["id"] in hosted
        seats = seats_played(await _seats_on(table, summary), caller.tokens, host=host)
        if host or seats:
            found.append({**summary, "you": {"host": host, "seats": seats}})
    return _listed(found)


@operation("GET", "/api/household")
async def check_household(table: Table, caller: Caller) -> Household:
    """Whether the caller's token is the key of a household here."""
    games = len(await table.store.summaries(caller.household()))
    return {"known": games > 0 or caller.token == table.settings.own_household, "games": games}


@operation("POST", "/api/household/rooms")
async def move_rooms(table: Table, caller: Caller, *, body: OldHouseholds) -> Moved:
    """Give the rooms of other households, whose keys the caller has, to the caller's."""
    household = caller.household()
    old = Caller.of(None, body["keys"]).tokens - {household}
    summaries = await household_summaries(table.store, old)
    return {"moved": sum([await _move(table, summary, old, household) for summary in summaries])}


def _listed(summaries: list[dict[str, Any]]) -> list[Any]:
    """The summaries without their secrets. A `next` that is not among them is dropped."""
    ids = {summary["id"] for summary in summaries}
    for summary in summaries:
        summary["next"] = summary["next"] if summary["next"] in ids else None
    return [{key: summary[key] for key in ListedRoom.__annotations__} for summary in summaries]


async def _seats_on(table: Table, summary: SavedSummary) -> list[Seat]:
    players, guests = summary["players"], summary["guests"]
    if guests is None and any(player["remote"] for player in players):
        return list((await table.room(summary["id"])).state.seats)  # An old summary does not say.
    return [
        Seat(bot=player["bot"], remote=player["remote"], token=guests[seat] if guests else None)
        for seat, player in enumerate(players)
    ]


async def _move(table: Table, summary: SavedSummary, old: frozenset[str], household: str) -> bool:
    async def decide(state: RoomState) -> Update:
        state.check_host(old)
        return HandOver(household)

    async def save(row: Row) -> None:  # With its old time, the room keeps its place in the list.
        await table.store.move(row._replace(saved_at=summary["changed_at"]), household)

    try:
        await (await table.room(summary["id"])).change(decide, save=save)
    except TableRefusal as refusal:
        if refusal.code not in ("no-room", "not-host", "damaged-room"):
            raise
        return False
    return True


@operation("POST", "/api/help")
async def suggest_help(table: Table, caller: Caller, *, body: PlannedGame) -> SuggestedHelp:
    """The help that evens these players, if their last three games were lopsided."""
    game = game_named(body["game"])
    rules = game.rules(body.get("preset"), body.get("rules"))
    seats = read_seats(body["players"], table.settings)
    players = [_identity(wire.player(seat)) for seat in seats]
    past: list[help.PastGame] = []
    for summary in await household_summaries(table.store, caller.tokens):
        is_contest = summary["over"] and not summary["together"] and not summary["tutorial"]
        if is_contest and summary["game"] == game.name and (order := _seats_then(summary, players)):
            past.insert(0, await _past_game(table, summary, order))
        if len(past) == help.LOPSIDED_GAMES:
            break
    counts = help.suggest_help(game.help, rules, past)
    return {"counts": None if counts is None else list(counts)}


def _identity(player: Mapping[str, Any]) -> _Identity:
    return fold(player["name"]), player["colour"], player["picture"], player["bot"]


def _seats_then(summary: SavedSummary, players: Sequence[_Identity]) -> list[int] | None:
    """Each player's seat in an earlier game. None if others played, or two look alike."""
    then = [_identity(player) for player in summary["players"]]
    if set(then) != set(players) or not len(then) == len(players) == len(set(players)):
        return None
    return [then.index(player) for player in players]


async def _past_game(table: Table, summary: SavedSummary, seats: Sequence[int]) -> help.PastGame:
    setup = log.read_setup((await table.entries(summary["id"]))[0])
    given = by_seat(getattr(setup.rules, setup.game.help.rule), len(seats))
    return help.PastGame(
        winners=tuple(player for player, seat in enumerate(seats) if seat in summary["winners"]),
        scores=tuple(summary["scores"][seat] for seat in seats),
        help=tuple(given[seat] for seat in seats),
    )

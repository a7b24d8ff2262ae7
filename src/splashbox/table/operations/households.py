"""A household: its games, its people and rule sets, and handing all of it to another."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from splashbox.table.household import contents, saved
from splashbox.table.household.contents import Contents
from splashbox.table.operations.operation import operation
from splashbox.table.operations.puzzles import delete_puzzle_rooms
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms.log import SavedSummary, household_summaries, read_summary
from splashbox.table.rooms.seats import Seat, seats_played
from splashbox.table.rooms.state import HandOver, RoomState, Update
from splashbox.table.shapes.answers import KnownHousehold, Moved
from splashbox.table.shapes.households import Household, HouseholdEdits, News
from splashbox.table.shapes.requests import OldHouseholds
from splashbox.table.shapes.rooms import ListedRoom
from splashbox.table.store import Row
from splashbox.table.table import Table
from splashbox.table.tokens import Caller, digest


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
async def check_household(table: Table, caller: Caller) -> KnownHousehold:
    """Whether the caller's token is the key of a household here."""
    household = caller.household()
    games = len(await table.store.summaries(household))
    held, version = await saved.load(table.store, household)
    known = games > 0 or version > 0 or household == table.settings.own_household
    return {"known": known, "games": games, "contents": contents.count_worth_keeping(held)}


@operation("GET", "/api/household/contents")
async def get_household(table: Table, caller: Caller) -> Household:
    """The household's people and rule sets."""
    return contents.describe(*await saved.load(table.store, caller.household()))


@operation("POST", "/api/household/contents")
async def edit_household(table: Table, caller: Caller, *, body: HouseholdEdits) -> Household:
    """Add, change, merge or remove people and rule sets. A repeat changes nothing more."""
    household, longest_name = caller.household(), table.settings.max_name_length
    return await change_household(
        table, household, lambda before: contents.edited(before, body, longest_name)
    )


@operation("GET", "/api/household/news")
async def get_news(table: Table, caller: Caller) -> News:
    """Tells a home screen cheaply whether to ask for its rooms or its household again."""
    household = caller.household()
    running = table.imports.get(household)
    if running and running.lock.locked():  # Or else each poll would list the growing shelf anew.
        stamp = "importing"
    else:
        stamp = await table.store.stamp(caller.tokens)
    found = await table.store.read_household(household)
    return {"rooms": digest(stamp), "household": found.version if found else 0}


@operation("POST", "/api/household/rooms")
async def move_rooms(table: Table, caller: Caller, *, body: OldHouseholds) -> Moved:
    """Give the caller's household the rooms, people and rules of others whose keys they have."""
    household = caller.household()
    old = Caller.of(None, body["keys"]).tokens - {household}
    for other in old:
        await _move_contents(table, other, household)
    summaries = await household_summaries(table.store, old)
    return {"moved": sum([await _move(table, summary, old, household) for summary in summaries])}


async def change_household(
    table: Table, household: str, decide: Callable[[Contents], Contents]
) -> Household:
    """Save a change, and delete the puzzle rooms of those whom it removes or merges into others."""
    before, after, version = await saved.change(table.store, household, decide)
    described = contents.describe(after, version)
    staying = {person["id"] for person in described["people"]}
    for id, person in before.people.items():
        if before.person(id) is person and id not in staying:
            await delete_puzzle_rooms(table, household, id)
    return described


def _listed(summaries: list[dict[str, Any]]) -> list[Any]:
    """The summaries without their secrets. A `next` that is not among them is dropped."""
    ids = {summary["id"] for summary in summaries}
    for summary in summaries:
        summary["next"] = summary["next"] if summary["next"] in ids else None
    return [{key: summary[key] for key in ListedRoom.__annotations__} for summary in summaries]


async def _seats_on(table: Table, summary: SavedSummary) -> list[Seat]:
    players, guests = summary["players"], summary["guests"]
    if guests is None and any(player["remote"] for player in players):
        with suppress(TableRefusal):  # An old summary names no guests, and a damaged room has none.
            return list((await table.room(summary["id"])).state.seats)
    return [
        Seat(bot=player["bot"], remote=player["remote"], token=guests[seat] if guests else None)
        for seat, player in enumerate(players)
    ]


async def _move_contents(table: Table, old: str, household: str) -> None:
    """Merge one household's people and rules into another. An edit made meanwhile stays behind."""
    theirs, _ = await saved.load(table.store, old)
    await change_household(table, household, lambda ours: contents.merge(ours, theirs))
    await change_household(table, old, lambda now: Contents() if now == theirs else now)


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

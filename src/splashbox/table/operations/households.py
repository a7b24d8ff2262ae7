"""Which games are whose: listing them by keys, and moving them to another household."""

from typing import Any

from splashbox.table.cards import SavedCard, household_cards, read_card
from splashbox.table.denials import Denied
from splashbox.table.operations.operation import Operation
from splashbox.table.seats import Seat, seats_played
from splashbox.table.shapes.answers import Household, Moved
from splashbox.table.shapes.requests import OldHouseholds
from splashbox.table.shapes.rooms import FoundRoom, ListedRoom
from splashbox.table.state import State
from splashbox.table.store import Row
from splashbox.table.table import Table
from splashbox.table.tokens import Caller
from splashbox.table.updates import HandOver, Update


@Operation
async def list_rooms(table: Table, caller: Caller) -> list[ListedRoom]:
    """The rooms of the caller's household, the latest played first."""
    cards = await household_cards(table.store, caller.tokens)
    return _listed(ListedRoom, [dict(card) for card in cards])


@Operation
async def find_rooms(table: Table, caller: Caller) -> list[FoundRoom]:
    """The rooms of the caller's households and guests' tokens, the latest played first."""
    cards = {card["id"]: card for card in await household_cards(table.store, caller.tokens)}
    hosted = set(cards)
    if table.guests:
        for token in caller.tokens:
            visited = map(read_card, await table.guests.guest_cards(token))
            cards |= {card["id"]: card for card in visited}
    found = []
    for card in sorted(cards.values(), key=lambda card: -card["changed_at"]):
        host = card["id"] in hosted
        seats = seats_played(await _seats_on(table, card), caller.tokens, host=host)
        if host or seats:
            found.append({**card, "you": {"host": host, "seats": seats}})
    return _listed(FoundRoom, found)


@Operation
async def check_household(table: Table, caller: Caller) -> Household:
    """Whether the caller's token is the key of a household here."""
    games = len(await table.store.cards(caller.household()))
    return {"known": games > 0 or caller.token == table.settings.own_household, "games": games}


@Operation
async def move_rooms(table: Table, caller: Caller, *, body: OldHouseholds) -> Moved:
    """Give the rooms of other households, whose keys the caller has, to the caller's."""
    household = caller.household()
    old = Caller.of(None, body["keys"]).tokens - {household}
    cards = await household_cards(table.store, old)
    return {"moved": sum([await _move(table, card, old, household) for card in cards])}


def _listed(shape: Any, cards: list[dict[str, Any]]) -> list[Any]:
    """The cards with just the keys of a shape. A `next` that is not among them is dropped."""
    ids = {card["id"] for card in cards}
    for card in cards:
        card["next"] = card["next"] if card["next"] in ids else None
    return [{key: card[key] for key in card if key in shape.__required_keys__} for card in cards]


async def _seats_on(table: Table, card: SavedCard) -> list[Seat]:
    players, guests = card["players"], card["guests"]
    if guests is None and any(player["remote"] for player in players):
        return list((await table.room(card["id"])).state.seats)  # An old card does not say.
    return [
        Seat(bot=player["bot"], remote=player["remote"], token=guests[seat] if guests else None)
        for seat, player in enumerate(players)
    ]


async def _move(table: Table, card: SavedCard, old: frozenset[str], household: str) -> bool:
    async def decide(state: State) -> Update:
        state.check_host(old)
        return HandOver(household)

    async def save(row: Row) -> None:  # With its old time, the room keeps its place in the list.
        await table.store.move(row._replace(saved_at=card["changed_at"]), household)

    try:
        await (await table.room(card["id"])).change(decide, save=save)
    except Denied as denial:
        if denial.code not in ("no-room", "not-host"):  # Deleted or moved meanwhile.
            raise
        return False
    return True

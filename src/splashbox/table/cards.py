"""A card: what a room's latest row says of it, so that listing rooms replays nothing."""

import json
from typing import cast

from splashbox.core.position import current_round
from splashbox.table import wire
from splashbox.table.shapes.rooms import Heading, Progress, Status
from splashbox.table.state import State
from splashbox.table.store import Card, Store


class RoomCard(Heading, Status, Progress):
    """It holds the digests of secrets, so it is never sent as it is."""

    imported_as: str | None
    guests: list[str | None] | None
    """The digest of each seat's token. None if the first release wrote the card."""


class SavedCard(RoomCard):
    """A card as it comes out of the store."""

    changed_at: float


_NOT_IN_THE_FIRST_RELEASE = {
    "together": False,
    "round": None,
    "last_round": None,
    "imported_as": None,
    "guests": None,
}


def card_of(state: State) -> RoomCard:
    """The card of a room at one version."""
    position = state.position
    return {
        **wire.heading(state),
        **wire.status(position),
        "together": position.rules.together,
        "round": current_round(position),
        "last_round": position.last_round,
        "imported_as": state.header.imported_as,
        "guests": [seat.token for seat in state.seats],
    }


def read_card(card: Card) -> SavedCard:
    """A stored card, of any release."""
    values = _NOT_IN_THE_FIRST_RELEASE | json.loads(card.text) | {"changed_at": card.saved_at}
    return cast("SavedCard", values)


async def household_cards(store: Store, households: frozenset[str]) -> list[SavedCard]:
    """The cards of all these households' rooms, the latest played first."""
    cards = [read_card(card) for key in households for card in await store.cards(key)]
    return sorted(cards, key=lambda card: -card["changed_at"])

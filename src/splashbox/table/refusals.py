"""Every way in which the table says no, apart from a game's own rules."""

from functools import partial
from typing import Any, Literal

from splashbox.core.refusals import Refusal

TableRefusalCode = Literal[
    "no-token",
    "not-your-seat",
    "not-host",
    "wrong-invite",
    "foreign-origin",
    "foreign-host",
    "foreign-address",
    "no-room",
    "no-person",
    "wrong-code",
    "not-found",
    "wrong-method",
    "stale-version",
    "room-full",
    "seat-taken",
    "household-full",
    "not-over",
    "no-hint",
    "too-large",
    "name-too-long",
    "record-too-long",
    "shelf-too-large",
    "unreadable",
    "nothing-to-undo",
    "natures-event",
    "key-reused",
    "damaged-room",
    "too-many-requests",
    "too-many-rooms",
    "too-many-sockets",
    "too-many-guesses",
    "too-many-events",
    "store-unavailable",
    "busy",
    "store-full",
]

TABLE_REFUSALS: dict[TableRefusalCode, tuple[int, str]] = {
    "no-token": (401, "this needs a token, sent as Authorization: Bearer"),
    "not-your-seat": (403, "this token does not play that seat"),
    "not-host": (403, "only the room's host may do this"),
    "wrong-invite": (403, "this invite is not, or no longer, one to this room"),
    "foreign-origin": (403, "a page from another origin may not use this server"),
    "foreign-host": (403, "this server does not answer to the name {host}; see --allow-host"),
    "foreign-address": (403, "this is answered only {where}"),
    "no-room": (404, "there is no such room"),
    "no-person": (404, "there is no such person in this household"),
    "wrong-code": (404, "this code is wrong, or too old"),
    "not-found": (404, "there is nothing at this address"),
    "wrong-method": (405, "this address takes only {allowed}"),
    "stale-version": (409, "the version is not the current one, which is {version}"),
    "room-full": (409, "the room is full: no seat is free"),
    "seat-taken": (409, "that seat is not free"),
    "household-full": (409, "a household keeps at most {limit:,} people, and as many rule sets"),
    "not-over": (409, "the game is not over yet"),
    "no-hint": (409, "there is a hint only while a player is choosing"),
    "too-large": (413, "the request is larger than {limit:,} bytes"),
    "name-too-long": (413, "a name may have at most {limit} characters"),
    "record-too-long": (413, "a room holds at most {limit:,} events, and this record has more"),
    "shelf-too-large": (413, "one file holds at most {games:,} games and {megabytes} MiB"),
    "unreadable": (422, "the request cannot be read"),
    "nothing-to-undo": (422, "there is nothing to undo"),
    "natures-event": (422, "only the server decides a {verb}"),
    "key-reused": (422, "this Idempotency-Key was used for another request"),
    "damaged-room": (422, "the saved game is damaged, and can only be deleted"),
    "too-many-requests": (429, "too many requests from this address; wait a moment"),
    "too-many-rooms": (429, "too many new rooms from this address; wait a while"),
    "too-many-sockets": (429, "too many sockets are open from this address"),
    "too-many-guesses": (429, "too many wrong codes from this address; wait a moment"),
    "too-many-events": (429, "the room has reached its limit of {limit:,} events"),
    "store-unavailable": (503, "games cannot be read or saved just now: {cause}"),
    "store-full": (507, "there is no space left for saving games"),
    "busy": (503, "the server could not work this out just now; try again"),
}
"""The HTTP status and the English sentence of each stable code."""


class TableRefusal(Refusal):
    """A request that is not granted."""

    def __init__(self, code: TableRefusalCode, **details: object) -> None:
        self.status, sentence = TABLE_REFUSALS[code]
        super().__init__(sentence.format(**details), code, details)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), (), self.__dict__  # type: ignore[arg-type]

    @property
    def temporary(self) -> bool:
        """Whether the same request may succeed a moment later."""
        return self.code in ("store-unavailable", "busy")


def status_of(refusal: Refusal) -> int:
    """The HTTP status. Whatever cannot be read, or is against a game's rules, is 422."""
    return refusal.status if isinstance(refusal, TableRefusal) else 422

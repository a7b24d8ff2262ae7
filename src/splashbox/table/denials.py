"""Every way in which the table says no, apart from a game's own rules."""

from functools import partial
from typing import Any, Literal

from splashbox.core.refusals import Refusal

DenialCode = Literal[
    "no-token",
    "not-your-seat",
    "not-host",
    "wrong-invite",
    "foreign-origin",
    "foreign-host",
    "no-room",
    "wrong-code",
    "not-found",
    "wrong-method",
    "stale-version",
    "room-full",
    "seat-taken",
    "not-over",
    "no-hint",
    "too-large",
    "name-too-long",
    "record-too-long",
    "unreadable",
    "nothing-to-undo",
    "natures-event",
    "key-reused",
    "too-many-requests",
    "too-many-rooms",
    "too-many-sockets",
    "too-many-guesses",
    "too-many-events",
    "store-unavailable",
    "store-full",
    "busy",
]

DENIALS: dict[DenialCode, str] = {
    "no-token": "this needs a token, sent as Authorization: Bearer",
    "not-your-seat": "this token does not play that seat",
    "not-host": "only the room's host may do this",
    "wrong-invite": "this invite is not, or no longer, one to this room",
    "foreign-origin": "a page from another origin may not use this server",
    "foreign-host": "this server does not answer to the name {host}; see --allow-host",
    "no-room": "there is no such room",
    "wrong-code": "this code is wrong, or too old",
    "not-found": "there is nothing at this address",
    "wrong-method": "this address takes only {allowed}",
    "stale-version": "the version is not the current one, which is {version}",
    "room-full": "the room is full: no seat is free",
    "seat-taken": "that seat is not free",
    "not-over": "the game is not over yet",
    "no-hint": "there is a hint only while a player is choosing",
    "too-large": "the request is larger than {limit:,} bytes",
    "name-too-long": "a name may have at most {limit} characters",
    "record-too-long": "a room holds at most {limit:,} events, and this record has more",
    "unreadable": "the request cannot be read",
    "nothing-to-undo": "there is nothing to undo",
    "natures-event": "only the server decides a {verb}",
    "key-reused": "this Idempotency-Key was used for another request",
    "too-many-requests": "too many requests from this address; wait a moment",
    "too-many-rooms": "too many new rooms from this address; wait a while",
    "too-many-sockets": "too many sockets are open from this address",
    "too-many-guesses": "too many wrong codes from this address; wait a moment",
    "too-many-events": "the room has reached its limit of {limit:,} events",
    "store-unavailable": "games cannot be read or saved just now: {cause}",
    "store-full": "there is no space left for saving games",
    "busy": "the server could not work this out just now; try again",
}
"""The English sentence of each stable code."""


class Denied(Refusal):
    """A request that is not granted."""

    def __init__(self, code: DenialCode, **details: object) -> None:
        super().__init__(DENIALS[code].format(**details), code, details)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), (), self.__dict__  # type: ignore[arg-type]

    @property
    def temporary(self) -> bool:
        """Whether the same request may succeed a moment later."""
        return self.code in ("store-unavailable", "busy")

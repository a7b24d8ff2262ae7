"""The HTTP status of each refusal."""

from splashbox.core.refusals import Refusal
from splashbox.table.denials import DenialCode, Denied

_CODES: dict[int, tuple[DenialCode, ...]] = {
    401: ("no-token",),
    403: ("not-your-seat", "not-host", "wrong-invite", "foreign-origin", "foreign-host"),
    404: ("no-room", "wrong-code", "not-found"),
    405: ("wrong-method",),
    409: ("stale-version", "room-full", "seat-taken", "not-over", "no-hint"),
    413: ("too-large", "name-too-long", "record-too-long"),
    422: ("unreadable", "nothing-to-undo", "natures-event", "key-reused"),
    429: (
        "too-many-requests",
        "too-many-rooms",
        "too-many-sockets",
        "too-many-guesses",
        "too-many-events",
    ),
    503: ("store-unavailable", "busy"),
    507: ("store-full",),
}
STATUSES: dict[str, int] = {code: status for status, codes in _CODES.items() for code in codes}


def status_of(refusal: Refusal) -> int:
    """Whatever cannot be read, or is against a game's rules, is 422."""
    return STATUSES[refusal.code] if isinstance(refusal, Denied) else 422

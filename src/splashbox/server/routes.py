"""The address of each of the table's operations."""

import json
from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple

from splashbox.table.operations import OPERATIONS, Operation
from splashbox.table.table import Table
from splashbox.table.tokens import Caller


class Route(NamedTuple):
    """How one operation is reached over HTTP."""

    method: str
    path: str
    name: str
    status: int = 200
    refusals: tuple[int, ...] = ()
    """The statuses of refusals beyond those that any route may give."""
    repeatable: bool = False
    """Whether it heeds `Idempotency-Key`."""
    private: bool = False
    """Whether it is for our own page alone, and so may change."""
    compressed: bool = False
    body_limit: Literal["message", "rules", "record", "shelf"] = "message"
    allowance: Literal["rooms", "guesses"] | None = None
    cost: Callable[[Any], int] = lambda _: 1
    """How much of the allowance an answer uses. A refusal uses 1."""
    is_free: Callable[[Table, Any], Awaitable[bool]] | None = None
    """Given a request's arguments, whether it needs none of the allowance."""
    file_name: Callable[[str], str] | None = None
    """For a download, the name under which its text is saved."""

    @property
    def operation(self) -> Operation[Any]:
        """What it leads to."""
        return OPERATIONS[self.name]


def _change(path: str, name: str, status: int, *refusals: int, **more: Any) -> Route:
    return Route("POST", path, name, status, refusals, repeatable=True, **more)


async def _has_next(table: Table, arguments: Any) -> bool:
    """Following the others into a room that exists opens none."""
    return bool((await OPERATIONS["get_room"](table, Caller(), **arguments))["next"])


def _record_name(record: str) -> str:
    game = json.loads(record.partition("\n")[0])["game"]
    return f"splashbox-{game}.jsonl"


_ROOM = "/api/rooms/{id}"

ROUTES = (
    _change(f"{_ROOM}/events", "play_event", 200, 401, 404, 409),  # The busiest must stand first.
    _change(f"{_ROOM}/undo", "undo", 200, 401, 404, 409),
    Route("GET", f"{_ROOM}/hint", "get_hint", 200, (401, 404, 409)),
    # Rooms.
    _change("/api/rooms", "create_room", 201, allowance="rooms", body_limit="record"),
    _change("/api/tutorials", "create_tutorial", 201, allowance="rooms"),
    Route("GET", "/api/rooms", "list_rooms", compressed=True),
    Route("GET", _ROOM, "get_room", 200, (404,)),
    Route("DELETE", _ROOM, "delete_room", 204, (401, 404)),
    _change(
        f"{_ROOM}/again", "play_again", 200, 401, 404, 409, allowance="rooms", is_free=_has_next
    ),
    # Guests.
    _change(f"{_ROOM}/invites", "create_invite", 201, 401, 404),
    _change("/api/codes", "redeem_code", 200, 404, allowance="guesses", cost=lambda _: 0),
    _change(f"{_ROOM}/seats", "take_seat", 201, 404, 409),
    _change(f"{_ROOM}/seats/{{seat}}", "reseat", 200, 401, 404),
    # Households.
    Route("GET", "/api/household", "check_household", 200, (401,), private=True),
    Route("GET", "/api/household/rooms", "find_rooms", private=True, compressed=True),
    Route("POST", "/api/household/rooms", "move_rooms", 200, (401,), private=True),
    Route("POST", "/api/help", "suggest_help", private=True),
    # Files.
    Route(
        "GET", f"{_ROOM}/record", "get_record", 200, (404,), compressed=True, file_name=_record_name
    ),
    Route("GET", f"{_ROOM}/replay", "replay_room", 200, (404,), compressed=True),
    Route("POST", "/api/replays", "replay_file", compressed=True, body_limit="record"),
    Route("POST", "/api/records", "check_record", compressed=True, body_limit="record"),
    Route(
        "GET",
        "/api/shelf",
        "export_shelf",
        refusals=(401,),
        compressed=True,
        file_name=lambda _: "splashbox-games.json",
    ),
    Route(
        "POST",
        "/api/shelf",
        "import_shelf",
        refusals=(401, 409),
        body_limit="shelf",
        allowance="rooms",
        cost=lambda imported: imported["added"],
    ),
    # Games and house rules.
    Route("GET", "/api/catalogue", "get_catalogue"),
    Route("POST", "/api/rules", "check_rules"),
    Route("POST", "/api/rules/file", "read_rules_file", body_limit="rules"),
)

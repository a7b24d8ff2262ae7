"""Everything that a client can ask of a table, whether over HTTP or inside a browser."""

from typing import Any

from splashbox.table.operations import (
    catalogue,
    guests,
    households,
    opening,
    pairing,
    play,
    records,
    rooms,
    shelf,
)
from splashbox.table.operations.operation import Operation
from splashbox.table.operations.rooms import watch

__all__ = ["OPERATIONS", "Operation", "operation_at", "watch"]

OPERATIONS: dict[str, Operation[Any]] = {
    value.name: value
    for subject in (play, rooms, opening, guests, catalogue, households, pairing, records, shelf)
    for value in vars(subject).values()
    if isinstance(value, Operation)
}
_BY_ROUTE: dict[tuple[str, str], Operation[Any]] = {
    (each.method, each.path): each for each in OPERATIONS.values()
}


def operation_at(method: str, path: str) -> Operation[Any]:
    """The operation with this route, such as "GET" and "/api/rooms/{id}"."""
    return _BY_ROUTE[method.upper(), path]

"""Everything that a client can ask of a table, whether over HTTP or inside a browser."""

from typing import Any

from splashbox.table.operations import (
    catalogue,
    guests,
    help,
    households,
    opening,
    pairing,
    play,
    puzzles,
    records,
    rooms,
    shelf,
)
from splashbox.table.operations.operation import Operation
from splashbox.table.operations.rooms import watch

__all__ = ["OPERATIONS", "Operation", "operation_at", "watch"]

_SUBJECTS = (
    play,
    rooms,
    opening,
    guests,
    puzzles,
    households,
    help,
    pairing,
    catalogue,
    records,
    shelf,
)

OPERATIONS: dict[str, Operation[Any]] = {
    value.name: value
    for subject in _SUBJECTS
    for value in vars(subject).values()
    if isinstance(value, Operation)
}
_BY_ROUTE: dict[tuple[str, str], Operation[Any]] = {
    (each.method, each.path): each for each in OPERATIONS.values()
}


def operation_at(method: str, path: str) -> Operation[Any]:
    """The operation with this route, such as "GET" and "/api/rooms/{id}"."""
    return _BY_ROUTE[method.upper(), path]

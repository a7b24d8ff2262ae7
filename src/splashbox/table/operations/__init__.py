"""Everything that a client can ask of a table, whether over HTTP or inside a browser."""

from typing import Any

from splashbox.table.operations import (
    catalogue,
    guests,
    help,
    households,
    opening,
    play,
    records,
    rooms,
    shelf,
)
from splashbox.table.operations.operation import Operation
from splashbox.table.operations.watching import watch

__all__ = ["OPERATIONS", "Operation", "watch"]

OPERATIONS: dict[str, Operation[Any]] = {
    value.name: value
    for subject in (catalogue, help, opening, rooms, play, guests, households, records, shelf)
    for value in vars(subject).values()
    if isinstance(value, Operation)
}

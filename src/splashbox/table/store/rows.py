"""What goes into the store and comes out of it. The store never looks inside a body."""

from typing import NamedTuple

from splashbox.core.refusals import Refusal


class Conflict(Refusal):
    """Someone else saved this first, or the room is gone. Nothing was saved."""

    def __init__(self) -> None:
        super().__init__("someone else was first")


class Row(NamedTuple):
    """One change to a room. Its fields are the columns of `changes`."""

    room: str
    version: int
    saved_at: float
    body: str
    card: str
    """The room after the change, as a list shows it, so that listing replays nothing."""
    due: bool
    """Whether the room goes on by itself from here, also after a restart."""
    frames: str | None = None


class Entry(NamedTuple):
    """What it takes to replay a change."""

    version: int
    body: str
    frames: str | None


class Opening(NamedTuple):
    """A new room: its first row, and the digests that lead to it."""

    row: Row
    household: str | None = None
    receipt: str | None = None
    invite: str | None = None


class Invite(NamedTuple):
    """An invite or a short code, and the version of its room at which it was made."""

    digest: str
    room: str
    version: int
    expires_at: float | None = None

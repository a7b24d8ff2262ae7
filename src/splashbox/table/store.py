"""What the table asks of the place where rooms are kept: an append-only log for each room."""

from collections.abc import Awaitable, Collection
from typing import NamedTuple, Protocol

from splashbox.core.refusals import Refusal

FRAMES_SECONDS = 60.0
"""How long the frames of a change are kept at least."""


class Conflict(Refusal):
    """Someone else saved this first, or the room is gone. Nothing was saved."""

    def __init__(self) -> None:
        super().__init__("someone else was first")


class Row(NamedTuple):
    """One change to a room. A store never looks inside `body`, `card` or `frames`."""

    room: str
    version: int
    saved_at: float
    body: str
    card: str
    """The room's summary after the change. The stored formats call it a card."""
    due: bool
    """Whether a bot is to move while a person waits. Such a room goes on after a restart."""
    frames: str | None = None


class Entry(NamedTuple):
    """One entry of a room's log: the part of a row that is needed to replay it."""

    version: int
    body: str
    frames: str | None


class Summary(NamedTuple):
    """The part of a room's latest row that is needed to list the room."""

    text: str
    saved_at: float
    room: str


class Opening(NamedTuple):
    """A new room: its first row, and the digests by which it is found."""

    row: Row
    household: str | None = None
    receipt: str | None = None
    invite: str | None = None
    """The digest of the room's first invite. Only a `GuestStore` keeps this and `guests`."""
    guests: tuple[str, ...] = ()
    imported: bool = False
    """If so, the row has the game's own time, and the room's age counts from now."""


class Invite(NamedTuple):
    """An invite or a short code, and the version of its room at which it was made."""

    digest: str
    room: str
    version: int
    expires_at: float | None = None


class Pairing(NamedTuple):
    """The digest of a code, and the household's key encrypted with that code."""

    digest: str
    sealed_key: str
    expires_at: float


class SavedHousehold(NamedTuple):
    """A household's people and rule sets. A store never looks inside `text`."""

    version: int
    text: str


class Store(Protocol):
    """Each write is whole or absent, and durable once it returns.

    Any method may raise `TableRefusal("store-unavailable")`, and works again when the storage does.
    """

    async def open_room(self, opening: Opening, after: Row | None = None) -> None:
        """Save a new room. `after` is a row of the room before it, and is saved with it.

        Raises `Conflict` if the id or the receipt is taken, or if `after` cannot be appended.
        """

    def append(self, row: Row) -> Awaitable[None]:
        """Save a row. Raises `Conflict` if its version is taken or its room is gone."""

    async def move(self, row: Row, household: str) -> None:
        """Append a row, and list its room under this household. Its age counts from now."""

    async def read(self, room: str, first: int) -> list[Entry]:
        """A room's rows in order, from version `first` on. Empty if there is no such room."""

    async def summaries(self, household: str) -> list[Summary]:
        """The latest summary of each of a household's rooms, the newest first."""

    async def due_rooms(self) -> list[str]:
        """The rooms whose latest row is `due`."""

    async def room_opened_by(self, receipt: str) -> str | None:
        """The room that was opened with this receipt."""

    async def delete(self, room: str) -> bool:
        """Remove all of a room, and say whether there was one."""

    async def stamp(self, tokens: Collection[str]) -> str:
        """A text that changes whenever a room of these households or guests does. It is cheap."""

    async def read_household(self, household: str) -> SavedHousehold | None:
        """The latest version of a household's document, if it has one."""

    async def save_household(self, household: str, version: int, text: str) -> None:
        """Replace the version before this one. Raises `Conflict` if another is stored."""


class GuestStore(Protocol):
    """What lets other devices join. It shares its rooms with a `Store`."""

    async def add_invite(self, invite: Invite) -> bool:
        """Save an invite. False if its digest leads to another room, or has expired."""

    async def find_invite(self, digest: str) -> Invite | None:
        """The invite with this digest, unless it has expired."""

    async def add_guest(self, token: str, room: str) -> None:
        """Note that a token's digest is about to get a seat in a room."""

    async def guest_summaries(self, token: str) -> list[Summary]:
        """The latest summary of each room in which a token's digest has, or once had, a seat."""

    async def add_pairing(self, pairing: Pairing) -> None:
        """Save a pairing."""

    async def find_pairing(self, digest: str) -> Pairing | None:
        """The pairing with this digest, unless it has expired."""

    async def drop_pairing(self, digest: str) -> None:
        """Delete a pairing."""


class Presence(Protocol):
    """How the processes that share a store tell each other who is connected to them."""

    def publish(self, room: str, tokens: set[str]) -> None:
        """Note the digests of the tokens that are connected to a room here."""

    async def elsewhere(self, room: str) -> set[str]:
        """The digests of the tokens that are connected to a room in other processes."""

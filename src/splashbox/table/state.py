"""A room at one version. Like a position, it is immutable, and a change leads to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from splashbox.core.events import END
from splashbox.table.changes import Again, Change, Play, Reseat, Step, TakeBack, must_end
from splashbox.table.denials import Denied

if TYPE_CHECKING:
    from splashbox.core.game import Game
    from splashbox.core.house_rules import HouseRules
    from splashbox.core.position import Position
    from splashbox.table.seats import Seat


class Terms(NamedTuple):
    """What is fixed when a room opens."""

    id: str
    game: Game[Any]
    rules: HouseRules
    salt: str
    """Goes into the secrets that are made for this room. It is never sent."""
    host: str
    """The digest of the host's token."""
    household: str | None = None
    """The digest of the household's key, which does all that the host's token does."""
    tutorial: bool = False
    switches: tuple[str, ...] = ()


class Undoable(NamedTuple):
    """Where an undo leads."""

    position: Position
    events: int


class State(NamedTuple):
    """All that a room's changes add up to. Nothing in it grows with the length of the game."""

    terms: Terms
    seats: tuple[Seat, ...]
    position: Position
    version: int = 0
    events: int = 0
    """The length of the record."""
    size: int = 0
    """Every event and other change ever saved, undone ones too."""
    undoable: tuple[Undoable, ...] = ()
    """One for each player's event since the last of nature's."""
    invites_from: int = 0
    """Invites made before this version are revoked."""
    next: str | None = None

    @classmethod
    def first(cls, terms: Terms, seats: tuple[Seat, ...]) -> State:
        """A room before any event."""
        return cls(terms, seats, terms.game.start(terms.rules, len(seats)))

    def after(self, change: Change) -> State:
        """The next version."""
        version, size = self.version + 1, self.size + 1
        match change:
            case Play(steps):
                return self.played(steps, version)
            case TakeBack():
                *earlier, (position, events) = self.undoable
                state = self._replace(position=position, events=events, undoable=tuple(earlier))
            case Reseat(number, seat):
                state = self._replace(
                    seats=(*self.seats[:number], seat, *self.seats[number + 1 :]),
                    invites_from=version if seat.free else self.invites_from,
                )
            case Again(room):
                state = self._replace(next=room)
        return state._replace(version=version, size=size)

    def played(self, steps: tuple[Step, ...], version: int) -> State:
        """The room after some more events."""
        position, events, undoable = self.position, self.events, self.undoable
        for before, event, position, _ in steps:
            if before.awaits != "player" or not position.awaits or not self.terms.game.undoable:
                undoable = ()
            elif not (event == END and must_end(before)):
                undoable = (*undoable, Undoable(before, events))
            events += 1
        size = self.size + len(steps)
        return self._replace(
            position=position, version=version, events=events, size=size, undoable=undoable
        )

    @property
    def undo_seat(self) -> int | None:
        """Whose event an undo would take back. Bots take nothing back."""
        if not self.undoable:
            return None
        seat = self.undoable[-1].position.turn
        return None if self.seats[seat].bot else seat

    @property
    def awaited_bot(self) -> str | None:
        """The bot whose turn it is."""
        return self.seats[self.position.turn].bot if self.position.awaits else None

    @property
    def goes_on_unwatched(self) -> bool:
        """Whether a bot is to move, and a person is waiting for it."""
        return bool(self.awaited_bot) and not all(seat.bot for seat in self.seats)

    def is_host(self, token: str | None) -> bool:
        """Whether this is the digest of the host's token or of the household's key."""
        return token is not None and token in (self.terms.host, self.terms.household)

    def seats_of(self, token: str | None) -> list[int]:
        """The seats that the token with this digest plays."""
        host = self.is_host(token)
        return [
            number
            for number, seat in enumerate(self.seats)
            if (token and seat.token == token if seat.remote else host and not seat.bot)
        ]

    def check_player(self, token: str | None, seat: int | None = None) -> None:
        """Refuse a token that does not play this seat or, without one, has no part in the room."""
        if token is None:
            raise Denied("no-token")
        if seat is None and self.is_host(token):
            return
        seats = self.seats_of(token)
        if not (seats if seat is None else seat in seats):
            raise Denied("not-your-seat")

    def check_host(self, token: str | None) -> None:
        """Refuse any token but the host's."""
        if not self.is_host(token):
            raise Denied("no-token" if token is None else "not-host")

    def check_version(self, version: int) -> None:
        """Refuse any version but this one."""
        if version != self.version:
            raise Denied("stale-version", version=self.version)

"""A room at one version. Like a position, it is immutable, and an update leads to the next."""

from collections.abc import Collection
from typing import Any, NamedTuple, Self

from splashbox.core.events import END, LastRound
from splashbox.core.game import Game
from splashbox.core.house_rules import HouseRules
from splashbox.core.position import PLAYER, Position
from splashbox.table.denials import Denied
from splashbox.table.seats import Seat, seats_played
from splashbox.table.updates import Again, HandOver, Play, Reseat, TakeBack, Update, must_end


class Header(NamedTuple):
    """Which room this is, whose it is, and what is played in it."""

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
    imported_as: str | None = None
    """The game's lasting id, if it came in a file of all games."""


class Undoable(NamedTuple):
    """Where an undo leads."""

    position: Position
    events: int


class State(NamedTuple):
    """All that a room's updates add up to. Nothing in it grows with the length of the game."""

    header: Header
    seats: tuple[Seat, ...]
    position: Position
    version: int = 0
    events: int = 0
    """The length of the record."""
    size: int = 0
    """Every event and other update ever saved, undone ones too."""
    undoable: tuple[Undoable, ...] = ()
    """One for each of a player's moves since the last event that was none."""
    invites_from: int = 0
    """Invites made before this version are revoked."""
    next: str | None = None
    just_imported: bool = False
    """Then no bot moves until somebody looks, or the game would diverge from its other copy."""

    @classmethod
    def first(cls, header: Header, seats: tuple[Seat, ...]) -> Self:
        """A room before any event."""
        return cls(header, seats, header.game.start(header.rules, len(seats)))

    def after(self, update: Update) -> Self:
        """The next version."""
        version = self.version + 1
        match update:
            case Play():
                return self.played(update, version)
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
            case HandOver(household):
                state = self._replace(header=self.header._replace(household=household))
        return state._replace(version=version, size=self.size + 1)

    def played(self, play: Play, version: int) -> Self:
        """The room after some more events."""
        position, events, undoable = self.position, self.events, self.undoable
        for before, event, position, _ in play.transitions:
            is_move = before.awaits == PLAYER and not isinstance(event, LastRound)
            if not (is_move and position.awaits and self.header.game.undoable):
                undoable = ()
            elif not (event == END and must_end(before)):
                undoable = (*undoable, Undoable(before, events))
            events += 1
        size = self.size + len(play.transitions)
        return self._replace(
            position=position,
            version=version,
            events=events,
            size=size,
            undoable=undoable,
            just_imported=play.imported,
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
        return (
            bool(self.awaited_bot)
            and not self.just_imported
            and not all(seat.bot for seat in self.seats)
        )

    def is_host(self, tokens: Collection[str]) -> bool:
        """Whether the host's token or the household's key is among these digests."""
        return self.header.host in tokens or self.header.household in tokens

    def seats_of(self, tokens: Collection[str]) -> list[int]:
        """The seats that any of these digests plays."""
        return seats_played(self.seats, tokens, host=self.is_host(tokens))

    def check_player(self, tokens: Collection[str], seat: int | None = None) -> None:
        """Refuse tokens that do not play this seat or, without one, have no part in the room."""
        if seat is None and self.is_host(tokens):
            return
        seats = self.seats_of(tokens)
        if not (seats if seat is None else seat in seats):
            raise Denied("not-your-seat" if tokens else "no-token")

    def check_host(self, tokens: Collection[str]) -> None:
        """Refuse anyone but the host."""
        if not self.is_host(tokens):
            raise Denied("not-host" if tokens else "no-token")

    def check_version(self, version: int) -> None:
        """Refuse any version but this one."""
        if version != self.version:
            raise Denied("stale-version", version=self.version)

    def check_space(self, limit: int) -> None:
        """Refuse to let the room grow past a limit."""
        if self.size >= limit:
            raise Denied("too-many-events", limit=limit)

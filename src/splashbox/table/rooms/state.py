"""A room at one version, and the updates that lead to the next. Both are immutable."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Self

from splashbox.core.events import END, Event, LastRound
from splashbox.core.game import Game
from splashbox.core.house_rules import HouseRules
from splashbox.core.parts.puzzles import Puzzle, Verdict
from splashbox.core.position import (
    PLAYER,
    Position,
    can_call_last_round,
    current_round,
    next_whole_round,
)
from splashbox.table.refusals import TableRefusal
from splashbox.table.rooms.seats import Seat, seats_played


class Transition(NamedTuple):
    """An event between its two positions."""

    before: Position
    event: Event
    after: Position
    frames: str | None = None
    """The motion that led to it. As JSON it takes a fifth of the memory."""


class Play(NamedTuple):
    """A player's event or a roll, with all that follows by itself."""

    transitions: tuple[Transition, ...]
    imported: bool = False
    """Whether it came in a file of all games."""
    stand_ins: Sequence[int] = ()
    """Each seat's new count of moves by the stand-in. It is empty if no count changes."""
    seconds: Sequence[float] = ()
    """For the events of a record, how long each of its turns took."""
    verdict: Verdict | None = None
    """In a puzzle, the verdict that these events lead to."""


class TakeBack(NamedTuple):
    """An undo: only the record's first `keep` events remain."""

    keep: int


class Reseat(NamedTuple):
    """A guest joins, or the host takes a seat over or frees it."""

    number: int
    seat: Seat


class Again(NamedTuple):
    """The players have gone on to another room. None says that it was deleted again."""

    room: str | None


class HandOver(NamedTuple):
    """The room goes to another household."""

    household: str


class Wish(NamedTuple):
    """The host asks for this round to be the last. None withdraws the wish."""

    round: int | None


Update = Play | TakeBack | Reseat | Again | HandOver | Wish


def transitions_from(position: Position, events: Iterable[Event]) -> Iterator[Transition]:
    """Play the events in turn."""
    for event in events:
        before, position = position, position.apply(event)
        yield Transition(before, event, position)


def must_end(position: Position) -> bool:
    """Whether ending the turn is the player's only legal action."""
    return tuple(position.legal()) == (END,)


class Setup(NamedTuple):
    """Which room this is, whose it is, and which game it plays by which rules."""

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
    puzzle: Puzzle[Any] | None = None
    ends_stage: bool = False
    """Whether the puzzle is the only one of its stage that the child has not solved."""


class Undoable(NamedTuple):
    """Where an undo leads."""

    position: Position
    events: int


class RoomState(NamedTuple):
    """All that a room's updates add up to. Nothing in it grows with the length of the game."""

    setup: Setup
    seats: tuple[Seat, ...]
    position: Position
    version: int = 0
    events: int = 0
    """The length of the record."""
    size: int = 0
    """Every event and other update ever saved, undone ones too."""
    undoable: tuple[Undoable, ...] = ()
    """One entry for each player's move since the last roll, catch or `last-round`.

    In a puzzle there is one for every move since the scene.
    """
    invites_from: int = 0
    """Invites made before this version are revoked."""
    next: str | None = None
    last_round_wish: int | None = None
    verdict: Verdict | None = None
    just_imported: bool = False
    """If so, bots wait until somebody looks, so that the game stays like its other copy."""

    @classmethod
    def first(cls, setup: Setup, seats: tuple[Seat, ...]) -> Self:
        """A room before any event."""
        return cls(setup, seats, setup.game.start(setup.rules, len(seats)))

    def after(self, update: Update) -> Self:
        """The next version."""
        version = self.version + 1
        match update:
            case Play():
                return self.played(update, version)
            case TakeBack(keep):
                *earlier, (position, events) = (u for u in self.undoable if u.events <= keep)
                state = self._replace(
                    position=position, events=events, undoable=tuple(earlier), verdict=None
                )
            case Wish(round):
                state = self._replace(last_round_wish=round)
            case Reseat(number, seat):
                state = self._replace(
                    seats=(*self.seats[:number], seat, *self.seats[number + 1 :]),
                    invites_from=version if seat.free else self.invites_from,
                )
            case Again(room):
                state = self._replace(next=room)
            case HandOver(household):
                state = self._replace(setup=self.setup._replace(household=household))
        return state._replace(version=version, size=self.size + 1)

    def played(self, play: Play, version: int) -> Self:
        """The room after these events."""
        position, events, undoable = self.position, self.events, self.undoable
        wish, puzzle = self.last_round_wish, self.setup.puzzle
        for before, event, position, _ in play.transitions:
            is_move = before.awaits == PLAYER and not isinstance(event, LastRound)
            if puzzle:
                is_move = is_move and version > 0  # Version 0 is the scene.
            elif not (is_move and position.awaits and self.setup.game.undoable):
                is_move, undoable = False, ()
            if is_move and not (event == END and must_end(before)):
                undoable = (*undoable, Undoable(before, events))
            if isinstance(event, LastRound) or not position.awaits:
                wish = None
            events += 1
        size = self.size + len(play.transitions)
        seats = self.seats
        if play.stand_ins:
            counts = zip(seats, play.stand_ins, strict=True)
            seats = tuple(seat._replace(stand_ins=count) for seat, count in counts)
        return self._replace(
            seats=seats,
            position=position,
            version=version,
            events=events,
            size=size,
            undoable=undoable,
            last_round_wish=wish,
            verdict=play.verdict,
            just_imported=play.imported,
        )

    @property
    def undo_seat(self) -> int | None:
        """Whose event an undo would take back. Bots take nothing back."""
        if not (self.undoable and self.setup.game.undoable) or self.verdict == "solved":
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

    @property
    def can_wish_last_round(self) -> bool:
        """Whether asking for the last round would end the game any sooner."""
        position, last = self.position, self.position.last_round
        if not position.awaits or self.last_round_wish or self.setup.puzzle:
            return False
        return last is None or last > next_whole_round(position)

    def wish_is_due(self, position: Position) -> bool:
        """Whether the event `last-round` is to be played in this position."""
        wish = self.last_round_wish
        return (
            wish is not None and current_round(position) >= wish and can_call_last_round(position)
        )

    def is_host(self, tokens: Collection[str]) -> bool:
        """Whether the host's token or the household's key is among these digests."""
        return self.setup.host in tokens or self.setup.household in tokens

    def seats_of(self, tokens: Collection[str]) -> list[int]:
        """The seats that any of these digests plays."""
        return seats_played(self.seats, tokens, host=self.is_host(tokens))

    def check_player(self, tokens: Collection[str], seat: int | None = None) -> None:
        """Refuse tokens that do not play this seat. Without a seat, any player or host passes."""
        if seat is None and self.is_host(tokens):
            return
        seats = self.seats_of(tokens)
        if not (seats if seat is None else seat in seats):
            raise TableRefusal("not-your-seat" if tokens else "no-token")

    def check_host(self, tokens: Collection[str]) -> None:
        """Refuse anyone but the host."""
        if not self.is_host(tokens):
            raise TableRefusal("not-host" if tokens else "no-token")

    def check_version(self, version: int) -> None:
        """Refuse a request that was made for another version."""
        if version != self.version:
            raise TableRefusal("stale-version", version=self.version)

    def check_space(self, limit: int) -> None:
        """Refuse to let the room grow past a limit."""
        if self.size >= limit:
            raise TableRefusal("too-many-events", limit=limit)


class Snapshot:
    """One version of a room, with the update that made it. Version 0 has none."""

    __slots__ = ("state", "update")

    def __init__(self, state: RoomState, update: Update | None = None) -> None:
        self.state = state
        self.update = update

    def without_frames(self) -> "Snapshot":
        """The same, but for the motion, which takes far more memory than the rest."""
        if not isinstance(self.update, Play):
            return self
        still = (transition._replace(frames=None) for transition in self.update.transitions)
        return Snapshot(self.state, self.update._replace(transitions=tuple(still)))

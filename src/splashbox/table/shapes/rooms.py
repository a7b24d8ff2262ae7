"""The JSON that describes a room."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, Literal, NotRequired

from typing_extensions import TypedDict

from splashbox.core.parts.puzzles import Verdict
from splashbox.core.position import PLAYER
from splashbox.games import GAMES

if TYPE_CHECKING:
    Awaits = str
    PositionView = Any
    Shown = Any
    Frames = Any
else:
    _VERBS = [verb for game in GAMES.values() for verb in game.nature_verbs]
    Awaits = Literal[PLAYER, *_VERBS]
    _VIEWS = [game.view for game in GAMES.values()]
    PositionView = reduce(or_, [view.position_shape for view in _VIEWS])
    Shown = reduce(or_, [view.shown_shape for view in _VIEWS])
    Frames = reduce(or_, [view.frames_shape for view in _VIEWS if view.frames_shape])

RuleValue = bool | int | float | str | list[str] | list[int]
ChangeKind = Literal["play", "undo", "seats", "again", "wish"]


class GameEvent(TypedDict):
    """An event as it stands in a record. Its other keys depend on `do`."""

    do: str


GameEvent.__pydantic_config__ = {"extra": "allow"}  # type: ignore[attr-defined]


class Player(TypedDict):
    """Who sits in a seat. The server only stores `colour` and `picture`."""

    name: str
    colour: str | None
    picture: str | None
    bot: str | None
    remote: bool
    """Whether the seat is played on a guest's device."""
    free: bool
    """Whether it is a remote seat that no guest has taken."""
    id: str | None
    """The same for one person in all her games."""
    device: str | None
    """Which of the family's tablets plays the seat. None stands for any of them."""
    stand_ins: int
    """How often `easy` has moved for this seat's bot, because that failed or is not on offer."""


class Status(TypedDict):
    """How a game stands."""

    over: bool
    winners: list[int]
    turn: int | None
    awaits: Awaits | None
    scores: list[int]


class Attempt(TypedDict):
    """How a try at a puzzle stands."""

    rolls: list[GameEvent]
    """The dice that have not fallen yet."""
    progress: dict[str, Any]
    """How far the goal is met, in the game's own terms."""


class Moment(Status):
    """A position: its summary, and all that the page draws."""

    legal: list[GameEvent]
    round: int
    last_round: int | None
    """The round after which the game ends, if one is set."""
    ending: str | None
    """The code of the way in which the game ended."""
    lesson: str | None
    """In a tutorial, the code of what the learner should be told now."""
    position: PositionView
    attempt: NotRequired[Attempt]
    """Only in a puzzle."""


class Step(Moment):
    """One event, with the moment after it."""

    seat: int
    """The seat whose turn it was, also for nature's events."""
    event: GameEvent
    shown: Shown
    frames: Frames | None
    """The motion that led to the event. It is kept only briefly."""


class Change(TypedDict):
    """What made one version of a room. Only a `play` has steps."""

    version: int
    kind: ChangeKind
    steps: list[Step]


class You(TypedDict):
    """What the caller's secrets may do in a room."""

    host: bool
    seats: list[int]


class RoomBasics(TypedDict):
    """Which room this is, and who plays what in it."""

    id: str
    version: int
    game: str
    players: list[Player]
    tutorial: bool
    switches: list[str]
    """What the page chose at set-up, such as "steady-hands". The server only stores them."""
    next: str | None
    """The room that "play again" led to. Every token of this room holds there too."""


class RoomPuzzle(TypedDict):
    """The puzzle that a room plays."""

    id: str
    child: str | None
    stage: int
    idea: str
    goal: dict[str, Any]
    fresh: bool
    """Whether it was made for her, and is not on the trail."""
    opens_stage: bool
    ends_stage: bool
    verdict: Verdict | None


class Room(RoomBasics, Moment):
    """A room as anyone with its id may see it."""

    rules: dict[str, RuleValue]
    can_wish_last_round: bool
    last_round_wish: int | None
    """The round that the host has asked to be the last, until that round begins."""
    puzzle: RoomPuzzle | None
    undo_seat: int | None
    connected: list[int]
    """The seats whose token was shown on a socket that is still open."""
    you: You
    changes: list[Change]
    """In order, the changes since the version asked for. Empty after too large a gap."""


class OpenedRoom(Room):
    """A new room, with the secrets that only its maker is told."""

    token: str
    """The host's: it plays every seat that is neither a bot nor remote."""
    invite: str


class Progress(TypedDict):
    """How far a listed game has come."""

    together: bool
    round: int | None
    """None for a room that has not changed since the first release."""
    last_round: int | None


class ListedRoom(RoomBasics, Status, Progress):
    """A room in which the caller hosts or plays."""

    changed_at: float
    """When it last changed, in seconds since 1970."""
    you: You

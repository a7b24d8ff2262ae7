"""The answers that are neither a room nor about house rules."""

from typing import Any

from typing_extensions import TypedDict

from splashbox.table.shapes.rooms import GameEvent, Moment, Player, RuleValue, Status, Step


class Hint(TypedDict):
    """The champion's move in one version of a room."""

    version: int
    event: GameEvent
    reason: str
    code: str
    details: dict[str, str | int]


class Seated(TypedDict):
    """A guest's seat, and the token that plays it."""

    seat: int
    token: str


class Invitation(TypedDict):
    """Two ways into a room's free seats: an invite for a link, and a code to type."""

    invite: str
    code: str
    """Six digits."""
    expires_in: float
    """The seconds for which the code holds."""


class Admission(TypedDict):
    """What a short code stands for."""

    room: str
    invite: str


class Chance(TypedDict):
    """Each seat's expected share of the win after so many events."""

    events: int
    chances: list[float]


class TurningPoint(TypedDict):
    """A swing in the chances that is complete after so many events, and the seat that gained."""

    events: int
    seat: int
    gain: float


class Replay(TypedDict):
    """A whole game's outline, and one page of its steps."""

    game: str
    players: list[Player]
    rules: dict[str, RuleValue]
    events: int
    """How many events the whole game has."""
    curve: list[Chance]
    """From 0 to `events`: after every event, or evenly spaced in a long game."""
    turning_points: list[TurningPoint]
    start: int
    """How many events come before this page."""
    before: Moment
    """The moment after `start` events."""
    steps: list[Step]


class SeatLook(TypedDict):
    """What tells a record's player apart, other than a name."""

    colour: str | None
    picture: str | None
    bot: str | None


class CheckedRecord(Status):
    """An uploaded record that replays."""

    game: str
    players: list[str]
    seats: list[SeatLook]
    """One for each player, or none if the record does not say."""
    events: int
    record: str
    """Its clean text, which `POST /api/rooms` continues."""


class Imported(TypedDict):
    """What became of the games in a file."""

    added: int
    continued: int
    """Games that the shelf had, and that the file has played further."""
    unchanged: int


class Household(TypedDict):
    """What is known of a household's key."""

    known: bool
    """Whether it has games, or is the one that this server prints in its link."""
    games: int


class Moved(TypedDict):
    """How many rooms changed their household."""

    moved: int


class Problem(TypedDict):
    """Why a request was refused."""

    detail: str
    """The cause, in English."""
    code: str
    """Stable. The code of an illegal event is one of its game's own."""
    details: dict[str, Any]
    """The values that the sentence names; `key` for a house rule; in a file, `line` and `cause`."""

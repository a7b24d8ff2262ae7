"""The bodies of requests, and of the answers that are more than a room."""

from typing import Annotated, Any, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from splashbox.core.house_rules import RuleKind
from splashbox.table.shapes import Room, RuleValue, Standing

_strict = with_config(ConfigDict(strict=True, extra="forbid"))

Slug = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,24}$")]
Version = Annotated[int, Field(description="The room's current version.")]


@_strict
class NewPlayer(TypedDict, total=False):
    """A seat: on the host's screen, unless it has `bot` or `remote`."""

    name: str
    colour: Slug | None
    picture: Slug | None
    bot: str | None
    remote: bool


@_strict
class NewRoom(TypedDict, total=False):
    """`game` and `players`, with `preset` and `rules` if wanted. Seat 0 starts.

    Or `record`, the text of one to continue, with `players` if its seats are to be filled anew.
    """

    game: str
    players: list[NewPlayer]
    preset: str | None
    rules: dict[str, Any] | None
    record: str
    switches: Annotated[list[Slug], Field(max_length=8)]


@_strict
class NewTutorial(TypedDict):
    """A first game. Of the two `players`, the first learns and the second is the teacher."""

    game: str
    players: NotRequired[list[NewPlayer]]


class OpenedRoom(Room):
    """A new room, with the secrets that only its maker is told."""

    token: str
    """The host's: it plays every seat that is neither a bot nor remote."""
    invite: str


@_strict
class Move(TypedDict):
    """A player's event, or a bare `{"do": "roll"}` to ask for the dice."""

    version: Version
    event: dict[str, Any]


@_strict
class Undo(TypedDict):
    """Take back the last player's event."""

    version: Version


@_strict
class Joining(TypedDict):
    """A guest asks for a seat. What is left out stays as the host set it."""

    invite: str
    name: NotRequired[str | None]
    colour: NotRequired[Slug | None]
    picture: NotRequired[Slug | None]


class Seated(TypedDict):
    """A guest's seat, and the token that plays it."""

    seat: int
    token: str


@_strict
class Reseating(TypedDict):
    """False takes a seat over to the host's screen; true frees it for a guest."""

    remote: bool


class Invitation(TypedDict):
    """Two ways into a room's free seats: an invite for a link, and a code to type."""

    invite: str
    code: str
    """Six digits."""
    expires_in: float
    """The seconds for which the code holds."""


@_strict
class TypedCode(TypedDict):
    """A short code, as a guest typed it."""

    code: str


class Admission(TypedDict):
    """What a short code stands for."""

    room: str
    invite: str


@with_config(ConfigDict(strict=True))
class Greeting(TypedDict, total=False):
    """What a socket may send. The answer is the current room, so `{}` serves as a ping."""

    token: str | None


class RuleEntry(TypedDict):
    """One house rule that a game declares."""

    key: str
    kind: RuleKind
    meaning: str
    low: float | None
    high: float | None
    choices: list[str]


class GameEntry(TypedDict):
    """A game on the shelf."""

    name: str
    title: str
    undoable: bool
    help_rule: str
    """The house rule by which a player is helped."""
    rules: list[RuleEntry]
    presets: dict[str, dict[str, RuleValue]]
    """Every rule's value in each preset, "classic" first."""
    offered: dict[str, RuleValue] | None
    """The rules that `splashbox play --rules` was given, for set-up to start from."""


class Catalogue(TypedDict):
    """What this server offers."""

    games: list[GameEntry]
    bots: list[str]
    """The levels, weakest first, then any that `--bot` named."""
    lan_url: str | None
    """With `--lan`, the address by which other devices reach this server, without a final slash."""
    longest_name: int


@_strict
class RulesToCheck(TypedDict):
    """A preset with some rules changed, for so many `players` (2 if left out)."""

    game: str
    preset: NotRequired[str | None]
    rules: NotRequired[dict[str, Any] | None]
    players: NotRequired[int]


class CheckedRules(TypedDict):
    """House rules that can be played."""

    game: str
    rules: dict[str, RuleValue]
    warnings: dict[str, str]
    """What is allowed but probably not meant: a sentence for each code."""
    file: str
    """The same rules as the text of a house-rules file."""


class CheckedRecord(Standing):
    """An uploaded record that replays."""

    game: str
    players: list[str]
    events: int
    record: str
    """Its clean text, which `POST /api/rooms` continues."""


class Problem(TypedDict):
    """Why a request was refused."""

    detail: str
    """The cause, in English."""
    code: str
    """Stable. The code of an illegal event is one of its game's own."""
    details: dict[str, Any]
    """The values that the sentence names; `key` for a house rule; in a file, `line` and `cause`."""

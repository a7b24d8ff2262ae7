"""The answers other than a room."""

from typing import Any

from typing_extensions import TypedDict

from splashbox.core.house_rules import RuleKind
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
    together: bool
    events: int
    record: str
    """Its clean text, which `POST /api/rooms` continues."""


class Imported(TypedDict):
    """What became of the games in a file. Tutorials are not counted."""

    added: int
    continued: int
    """Games that the shelf had, and that the file has played further."""
    unchanged: int


class ImportProgress(TypedDict):
    """An import's progress in games. Both are 0 while there is none, or it is still counting."""

    done: int
    total: int


class PairingCode(TypedDict):
    """A code that stands for a household's key."""

    code: str
    expires_in: float
    """The seconds for which it holds."""


class KnownHousehold(TypedDict):
    """What is known of a household's key."""

    known: bool
    """Whether it has games or people, or is the one that this server prints in its link."""
    games: int
    contents: int
    """The number of its rule sets, and of its people who have a name, settings or puzzles."""


class Moved(TypedDict):
    """How many rooms changed their household."""

    moved: int


class Refused(TypedDict):
    """Why a request was refused."""

    detail: str
    """The cause, in English."""
    code: str
    """Stable. The code of an illegal event is one of its game's own."""
    details: dict[str, Any]
    """The values that the sentence names; `key` for a house rule; in a file, `line` and `cause`."""


class RuleEntry(TypedDict):
    """One house rule that a game declares."""

    key: str
    kind: RuleKind
    meaning: str
    low: float | None
    high: float | None
    choices: list[str]


class GameEntry(TypedDict):
    """A game on offer."""

    name: str
    title: str
    undoable: bool
    help_rule: str
    """The house rule by which a player is helped."""
    tutorial_leads_to: str
    """The preset for the youngest. A first game has it, with or without the tutorial."""
    missing: str | None
    """If the game cannot be played on this computer, the code of the refusal."""
    rules: list[RuleEntry]
    presets: dict[str, dict[str, RuleValue]]
    """Every rule's value in each preset, "classic" first."""
    default_preset: str
    featured_presets: list[str]
    """Those that set-up shows first when not all fit."""
    offered: dict[str, RuleValue] | None
    """The rules that `splashbox play --rules` was given, for set-up to start from."""
    offered_name: str | None


class Catalogue(TypedDict):
    """What this server offers."""

    games: list[GameEntry]
    bots: list[str]
    """The levels, weakest first, then any that `--bot` named."""
    lan_url: str | None
    """With `--lan`, the address by which other devices reach this server, without a final slash."""
    other_lan_urls: list[str]
    """Its addresses on other networks, in case that one leads nowhere."""
    longest_name: int
    fewest_players: int
    most_players: int


class CheckedRules(TypedDict):
    """House rules that can be played."""

    game: str
    rules: dict[str, RuleValue]
    warnings: dict[str, str]
    """What is allowed but probably not meant: a sentence for each code."""
    name: str | None
    file: str
    """The same rules as the text of a house-rules file."""


class SuggestedHelp(TypedDict):
    """The help that would even out these players' latest games."""

    counts: list[int] | None
    """One for each player, in the order asked. None if there is nothing to suggest."""

"""The bodies of requests."""

from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict

from splashbox.core.house_rules import MOST_PLAYERS
from splashbox.files.records import SLUG
from splashbox.files.shelf import MOST_SWITCHES
from splashbox.table.tokens import MOST_KEYS
from splashbox.table.validation import AtMost, Between, Matching, closed

Slug = Annotated[str, Matching(SLUG, "1 to 24 of a-z, 0-9 and -")]
Id = Annotated[str, Matching("[A-Za-z0-9_-]{1,64}", "1 to 64 letters, digits, - and _")]
HelpCount = Annotated[int, Between(0, 1000)]
Switches = Annotated[list[Slug], AtMost(MOST_SWITCHES)]
Keys = Annotated[list[str], AtMost(MOST_KEYS)]


@closed
class NewPlayer(TypedDict, total=False):
    """A seat: on the host's screen, unless it has `bot` or `remote`."""

    name: str
    colour: Slug | None
    picture: Slug | None
    bot: str | None
    remote: bool
    id: Id | None
    """A person's lasting id."""
    help: HelpCount
    """Her count of the game's help. Without it, the household's for her id counts."""
    device: Id | None


@closed
class NewRoom(TypedDict, total=False):
    """`game` and `players`, with `preset` and `rules` if wanted. Seat 0 starts.

    Or `record`, the text of one to continue, with `players` if its seats are to be filled anew.
    """

    game: str
    players: list[NewPlayer]
    preset: str | None
    rules: dict[str, Any] | None
    record: str
    switches: Switches


@closed
class NewTutorial(TypedDict):
    """A first game. Of the two `players`, the first learns and the second is the teacher."""

    game: str
    players: NotRequired[list[NewPlayer]]


@closed
class Move(TypedDict):
    """A player's event, or a bare `{"do": "roll"}` to ask for the dice."""

    version: int
    event: dict[str, Any]


@closed
class Undo(TypedDict):
    """Take back the last player's event."""

    version: int


@closed
class Joining(TypedDict):
    """A guest asks for a seat. What is left out stays as the host set it."""

    invite: str
    seat: NotRequired[int | None]
    """Without it, the first free one."""
    name: NotRequired[str | None]
    colour: NotRequired[Slug | None]
    picture: NotRequired[Slug | None]
    id: NotRequired[Id | None]


@closed
class Reseating(TypedDict):
    """False takes a seat over to the host's screen; true frees it for a guest."""

    remote: bool


@closed
class TypedCode(TypedDict):
    """A short code as a guest typed it, or the code in a link that pairs a device."""

    code: str


class Greeting(TypedDict, total=False):
    """What a watcher may send. The answer is the current room, so `{}` serves as a ping."""

    token: str | None
    keys: Keys


@closed
class RulesToCheck(TypedDict):
    """A preset with some rules changed, for so many `players` (2 if left out)."""

    game: str
    preset: NotRequired[str | None]
    rules: NotRequired[dict[str, Any] | None]
    players: NotRequired[int]
    name: NotRequired[str | None]


@closed
class PlannedGame(TypedDict):
    """A game that is being set up."""

    game: str
    players: list[NewPlayer]
    preset: NotRequired[str | None]
    rules: NotRequired[dict[str, Any] | None]


@closed
class OldHouseholds(TypedDict):
    """The keys of the households whose rooms are to be moved."""

    keys: Keys


@closed
class HouseholdKey(TypedDict):
    """A household's lasting key."""

    key: Annotated[str, Matching("[!-~]{1,200}", "1 to 200 ASCII characters without spaces")]


@closed
class SeatsDevice(TypedDict):
    """Which of the family's tablets plays a seat. None stands for any of them."""

    device: Id | None


@closed
class Rematch(TypedDict, total=False):
    """What changes for the next game."""

    help: Annotated[list[HelpCount], AtMost(MOST_PLAYERS)]
    """Each player's help, by their seats in the finished game."""


@closed
class NewPuzzle(TypedDict):
    """A puzzle for one of the household's people."""

    game: str
    child: Id
    puzzle: NotRequired[str | None]
    """The id of one on the trail. Without it, she gets her next."""
    skip: NotRequired[str | None]
    """The id of the puzzle that she is stuck in, and passes over."""
    friends: NotRequired[Annotated[list[NewPlayer], AtMost(MOST_PLAYERS)]]
    """The colours and pictures of the other seats, which she plays too."""

"""A household's people and house rules: as clients see and edit them, and as they are stored."""

from typing import Annotated, Any, Literal, NotRequired

from typing_extensions import TypedDict

from splashbox.table.shapes.requests import HelpCount, Id, Slug, Switches
from splashbox.table.shapes.rooms import RuleValue
from splashbox.table.validation import AtMost, Between, Matching, closed

MOST_PEOPLE = 100
MOST_RULE_SETS = 100
MOST_ENTRIES = 2000
"""Of either list, together with those that were removed or merged."""
MOST_PUZZLE_IDS = 200
KEPT_FRESH_PUZZLES = 3
LATEST_TIME = 2**40

Word = Annotated[str, Matching("[A-Za-z0-9_.-]{1,24}", "1 to 24 letters, digits, -, _ and .")]
Name = Annotated[str, Matching(".{0,1000}", "one line of text")]
Access = Annotated[dict[Word, Word], AtMost(16)]
Help = Annotated[dict[Slug, HelpCount], AtMost(16)]
Time = Annotated[float, Between(0, LATEST_TIME)]
PuzzleIds = Annotated[list[Id], AtMost(MOST_PUZZLE_IDS)]


class Person(TypedDict):
    """A child or a grown-up."""

    id: str
    name: str
    colour: str | None
    picture: str | None
    grown_up: bool
    help: dict[str, int]
    """Her count of each game's help."""
    switches: list[str]
    """The set-up switches that she plays with, such as "steady-hands"."""
    access: dict[str, str]
    """Her own pace and way of tapping. The table only stores them."""


class RuleSet(TypedDict):
    """House rules that a household keeps under a name."""

    id: str
    game: str
    name: str
    rules: dict[str, RuleValue]


class Household(TypedDict):
    """A household's people and rule sets, in the order in which they were added."""

    version: int
    people: list[Person]
    rule_sets: list[RuleSet]
    became: dict[str, str]
    """For each id that was merged into another, the id that it leads to."""


class _Traits(TypedDict, total=False):
    name: Name
    colour: Slug | None
    picture: Slug | None
    grown_up: bool
    help: Help
    switches: Switches
    access: Access


class _Fate(TypedDict):
    id: Id
    removed: NotRequired[bool]
    """Once it is true, it stays so."""


@closed
class PersonEdit(_Fate, _Traits, total=False):
    """Adds a person, or changes the keys that it has."""

    became: Id
    """Merge her into this person."""
    adopt: bool
    """Add her only if nobody with this name, picture and colour is here or was adopted before."""
    declines_help: Slug
    """Suggest no help for her in this game on account of the games so far."""


@closed
class RuleSetEdit(_Fate, total=False):
    """Adds a rule set, or changes the keys that it has."""

    game: str
    name: str
    preset: str | None
    rules: dict[str, Any]
    adopt: bool
    """Add it only if no set with these rules is here or was adopted before."""


@closed
class HouseholdEdits(TypedDict, total=False):
    """Edits that take effect together."""

    people: Annotated[list[PersonEdit], AtMost(2 * MOST_PEOPLE)]
    rule_sets: Annotated[list[RuleSetEdit], AtMost(2 * MOST_RULE_SETS)]


class News(TypedDict):
    """Two values that change whenever a home screen has something new to show."""

    rooms: str
    household: int
    """The household's version."""


class FreshPuzzle(TypedDict):
    """A fresh puzzle that a child has solved or passed over."""

    id: Id
    stage: Annotated[int, Between(1, 100)]
    solved: bool
    at: Time


class PuzzleProgress(TypedDict):
    """What a child has done on one game's trail, and her latest fresh puzzles."""

    solved: PuzzleIds
    passed: PuzzleIds
    fresh: Annotated[list[FreshPuzzle], AtMost(KEPT_FRESH_PUZZLES)]


class Stored(_Fate, total=False):
    """What stored people and rule sets have in common. A removed one keeps only these keys."""

    edited_at: Time
    became: Id
    adopted_as: Id
    """The digest of how it looked when a browser brought it along."""


class StoredPerson(Stored, _Traits, total=False):
    """A person in the store, and in the file of all games."""

    puzzles: Annotated[dict[Slug, PuzzleProgress], AtMost(16)]
    help_declined: Annotated[dict[Slug, Time], AtMost(16)]


class StoredRuleSet(Stored, total=False):
    """A rule set in the store, and in the file of all games."""

    game: str
    name: str
    rules: dict[str, Any]


class TrailPuzzle(TypedDict):
    """One stop on a child's path."""

    id: str
    state: Literal["solved", "passed", "next", "ahead"]


class TrailStage(TypedDict):
    """The puzzles that bring one idea."""

    idea: str
    puzzles: list[TrailPuzzle]


class Trail(TypedDict):
    """A child's path through one game's puzzles."""

    stages: list[TrailStage]
    next: str | None
    """None once the trail is done, and fresh puzzles follow."""
    stage: int
    """The stage of her next puzzle, counted from 1."""


class Overview(TypedDict):
    """What a parent is told of one child and one game."""

    game: str
    games_played: int
    ideas_met: list[str]
    suits: Literal["trail", "again", "game", "fresh"]
    """More of the trail, a stage that she mostly passed over, a whole game, or fresh puzzles."""
    stage: int
    idea: str

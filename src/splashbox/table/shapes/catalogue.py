"""The answers about games and their house rules."""

from typing_extensions import TypedDict

from splashbox.core.house_rules import RuleKind
from splashbox.table.shapes.private import Private
from splashbox.table.shapes.rooms import RuleValue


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
    """The preset of the game that follows the tutorial."""
    missing: str | None
    """If the game cannot be played on this computer, the code of the refusal."""
    rules: list[RuleEntry]
    presets: dict[str, dict[str, RuleValue]]
    """Every rule's value in each preset, "classic" first."""
    default_preset: Private[str]
    featured_presets: Private[list[str]]
    """Those that set-up shows first when not all fit."""
    offered: dict[str, RuleValue] | None
    """The rules that `splashbox play --rules` was given, for set-up to start from."""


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
    fewest_players: Private[int]
    most_players: Private[int]


class CheckedRules(TypedDict):
    """House rules that can be played."""

    game: str
    rules: dict[str, RuleValue]
    warnings: dict[str, str]
    """What is allowed but probably not meant: a sentence for each code."""
    file: str
    """The same rules as the text of a house-rules file."""


class SuggestedHelp(TypedDict):
    """The help that would even out these players' latest games."""

    counts: list[int] | None
    """One for each player, in the order asked. None if there is nothing to suggest."""

"""The rules that the lab is asked about: presets, files, and sweeps."""

import json
import tomllib
from collections.abc import Sequence
from itertools import product
from math import prod
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

from splashbox.core.game import Game
from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS, HouseRules
from splashbox.core.refusals import Unreadable, quote, unknown
from splashbox.core.values import fold, read_count, read_word
from splashbox.files.rule_files import read_rule_file
from splashbox.games import GAMES, game_named
from splashbox.lab.playing.results import told_apart

LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
"""The short names of a comparison's rule sets. It can have no more rule sets than these."""

UNNAMED = "house rules"
_PLAYERS = "players"


class RuleSet(NamedTuple):
    """A game's rules, and for how many players if a sweep says so."""

    title: str
    """What the rules are called, whatever the number of players."""
    game: Game[Any]
    rules: HouseRules
    players: int | None = None
    path: str | None = None
    """The file that the rules were read from."""

    @property
    def name(self) -> str:
        """What reports call this rule set."""
        return f"{self.title}, {_PLAYERS} = {self.players}" if self.players else self.title

    @property
    def changes(self) -> list[str]:
        """The rules that are not classic, as a file would set them."""
        changes = self.changes_from(self.game.classic).items()
        return [f"{key} = {json.dumps(value)}" for key, value in changes]

    def changes_from(self, rules: HouseRules) -> dict[str, Any]:
        """Those of these rules that differ from some others."""
        others = rules.to_json()
        return {key: value for key, value in self.rules.to_json().items() if value != others[key]}

    @property
    def unhelped(self) -> HouseRules:
        """The rules with nobody's help."""
        return self.rules.changed({self.game.help.rule: []})


def recognised(game: Game[Any], rules: HouseRules) -> RuleSet:
    """Rules under the name of the preset that they equal, help aside, if there is one."""
    found = RuleSet(UNNAMED, game, rules)
    unhelped = found.unhelped
    presets = (name for name in game.presets if game.rules(name) == unhelped)
    return found._replace(title=next(presets, found.title))


def from_file(path: str, game: Game[Any] | None, preset: str | None = None) -> RuleSet:
    """The rules in a house-rules file. It may change a preset, but not replace it with another."""
    file = read_rule_file(path, game, preset)
    if preset:
        changed, classic = file.game.presets[preset], file.game.classic
        undone = all(getattr(file.rules, key) == getattr(classic, key) for key in changed)
        if file.preset != preset or (changed and undone):
            raise Unreadable(f"{path} replaces the preset {preset}; leave out one of the two")
    return RuleSet(file.name or Path(path).name, file.game, file.rules, path=path)


def chosen(name: str, preset: str | None, path: str | None) -> RuleSet:
    """The rules that `--preset` and `--rules` give."""
    game = game_named(name)
    start = recognised(game, game.rules(preset))
    return start if path is None else from_file(path, game, preset and fold(preset))


def to_compare(words: Sequence[str], sweeps: Sequence[str]) -> list[RuleSet]:
    """What `compare` is given: a game, unless a file tells it, and then presets and files.

    Each is played with every combination of the sweeps' values. The last sweep varies fastest.
    """
    game = GAMES.get(fold(words[0]))
    starts: list[RuleSet] = []
    for word in words[1:] if game else words:
        starts.append(_preset_or_file(word, game))
        game = starts[0].game
    assert game
    starts = starts or [recognised(game, game.classic)]
    swept = _read_sweeps(sweeps, game)
    count = len(starts) * prod(map(len, swept.values()))
    if not 2 <= count <= len(LETTERS):
        raise Unreadable(
            f"a comparison needs 2 to {len(LETTERS)} presets, files or values of a sweep, "
            f"not {count:,}"
        )
    titles = told_apart([start.title for start in starts])
    starts = [start._replace(title=title) for start, title in zip(starts, titles, strict=True)]
    return [
        _varied(start, dict(zip(swept, values, strict=True)), is_alone=len(starts) == 1)
        for start, *values in product(starts, *swept.values())
    ]


def _preset_or_file(word: str, game: Game[Any] | None) -> RuleSet:
    if game and fold(word) in game.presets:
        return RuleSet(fold(word), game, game.rules(word))
    if word.replace("-", "").isalpha() and not _is_file(word):
        raise (
            unknown("preset or file", word, game.presets) if game else unknown("game", word, GAMES)
        )
    return from_file(word, game)


def _is_file(word: str) -> bool:
    try:
        return Path(word).is_file()
    except OSError:
        return False


def _read_sweeps(sweeps: Sequence[str], game: Game[Any]) -> dict[str, list[Any]]:
    swept: dict[str, list[Any]] = {}
    for sweep in sweeps:
        spelled, equals, listed = sweep.partition("=")
        if not equals:
            raise Unreadable(f'a sweep is written like "RULE=1,2,3", not {quote(sweep)}')
        key = read_word(spelled, "rule", [*game.classic.declared(), _PLAYERS])
        if key in swept:
            raise Unreadable(f"{key} is swept twice; give all its values in one --sweep")
        swept[key] = _values(listed)
    for players in swept.get(_PLAYERS, ()):
        read_count(players, _PLAYERS, FEWEST_PLAYERS, MOST_PLAYERS)
    return swept


def _varied(start: RuleSet, values: dict[str, Any], *, is_alone: bool) -> RuleSet:
    """The title says what is swept. It begins with the start's if that tells something."""
    players = values.pop(_PLAYERS, None)
    rules = start.rules.changed(values)
    written = {key: json.dumps(getattr(rules, key)).strip('"') for key in values}
    parts = [f"{key} = {value}" for key, value in written.items()]
    has_own_name = start.path and start.title != Path(start.path).name
    if has_own_name or not is_alone or not parts:
        parts.insert(0, start.title)
    return start._replace(title=", ".join(parts), rules=rules, players=players and int(players))


def _values(listed: str) -> list[object]:
    """Values as a house-rules file writes them, with commas between. Words need no quotes."""
    values = _toml_list(listed)
    if values is None:
        values = [(_toml_list(word.lower()) or [word])[0] for word in listed.split(",")]
    return values


def _toml_list(text: str) -> list[object] | None:
    try:
        return list(tomllib.loads(f"values = [{text}]")["values"])
    except (ValueError, RecursionError):
        return None

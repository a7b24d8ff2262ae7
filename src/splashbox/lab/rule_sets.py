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
from splashbox.core.house_rules import HouseRules
from splashbox.core.refusals import Unreadable, quote, unknown
from splashbox.core.values import fold, read_word
from splashbox.files.rule_files import read_rule_file
from splashbox.games import GAMES, game_named

LETTERS = [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase]
"""The short names of a comparison's rule sets. It can have no more rule sets than these."""


class RuleSet(NamedTuple):
    """A game's rules, under the name that reports give them."""

    name: str
    game: Game[Any]
    rules: HouseRules

    @property
    def changes(self) -> list[str]:
        """The rules that are not classic, as a file would set them."""
        classic = self.game.classic.to_json()
        values = self.rules.to_json().items()
        return [f"{key} = {json.dumps(value)}" for key, value in values if value != classic[key]]


def recognised(game: Game[Any], rules: HouseRules) -> RuleSet:
    """Rules under the name of the preset that they equal, if there is one."""
    name = next((name for name in game.presets if game.rules(name) == rules), "house rules")
    return RuleSet(name, game, rules)


def from_file(path: str, game: Game[Any] | None, preset: str | None = None) -> RuleSet:
    """The rules in a house-rules file. It may change a preset, but not replace it with another."""
    file = read_rule_file(path, game, preset)
    if preset:
        changed, classic = file.game.presets[preset], file.game.classic
        undone = all(getattr(file.rules, key) == getattr(classic, key) for key in changed)
        if file.preset != preset or (changed and undone):
            raise Unreadable(f"{path} replaces the preset {preset}; leave out one of the two")
    return RuleSet(path, file.game, file.rules)


def chosen(name: str, preset: str | None, path: str | None) -> RuleSet:
    """The rules that `--preset` and `--rules` give."""
    game = game_named(name)
    start = recognised(game, game.rules(preset))
    return start if path is None else from_file(path, game, preset and fold(preset))


def to_compare(words: Sequence[str], sweeps: Sequence[str]) -> list[RuleSet]:
    """What `compare` is given: a game, unless a file tells it, and then presets and files."""
    game = GAMES.get(fold(words[0]))
    sets: list[RuleSet] = []
    for word in words[1:] if game else words:
        sets.append(_preset_or_file(word, game))
        game = sets[0].game
    assert game
    if sweeps:
        if len(sets) > 1:
            raise Unreadable("a sweep starts from one preset or file, not from several")
        sets = _swept(sets[0] if sets else recognised(game, game.classic), sweeps)
    _check_count(len(sets))
    return sets


def _check_count(count: int) -> None:
    if not 2 <= count <= len(LETTERS):
        raise Unreadable(
            f"a comparison needs 2 to {len(LETTERS)} presets, files or values of a sweep, "
            f"not {count:,}"
        )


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


def _swept(start: RuleSet, sweeps: Sequence[str]) -> list[RuleSet]:
    """Every combination of the sweeps' values. The last sweep varies fastest."""
    values: dict[str, list[object]] = {}
    for sweep in sweeps:
        spelled, equals, listed = sweep.partition("=")
        if not equals:
            raise Unreadable(f'a sweep is written like "RULE=1,2,3", not {quote(sweep)}')
        key = read_word(spelled, "rule", start.rules.declared())
        if key in values:
            raise Unreadable(f"{key} is swept twice; give all its values in one --sweep")
        values[key] = _values(listed)
    _check_count(max(2, prod(map(len, values.values()))))
    sets = []
    for combination in product(*values.values()):
        rules = start.rules.changed(dict(zip(values, combination, strict=True)))
        shown = {key: json.dumps(rules.to_json()[key]).strip('"') for key in values}
        name = ", ".join(f"{key} = {value}" for key, value in shown.items())
        sets.append(RuleSet(name, start.game, rules))
    return sets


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

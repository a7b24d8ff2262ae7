"""House-rules files: TOML with an optional `game` and `preset`, then any of the game's rules."""

import json
import textwrap
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from splashbox.core.faults import fault, unknown
from splashbox.core.file_kinds import kind_of
from splashbox.core.game import Game
from splashbox.core.house_rules import FEWEST_PLAYERS, HouseRules, Rule
from splashbox.core.refusals import Unreadable, closest
from splashbox.core.text_files import read_lines
from splashbox.core.toml_lines import line_of, read_toml
from splashbox.core.values import fold, read_object, read_word

LARGEST_RULE_FILE = 65_536

_OWN_KEYS = ("game", "preset")


class RuleFile(NamedTuple):
    """What a house-rules file says: the game, and all of its rules."""

    game: Game[Any]
    rules: HouseRules


def parse_rule_file(
    content: str | bytes,
    games: Mapping[str, Game[Any]],
    game: Game[Any] | None = None,
    preset: str | None = None,
) -> RuleFile:
    """Read house rules. A refusal carries its line.

    `game` is the game that the file must be for; without it, the file's `game` or else its keys
    tell. `preset` is what the rules change where the file names no preset of its own.
    """
    lines = read_lines(content, LARGEST_RULE_FILE)
    if (kind := kind_of(lines)) in ("record", "shelf"):
        raise fault("record-for-rules" if kind == "record" else "shelf-for-record").at(line=1)
    try:
        values = read_object(read_toml(lines), "a house-rules file")
        game = _game_of(values, games, game)
        values.pop("game", None)
        if "preset" in values:
            preset = _read_key(values, "preset", game.presets)
            del values["preset"]
        for key in values:
            if key not in game.classic.declared() and closest(key, _OWN_KEYS):
                raise _blame(key, unknown("key", key, _OWN_KEYS))
        rules = game.rules(preset, values)
        rules.check(FEWEST_PLAYERS)
    except Unreadable as refusal:
        raise refusal.at(line=line_of(refusal.details.get("key"), lines)) from None
    return RuleFile(game, rules)


def rule_file_text(game: Game[Any], rules: HouseRules) -> str:
    """A commented file that holds every rule."""
    parts = [
        f"# House rules for {game.title}. A rule that you leave out keeps its classic value,\n"
        f'# or that of a preset, if you add a line such as: preset = "{list(game.presets)[1]}"\n'
        f'game = "{game.name}"'
    ]
    values = rules.to_json()
    for key, rule in rules.declared().items():
        comment = textwrap.fill(
            rule.meaning + _range(rule), 88, initial_indent="# ", subsequent_indent="# "
        )
        parts.append(f"{comment}\n{key} = {_toml(values[key])}")
    return "\n\n".join(parts) + "\n"


def _range(rule: Rule) -> str:
    if rule.choices:
        return f" One of: {', '.join(rule.choices)}."
    return f" From {rule.low:g} to {rule.high:g}." if rule.low is not None else ""


def _toml(value: object) -> str:
    # JSON writes our numbers, booleans, words and lists of words exactly as TOML does.
    line = json.dumps(value)
    return line if len(line) <= 80 else json.dumps(value, indent=4)


def _game_of(
    values: dict[str, object], games: Mapping[str, Game[Any]], wanted: Game[Any] | None
) -> Game[Any]:
    if "game" in values:
        named = games[_read_key(values, "game", games)]
        if wanted and named is not wanted:
            raise fault(
                "other-game", key="game", game=named.name, title=named.title, wanted=wanted.title
            )
        return named
    if wanted:
        return wanted

    def clues(game: Game[Any]) -> int:
        preset = values.get("preset")
        known = isinstance(preset, str) and fold(preset) in game.presets
        return known + sum(key in game.classic.declared() for key in values)

    best, second, *_ = sorted(games.values(), key=clues, reverse=True)
    if clues(best) == clues(second):
        raise fault("no-game", game=best.name)
    return best


def _read_key(values: dict[str, object], key: str, known: Collection[str]) -> str:
    try:
        return read_word(values[key], key, known)
    except Unreadable as refusal:
        raise _blame(key, refusal) from None


def _blame(key: str, refusal: Unreadable) -> Unreadable:
    refusal.details["key"] = key
    return refusal

"""House-rules files: TOML with an optional `game`, `preset` and `name`, then any of the rules.

A parent types them, so small slips are forgiven and the others are named in plain words.
"""

import json
import os
import re
import textwrap
import tomllib
from collections.abc import Collection
from functools import partial
from typing import Any, NamedTuple

from splashbox.core.game import Game
from splashbox.core.house_rules import FEWEST_PLAYERS, HouseRules, Rule
from splashbox.core.refusals import (
    Unreadable,
    closest,
    printable,
    quote,
    repeated,
    unknown,
    unreadable,
)
from splashbox.core.values import fold, read_object, read_word
from splashbox.files.strict_json import DEEPEST, too_deep_at
from splashbox.files.text import decode, kind_of, read_file
from splashbox.games import GAMES

LARGEST_RULE_FILE = 65_536
LONGEST_LINE = 1_000
LONGEST_NAME = 60

_OWN_KEYS = ("game", "preset", "name")
_KEY = re.compile(r"""\s*\[*\s*["']?([^"'=.\]#]*)""")
_SWITCH = re.compile(r"""(?i)^[\w"' -]+=\s*(true|false)\b""")
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_STRING_COMMENT_OR_BRACKET = re.compile(
    r"""(?s)"{3}(?>\\.|.)*?(?:"{3,5}|\Z)|'{3}.*?(?:'{3,5}|\Z)"""
    r"""|"(?:\\.|[^"])*+"?|'[^']*+'?|#[^\n]*|[][{}]"""
)


class RuleFile(NamedTuple):
    """What a house-rules file says: the game, all of its rules, and what they are called."""

    game: Game[Any]
    rules: HouseRules
    name: str | None = None
    preset: str | None = None
    """The preset that the rules change, if one was named."""


def read_rule_file(
    path: str | os.PathLike[str], game: Game[Any] | None = None, preset: str | None = None
) -> RuleFile:
    """Read a house-rules file. A `Refusal` carries the file and the line."""
    return read_file(path, LARGEST_RULE_FILE, partial(parse_rule_file, game=game, preset=preset))


def parse_rule_file(
    content: str | bytes, game: Game[Any] | None = None, preset: str | None = None
) -> RuleFile:
    """Read house rules. A refusal carries its line.

    `game` is the game that the file must be for; without it, the file's `game` or else its keys
    tell. `preset` is what the rules change where the file names no preset of its own.
    """
    text = decode(content, LARGEST_RULE_FILE)
    lines = text.split("\n")
    if (kind := kind_of(text)) in ("record", "shelf"):
        raise unreadable("record-for-rules" if kind == "record" else "shelf-for-record").at(line=1)
    try:
        values = read_object(_read_toml(lines), "a house-rules file")
        game = _game_of(values, game)
        values.pop("game", None)
        name = read_rules_name(values.pop("name", ""))
        if "preset" in values:
            preset = _read_key(values, "preset", game.presets)
            del values["preset"]
        for key in values:
            if key not in game.classic.declared() and closest(key, _OWN_KEYS):
                raise unknown("key", key, _OWN_KEYS).about(key)
        rules = game.rules(preset, values)
        rules.check(FEWEST_PLAYERS)
    except Unreadable as refusal:
        raise refusal.at(line=_line_of(refusal.details.get("key"), lines)) from None
    return RuleFile(game, rules, name, preset)


def read_rules_name(value: object) -> str | None:
    """The name of a set of house rules, on one line. A blank name is none."""
    if not isinstance(value, str):
        raise unreadable("not-text", what="name", value=quote(value), key="name")
    name = " ".join(value.split())
    if len(name) > LONGEST_NAME or re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", name):
        meaning = f"text of at most {LONGEST_NAME} characters"
        raise unreadable("wrong-form", what="name", meaning=meaning, value=quote(name), key="name")
    return name or None


def rule_file_text(game: Game[Any], rules: HouseRules, name: str | None = None) -> str:
    """A commented file that holds every rule."""
    parts = [
        f"# House rules for {game.title}. A rule that you leave out keeps its classic value,\n"
        f'# or that of a preset, if you add a line such as: preset = "{list(game.presets)[1]}"\n'
        f'game = "{game.name}"'
    ]
    if name:
        parts.append(f"name = {json.dumps(name, ensure_ascii=False)}")
    values = rules.to_json()
    for key, rule in rules.declared().items():
        comment = textwrap.fill(
            rule.meaning + _range(rule), 88, initial_indent="# ", subsequent_indent="# "
        )
        parts.append(f"{comment}\n{key} = {_toml(values[key])}")
    return "\n\n".join(parts) + "\n"


def _range(rule: Rule) -> str:
    if rule.kind == "choice":
        return f" One of: {', '.join(rule.choices)}."
    return f" From {rule.low:g} to {rule.high:g}." if rule.low is not None else ""


def _toml(value: object) -> str:
    # JSON writes our numbers, booleans, words and lists of words exactly as TOML does.
    line = json.dumps(value)
    return line if len(line) <= 80 else json.dumps(value, indent=4)


def _game_of(values: dict[str, object], wanted: Game[Any] | None) -> Game[Any]:
    if "game" in values:
        named = GAMES[_read_key(values, "game", GAMES)]
        if wanted and named is not wanted:
            raise unreadable(
                "other-game", key="game", game=named.name, title=named.title, wanted=wanted.title
            )
        return named
    if wanted:
        return wanted

    def clues(game: Game[Any]) -> int:
        preset = values.get("preset")
        known = isinstance(preset, str) and fold(preset) in game.presets
        return known + sum(key in game.classic.declared() for key in values)

    best, second, *_ = sorted(GAMES.values(), key=clues, reverse=True)
    if clues(best) == clues(second):
        raise unreadable("no-game", game=best.name)
    return best


def _read_key(values: dict[str, object], key: str, known: Collection[str]) -> str:
    try:
        return read_word(values[key], key, known)
    except Unreadable as refusal:
        raise refusal.about(key) from None


def _read_toml(lines: list[str]) -> dict[str, Any]:
    """Parse the lines of a file. A refusal carries its line."""
    for number, line in enumerate(lines, start=1):
        if len(line) > LONGEST_LINE:
            raise unreadable("line-too-long", limit=LONGEST_LINE).at(line=number)
    # Letter case never matters to us, but TOML would refuse True and FALSE.
    text = "\n".join(_SWITCH.sub(lambda word: word[0].lower(), line.strip()) for line in lines)
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # As text from a web page or a letter has.
    if (where := too_deep_at(text, _STRING_COMMENT_OR_BRACKET)) is not None:
        raise unreadable("too-deep", limit=DEEPEST).at(line=text.count("\n", 0, where) + 1)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = _TOML_PLACE.search(str(error))
        number = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        ran_out = not (place and place[1])
        cause = _TOML_PLACE.sub("", str(error))
        raise _explain(cause, lines[number - 1], ran_out=ran_out).at(line=number) from None


def _line_of(key: object, lines: list[str]) -> int:
    """The last line that sets a key, or else the first of the file."""
    for number in range(len(lines), 0, -1):
        found = _KEY.match(lines[number - 1])
        if found and fold(found[1]) == key:
            return number
    return 1


def _explain(cause: str, line: str, *, ran_out: bool) -> Unreadable:
    """Put the commonest slips in a parent's words. `ran_out` is for an error at the very end."""
    key, equals, value = (part.strip() for part in line.split("#")[0].partition("="))
    if "overwrite" in cause:
        return repeated(key)
    if ran_out:
        return unreadable("cut-off")
    if re.search("[“”„‘’]", value):  # noqa: RUF001 (a word processor's quotes)
        return unreadable("curly-quotes")
    if re.fullmatch(r"[A-Za-z][\w -]*", value):
        return unreadable("needs-quotes", suggestion=quote(value))
    if re.fullmatch(r"\d+,\d+", value):
        return unreadable("comma-in-number")
    if not equals and ":" in key:
        return unreadable("colon-for-equals", suggestion=printable(key.replace(":", " =", 1)))
    return unreadable("not-toml", why=printable(cause[0].lower() + cause[1:]))

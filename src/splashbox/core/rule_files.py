"""House-rules files: TOML with an optional `game` and `preset`, then any of the game's rules."""

import json
import re
import textwrap
import tomllib
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from splashbox.core.faults import fault, repeated, unknown
from splashbox.core.file_kinds import kind_of
from splashbox.core.game import Game
from splashbox.core.house_rules import FEWEST_PLAYERS, HouseRules, Rule
from splashbox.core.refusals import Unreadable, closest, printable, quote
from splashbox.core.strict_json import DEEPEST
from splashbox.core.text_files import read_lines
from splashbox.core.values import fold, read_object, read_word

LARGEST_RULE_FILE = 65_536
LONGEST_RULE_LINE = 1_000

_KEY = re.compile(r"""\s*\[*\s*["']?([^"'=.\]#]*)""")
_SWITCH = re.compile(r"(?i)=\s*(true|false)\b")
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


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
        values = read_object(_parse_toml(lines), "a house-rules file")
        game = _game_of(values, games, game)
        values.pop("game", None)
        if "preset" in values:
            preset = _read_key(values, "preset", game.presets)
            del values["preset"]
        for key in values.keys() - game.classic.declared().keys():
            if closest(key, ["game", "preset"]):
                raise _blame(key, unknown("key", key, ["game", "preset"]))
        rules = game.rules(preset, values)
        rules.check(FEWEST_PLAYERS)
    except Unreadable as refusal:
        raise refusal.at(line=_line_of(refusal.details.get("key"), lines)) from None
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


def _parse_toml(lines: list[str]) -> dict[str, Any]:
    for number, line in enumerate(lines, start=1):
        if len(line) > LONGEST_RULE_LINE:
            raise fault("line-too-long", limit=LONGEST_RULE_LINE).at(line=number)
    # Letter case never matters to us, but TOML would refuse True and FALSE.
    text = "\n".join(_SWITCH.sub(lambda word: word[0].lower(), line.strip()) for line in lines)
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # As text from a web page or a letter has.
    try:
        return tomllib.loads(text)
    except RecursionError:
        deepest = max(lines, key=lambda line: line.count("[") + line.count("{"))
        raise fault("too-deep", limit=DEEPEST).at(line=lines.index(deepest) + 1) from None
    except tomllib.TOMLDecodeError as error:
        place = _TOML_PLACE.search(str(error))
        number = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        ran_out = not (place and place[1])
        cause = _TOML_PLACE.sub("", str(error))
        raise _explain(cause, lines[number - 1], ran_out=ran_out).at(line=number) from None


def _explain(cause: str, line: str, *, ran_out: bool) -> Unreadable:
    """Put the commonest slips in a parent's words."""
    key, equals, value = (part.strip() for part in line.split("#")[0].partition("="))
    if "overwrite" in cause:
        return repeated(key)
    if ran_out:
        return fault("cut-off")
    if re.search("[“”„‘’]", value):  # noqa: RUF001 (a word processor's quotes)
        return fault("curly-quotes")
    if re.fullmatch(r"[A-Za-z][\w -]*", value):
        return fault("needs-quotes", suggestion=quote(value))
    if re.fullmatch(r"\d+,\d+", value):
        return fault("comma-in-number")
    if not equals and ":" in key:
        return fault("colon-for-equals", suggestion=printable(key.replace(":", " =", 1)))
    return fault("not-toml", why=printable(cause[0].lower() + cause[1:]))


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


def _line_of(key: object, lines: list[str]) -> int:
    """The last line that sets a key, or else the first of the file."""
    for number in range(len(lines), 0, -1):
        found = _KEY.match(lines[number - 1])
        if found and fold(found[1]) == key:
            return number
    return 1

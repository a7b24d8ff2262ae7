"""OpenSpiel's parameters, which are scalars with defaults, and the game that they ask for."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import takewhile
from typing import Any, Self

from splashbox.core.game import Game
from splashbox.core.house_rules import DEFAULT_PRESET, HouseRules, Rule
from splashbox.core.position import MAX_EVENTS, Position
from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_count, read_number
from splashbox.games import GAMES

_FIRST_DEFAULT = "_"
"""A parameter that nobody gives. OpenSpiel hands us the given parameters and then the defaults,
each in sorted order, so this one shows where the defaults begin."""

Given = tuple[tuple[str, Any], ...]


def defaults(game: Game[Any]) -> dict[str, Any]:
    """Every parameter of a game."""
    return {
        _FIRST_DEFAULT: "",
        "players": 2,
        "preset": DEFAULT_PRESET,
        "max_events": MAX_EVENTS,
        "min_chance": 0.0,
        **dict.fromkeys(game.encoding.options, ""),
        **_written(game.classic),
    }


def given_among(parameters: Mapping[str, Any], game: Game[Any]) -> Given:
    """The parameters that were asked for. One with its default value can undo a preset's rule."""
    asked, usual = set(takewhile(_FIRST_DEFAULT.__ne__, parameters)), defaults(game)
    return tuple((k, v) for k, v in parameters.items() if k in asked or v != usual[k])


class Setup:
    """What all states of one game share. It is never copied, and pickles as its parameters."""

    def __init__(self, name: str, given: Given) -> None:
        self._name, self._given = name, given
        self.game = game = GAMES[name]
        asked = dict(given)
        values = defaults(game) | asked
        declared = game.classic.declared().items()
        changes = {key: _rule_value(rule, asked[key]) for key, rule in declared if key in asked}
        rules = game.rules(values["preset"], changes)
        if rules.together:
            raise Unreadable("OpenSpiel's games are zero-sum, so they cannot be played together")
        self.first: Position = game.start(rules, values["players"])
        self.max_events = read_count(values["max_events"], "max_events", 1, 10**9)
        options = {key: _counts(values[key]) for key in game.encoding.options if values[key]}
        self.encoding = game.encoding(self.first, **options)
        self.chance = game.chance(self.first, read_number(values["min_chance"], "min_chance", 0, 1))
        self.parameters = values | _written(rules)
        """With every rule as it is played, so that they load the same game again."""
        del self.parameters[_FIRST_DEFAULT]

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return set_up, (self._name, self._given)


@lru_cache(maxsize=32)
def set_up(name: str, given: Given) -> Setup:
    """The game that some parameters ask for."""
    return Setup(name, given)


def _written(rules: HouseRules) -> dict[str, Any]:
    return {
        key: "/".join(map(str, value)) + "/" if isinstance(value, list) else value
        for key, value in rules.to_json().items()
    }


def _rule_value(rule: Rule, value: Any) -> object:
    if rule.kind == "counts":
        return _counts(value)
    return _list(value) if rule.kind == "list" else value


def _list(text: str) -> list[str]:
    """A list is written "AAB/CCB", and an empty one "/"."""
    return [*filter(None, text.split("/"))]


def _counts(text: str) -> list[object]:
    """One count is written "3/", since OpenSpiel takes "3" for a number."""
    return [int(word) if word.strip().isdecimal() else word for word in _list(text)]

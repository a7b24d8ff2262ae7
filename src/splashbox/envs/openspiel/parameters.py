"""OpenSpiel's parameters, which are scalars with defaults, and the game that they ask for."""

from functools import lru_cache
from typing import Any, Self

from splashbox.core.game import Game
from splashbox.core.house_rules import DEFAULT_PRESET, Rule
from splashbox.core.position import MAX_EVENTS, Position
from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_count, read_number
from splashbox.games import GAMES

_UNSET = {"count": -1, "number": -1.0, "choice": "", "list": "", "counts": ""}
"""These stand for "as the preset has it". For a switch, its classic value does."""

Given = tuple[tuple[str, Any], ...]


def defaults(game: Game[Any]) -> dict[str, Any]:
    """Every parameter of a game."""
    classic = game.classic
    return {
        "players": 2,
        "preset": DEFAULT_PRESET,
        "max_events": MAX_EVENTS,
        "min_chance": 0.0,
        **dict.fromkeys(game.encoding.options, ""),
        **{
            key: _UNSET.get(rule.kind, getattr(classic, key))
            for key, rule in classic.declared().items()
        },
    }


class Setup:
    """What all states of one game share. It is never copied, and pickles as its parameters."""

    def __init__(self, name: str, given: Given) -> None:
        self._name, self._given = name, given
        self.game = game = GAMES[name]
        unset = defaults(game)
        changed = {key: value for key, value in given if value != unset.get(key)}
        values = unset | changed
        declared = game.classic.declared().items()
        changes = {key: _rule_value(rule, changed[key]) for key, rule in declared if key in changed}
        rules = game.rules(values["preset"], changes)
        if rules.together:
            raise Unreadable("OpenSpiel's games are zero-sum, so they cannot be played together")
        self.first: Position = game.start(rules, values["players"])
        self.max_events = read_count(values["max_events"], "max_events", 1, 10**9)
        options = {key: _counts(changed[key]) for key in game.encoding.options if key in changed}
        self.encoding = game.encoding(self.first, **options)
        self.chance = game.chance(self.first, read_number(values["min_chance"], "min_chance", 0, 1))

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return set_up, (self._name, self._given)


@lru_cache(maxsize=32)
def set_up(name: str, given: Given) -> Setup:
    """The game that some parameters ask for."""
    return Setup(name, given)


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

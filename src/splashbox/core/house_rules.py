"""House rules: each game declares its own once, and readers, writers and forms follow from that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple, Self, TypeVar

from splashbox.core.refusals import Unreadable, quote, unknown
from splashbox.core.values import read_count, read_number, read_object, read_word

Value = TypeVar("Value")


class Rule(NamedTuple):
    """What one house rule means and which values it takes."""

    kind: Literal["count", "number", "choice", "switch", "list"]
    meaning: str
    read: Callable[[object, str], Any]
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()


def _declare(classic: Value, rule: Rule) -> Value:
    return field(default=classic, metadata={"rule": rule})


def count(classic: int, low: int, high: int, meaning: str) -> int:
    """Declare a rule that is a whole number."""
    rule = Rule("count", meaning, lambda value, key: read_count(value, key, low, high), low, high)
    return _declare(classic, rule)


def number(classic: float, low: float, high: float, meaning: str) -> float:
    """Declare a rule that is any number in a range."""
    rule = Rule("number", meaning, lambda value, key: read_number(value, key, low, high), low, high)
    return _declare(classic, rule)


def choice(choices: tuple[str, ...], meaning: str) -> str:
    """Declare a rule that is one of a few words. The first is the classic one."""
    rule = Rule(
        "choice", meaning, lambda value, key: read_word(value, key, choices), choices=choices
    )
    return _declare(choices[0], rule)


def switch(meaning: str, *, classic: bool) -> bool:
    """Declare a rule that is on or off."""

    def read(value: object, key: str) -> bool:
        if not isinstance(value, bool):
            raise Unreadable(f"{key} must be true or false, not {quote(value)}")
        return value

    return _declare(classic, Rule("switch", meaning, read))


def listing(
    classic: tuple[str, ...], read: Callable[[object, str], tuple[str, ...]], meaning: str
) -> tuple[str, ...]:
    """Declare a rule that is a list of strings, with a reader of its own."""
    return _declare(classic, Rule("list", meaning, read))


def unplayable(key: str, reason: str) -> Unreadable:
    """Refuse values that are each in range but make no game together, blaming one rule."""
    return Unreadable(reason, details={"key": key})


@dataclass(frozen=True)
class HouseRules:
    """The base of each game's house rules. The defaults are the classic rules."""

    @classmethod
    def declared(cls) -> dict[str, Rule]:
        """Every rule, by key."""
        return {entry.name: entry.metadata["rule"] for entry in fields(cls)}

    def changed(self, changes: Mapping[str, object]) -> Self:
        """These rules with some replaced. A refusal names its rule in `details["key"]`."""
        declared = self.declared()
        values = {}
        for key, value in read_object(changes, "rules").items():
            try:
                if key not in declared:
                    raise unknown("rule", key, declared)
                values[key] = declared[key].read(value, key)
            except Unreadable as refusal:
                refusal.details["key"] = key
                raise
        return replace(self, **values)

    def to_json(self) -> dict[str, Any]:
        """Every rule, as it stands in a record's header."""
        values = {key: getattr(self, key) for key in self.declared()}
        return {key: list(v) if isinstance(v, tuple) else v for key, v in values.items()}

    def check(self, players: int) -> None:
        """Raise `Unreadable` if so many players cannot play by these rules."""

    def warnings(self) -> dict[str, str]:
        """What is allowed but probably not meant: a sentence for each stable code."""
        return {}

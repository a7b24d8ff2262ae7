"""House rules: each game declares its own once, and readers, writers and forms follow from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Self, TypeVar

from splashbox.core.refusals import Unreadable, quote, unknown, unreadable
from splashbox.core.values import read_count, read_list, read_number, read_object, read_word

Value = TypeVar("Value")
Word = TypeVar("Word", bound=str)
RuleKind = Literal["count", "number", "choice", "switch", "list", "counts"]

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4
DEFAULT_PRESET = "classic"


class Rule(NamedTuple):
    """What one house rule means and which values it takes."""

    kind: RuleKind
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


def choice(choices: tuple[Word, ...], meaning: str) -> Word:
    """Declare a rule that is one of a few words. The first is the classic one."""
    rule = Rule(
        "choice", meaning, lambda value, key: read_word(value, key, choices), choices=choices
    )
    return _declare(choices[0], rule)


def switch(meaning: str, *, classic: bool) -> bool:
    """Declare a rule that is on or off."""

    def read(value: object, key: str) -> bool:
        if not isinstance(value, bool):
            raise unreadable("not-switch", what=key, value=quote(value))
        return value

    return _declare(classic, Rule("switch", meaning, read))


def listing(
    classic: tuple[str, ...],
    read: Callable[[object, str], tuple[str, ...]],
    meaning: str,
    *,
    longest: int | None = None,
    parts: tuple[str, ...] = (),
) -> tuple[str, ...]:
    """Declare a rule that is a list of strings, with a reader of its own.

    An editor offers lists of up to `longest` strings that are made of the `parts`.
    """
    return _declare(classic, Rule("list", meaning, read, high=longest, choices=parts))


def counts(high: int, meaning: str) -> tuple[int, ...]:
    """Declare a rule that gives each player a count, listed by seat. Classically it is empty."""

    def read(value: object, key: str) -> tuple[int, ...]:
        listed = read_list(value, key, 0, MOST_PLAYERS)
        return tuple([read_count(item, f"each count in {key}", 0, high) for item in listed])

    return _declare((), Rule("counts", meaning, read, 0, high))


def by_seat(listed: Sequence[int], players: int) -> tuple[int, ...]:
    """A `counts` rule as one count a seat: 0 for a missing seat, and none past the last."""
    return (*listed, *[0] * players)[:players]


@dataclass(frozen=True)
class HouseRules:
    """The base of each game's house rules. The defaults are the classic rules."""

    rounds: int = count(0, 0, 1000, "The game ends after this many rounds. 0 sets no limit.")
    finish_round: bool = switch(
        "Whether the round is finished when the game would end, so that all get as many turns.",
        classic=False,
    )
    together: bool = switch("Whether all play on one side, and win or lose as one.", classic=False)

    @classmethod
    @cache
    def declared(cls) -> Mapping[str, Rule]:
        """Every rule by key: the game's own first, then those that all games share."""
        shared = len(fields(HouseRules))
        entries = fields(cls)[shared:] + fields(cls)[:shared]
        return MappingProxyType({entry.name: entry.metadata["rule"] for entry in entries})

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
                refusal.about(key)
                raise
        return replace(self, **values)

    def reseated(self, order: Sequence[int]) -> Self:
        """The rules once each seat has the player of seat `order[seat]`. Counts go with them."""
        players = len(order)
        moved: dict[str, Any] = {}
        for key, rule in self.declared().items():
            listed = getattr(self, key)
            if rule.kind == "counts" and any(seated := by_seat(listed, players)):
                moved[key] = (*[seated[seat] for seat in order], *listed[players:])
        return replace(self, **moved) if moved else self

    def to_json(self) -> dict[str, Any]:
        """Every rule, as it stands in a record's header."""
        values = {key: getattr(self, key) for key in self.declared()}
        return {key: list(v) if isinstance(v, tuple) else v for key, v in values.items()}

    def check(self, players: int) -> None:
        """Raise `Unreadable` if so many players cannot play by these rules."""

    def warnings(self, players: int = FEWEST_PLAYERS) -> dict[str, str]:
        """What is allowed but probably not meant: a sentence for each stable code."""
        return {}

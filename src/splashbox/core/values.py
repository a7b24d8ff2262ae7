"""Checks for the values that people write: in events, headers and house rules alike.

Letter case and stray spaces never matter. Types always do: `true` is not 1, and 1.5 is no count.
"""

import math
from collections.abc import Collection, Mapping
from numbers import Integral, Real
from typing import TypeVar

from splashbox.core.refusals import Unreadable, quote, unknown

Word = TypeVar("Word", bound=str)


def fold(text: str) -> str:
    """The one spelling of a word: lower case, with single spaces inside and none around."""
    return " ".join(text.lower().split())


def read_text(value: object, what: str) -> str:
    """A string, folded."""
    if not isinstance(value, str):
        raise Unreadable(f"{what} must be text, not {quote(value)}")
    return fold(value)


def read_word(value: object, what: str, known: Collection[Word]) -> Word:
    """One of the known words."""
    text = read_text(value, what)
    for word in known:
        if word == text:
            return word
    raise unknown(what, value, known)


def read_count(value: object, what: str, low: int, high: int) -> int:
    """A whole number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise Unreadable(f"{what} must be a whole number, not {quote(value)}")
    count = int(value)
    if not low <= count <= high:
        raise Unreadable(f"{what} must be from {low:,} to {high:,}, not {quote(count)}")
    return count


def read_number(value: object, what: str, low: float = -math.inf, high: float = math.inf) -> float:
    """A finite number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, float | Real):
        raise Unreadable(f"{what} must be a number, not {quote(value)}")
    try:
        number = float(value)
    except OverflowError:
        number = math.inf
    if not math.isfinite(number):
        raise Unreadable(f"{what} must be a finite number, not {quote(value)}")
    if not low <= number <= high:
        raise Unreadable(f"{what} must be from {low:g} to {high:g}, not {quote(value)}")
    return number


def read_list(value: object, what: str, shortest: int, longest: int) -> list[object]:
    """A list whose length is within bounds."""
    if not isinstance(value, list | tuple):
        raise Unreadable(f"{what} must be a list, not {quote(value)}")
    if not shortest <= len(value) <= longest:
        wanted = f"{shortest} to {longest}" if shortest < longest else str(shortest)
        raise Unreadable(f"{what} must have {wanted} entries, not {len(value)}")
    return list(value)


def read_object(value: object, what: str) -> dict[str, object]:
    """A mapping, with its keys folded. Two spellings of one key count as a repeat."""
    if not isinstance(value, dict | Mapping):
        raise Unreadable(f"{what} must be an object with keys, not {quote(value)}")
    folded: dict[str, object] = {}
    for spelled, item in value.items():
        key = read_text(spelled, "a key")
        if key in folded:
            raise repeated(key)
        folded[key] = item
    return folded


def repeated(key: str) -> Unreadable:
    """Refuse a key that stands twice."""
    return Unreadable(f"the key {quote(key)} is repeated", details={"key": key})

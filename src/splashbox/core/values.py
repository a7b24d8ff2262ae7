"""Checks for the values that people write: in events, headers and house rules alike.

Letter case and stray spaces never matter. Types always do: `true` is not 1, and 1.5 is no count.
"""

import math
from collections.abc import Collection, Mapping
from numbers import Integral, Real
from typing import TypeVar

from splashbox.core.refusals import quote, repeated, unknown, unreadable

Word = TypeVar("Word", bound=str)


def fold(text: str) -> str:
    """The one spelling of a word: lower case, with single spaces inside and none around."""
    return " ".join(text.lower().split())


def read_text(value: object, what: str) -> str:
    """A string, folded."""
    if not isinstance(value, str):
        raise unreadable("not-text", what=what, value=quote(value))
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
        raise unreadable("not-whole", what=what, value=quote(value))
    count = int(value)
    if not low <= count <= high:
        raise unreadable("out-of-range", what=what, low=low, high=high, value=quote(count))
    return count


def read_number(value: object, what: str, low: float = -math.inf, high: float = math.inf) -> float:
    """A finite number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, float | Real):
        raise unreadable("not-number", what=what, value=quote(value))
    try:
        number = float(value)
    except OverflowError:
        number = math.inf
    if not math.isfinite(number):
        raise unreadable("not-finite", what=what, value=quote(value))
    if not low <= number <= high:
        raise unreadable("out-of-range", what=what, low=low, high=high, value=quote(value))
    return number


def read_list(value: object, what: str, shortest: int, longest: int) -> list[object]:
    """A list whose length is within bounds."""
    if not isinstance(value, list | tuple):
        raise unreadable("not-list", what=what, value=quote(value))
    if not shortest <= len(value) <= longest:
        wanted = f"{shortest} to {longest}" if shortest < longest else str(shortest)
        raise unreadable(
            "wrong-length", what=what, wanted=wanted, low=shortest, high=longest, count=len(value)
        )
    return list(value)


def read_object(value: object, what: str) -> dict[str, object]:
    """A mapping, with its keys folded. Two spellings of one key count as a repeat."""
    if not isinstance(value, dict | Mapping):
        raise unreadable("not-object", what=what, value=quote(value))
    folded: dict[str, object] = {}
    for spelled, item in value.items():
        key = read_text(spelled, "a key")
        if key in folded:
            raise repeated(key)
        folded[key] = item
    return folded

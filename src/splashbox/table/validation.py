"""Checking plain JSON against a declared type.

The server's OpenAPI schema is made from the same declarations by pydantic, which cannot be used
for the checking, since it does not run in a browser at a size that we can afford.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, NotRequired, TypeVar, Union, get_args, get_origin, get_type_hints

from splashbox.core.refusals import Unreadable, UnreadableCode, missing, quote, unknown, unreadable
from splashbox.core.values import read_list, read_number

Shape = TypeVar("Shape", bound=type)

Check = Callable[[Any, str], None]
"""Given a value and the key under which it stands, raises `Unreadable` unless the value fits."""

_CLOSED = {"extra": "forbid"}
_CODES: dict[type, UnreadableCode] = {
    str: "not-text",
    int: "not-whole",
    float: "not-number",
    bool: "not-switch",
    list: "not-list",
    dict: "not-object",
    bytes: "not-text",
}


def closed(shape: Shape) -> Shape:
    """Declare that a TypedDict allows no keys but its own."""
    shape.__pydantic_config__ = _CLOSED  # type: ignore[attr-defined]
    return shape


@dataclass(frozen=True)
class Matching:
    """In `Annotated`: the text must match a pattern, which `meaning` puts in words."""

    pattern: str
    meaning: str

    def __call__(self, value: str, key: str) -> None:
        """Check a value."""
        if not re.fullmatch(self.pattern, value):
            raise unreadable("wrong-form", what=key, meaning=self.meaning, value=quote(value))

    def __get_pydantic_json_schema__(self, schema: Any, describe: Any) -> Any:
        return describe(schema) | {"pattern": f"^{self.pattern}$"}


@dataclass(frozen=True)
class AtMost:
    """In `Annotated`: the list or object may have at most so many entries."""

    entries: int

    def __call__(self, value: list[object], key: str) -> None:
        """Check a value."""
        read_list(list(value), key, 0, self.entries)

    def __get_pydantic_json_schema__(self, schema: Any, describe: Any) -> Any:
        described = describe(schema)
        keyword = "maxItems" if described["type"] == "array" else "maxProperties"
        return described | {keyword: self.entries}


@dataclass(frozen=True)
class Between:
    """In `Annotated`: the number must lie within these bounds."""

    low: int
    high: int

    def __call__(self, value: float, key: str) -> None:
        """Check a value."""
        read_number(value, key, self.low, self.high)

    def __get_pydantic_json_schema__(self, schema: Any, describe: Any) -> Any:
        return describe(schema) | {"minimum": self.low, "maximum": self.high}


def checker(declared: Any) -> Check:
    """The check for a type. Nothing is converted: `true` is not 1, and "1" is no number."""
    origin, arguments = get_origin(declared), get_args(declared)
    if origin is NotRequired:
        return checker(arguments[0])
    if origin is Annotated:
        return _all_of(checker(arguments[0]), *arguments[1:])
    if origin in (Union, UnionType):
        (other,) = (each for each in arguments if each is not NoneType)
        check = checker(other)
        return lambda value, key: None if value is None else check(value, key)
    if origin is list:
        return _all_of(_instance_of(list), _each(checker(arguments[0])))
    if origin is dict and arguments[1] is not Any:
        check_keys, check_values = map(_each, map(checker, arguments))
        return _all_of(_instance_of(dict), check_keys, lambda d, key: check_values(d.values(), key))
    if hasattr(declared, "__required_keys__"):
        return _all_of(_instance_of(dict), _members(declared))
    return _instance_of(origin or declared)


def _instance_of(kind: type) -> Check:
    allowed, code = (int, float) if kind is float else (kind,), _CODES[kind]

    def check(value: Any, key: str) -> None:
        if type(value) not in allowed:
            raise unreadable(code, what=key, value=quote(value), key=key)

    return check


def _all_of(*checks: Check) -> Check:
    def check(value: Any, key: str) -> None:
        try:
            for each in checks:
                each(value, key)
        except Unreadable as refusal:
            refusal.details.setdefault("key", key)
            raise

    return check


def _each(check_entry: Check) -> Check:
    def check(entries: list[Any], key: str) -> None:
        for entry in entries:
            check_entry(entry, key)

    return check


def _members(shape: Any) -> Check:
    declared = get_type_hints(shape, include_extras=True)
    checks = {key: checker(member) for key, member in declared.items()}
    is_closed = getattr(shape, "__pydantic_config__", None) == _CLOSED

    def check(members: dict[str, Any], what: str) -> None:
        for key in members:  # A misspelt key is named first, since it may explain a missing one.
            if is_closed and key not in checks:
                raise unknown("key", key, checks).about(key)
        for key, check_member in checks.items():
            if key in members:
                check_member(members[key], key)
            elif key in shape.__required_keys__:
                raise missing(what, key).about(key)

    return check

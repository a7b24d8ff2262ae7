"""JSON without its loose ends: no repeated key, no NaN, no bottomless nesting."""

import json
import re
from typing import NoReturn

from splashbox.core.refusals import repeated, unreadable

DEEPEST = 20
LONGEST_NUMBER = 400

_JSON_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_json(text: str) -> object:
    """Parse one JSON value."""
    if too_deep_at(text, _JSON_STRING_OR_BRACKET) is not None:
        raise unreadable("too-deep", limit=DEEPEST)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise unreadable("not-json", why=_cause(error), column=error.colno) from error


def too_deep_at(text: str, tokens: re.Pattern[str]) -> int | None:
    """Where a text first nests too deeply, if it does.

    This is asked before a parser runs, because a full stack kills Python in a browser.
    `tokens` finds each bracket, and each string or comment in which a bracket does not count.
    """
    if text.count("[") + text.count("{") <= DEEPEST:
        return None
    depth = 0
    for token in tokens.finditer(text):
        depth += _DEPTH_CHANGE.get(token[0], 0)
        if depth > DEEPEST:
            return token.start()
    return None


def write_json(value: object) -> str:
    """One line of JSON that keeps every script readable and can be encoded as UTF-8."""
    text = json.dumps(value, ensure_ascii=False, allow_nan=False)
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)


def _cause(error: json.JSONDecodeError) -> str:
    if error.doc.startswith(("#", "//"), error.pos):
        return "it allows no comments, but one begins"
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return cause[0].lower() + cause[1:]


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    value: dict[str, object] = {}
    for key, item in pairs:
        if key in value:
            raise repeated(key)
        value[key] = item
    return value


def _integer(digits: str) -> int:
    if len(digits) > LONGEST_NUMBER:
        raise unreadable("too-many-digits", limit=LONGEST_NUMBER)
    return int(digits)


def _constant(name: str) -> NoReturn:
    raise unreadable("not-finite", what="each number", value=name)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, parse_constant=_constant)

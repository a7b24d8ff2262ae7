"""JSON without its loose ends: no repeated key, no NaN, no bottomless nesting."""

import json
from typing import NoReturn

from splashbox.core.faults import fault, repeated

DEEPEST = 20
LONGEST_NUMBER = 400


def read_json(text: str) -> object:
    """Parse one JSON value."""
    try:
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise fault("not-json", why=_cause(error), column=error.colno) from None
    except RecursionError:
        _too_deep()
    if text.count("[") + text.count("{") > DEEPEST:
        _check_depth(value, DEEPEST)
    return value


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
        raise fault("too-many-digits", limit=LONGEST_NUMBER)
    return int(digits)


def _constant(name: str) -> NoReturn:
    raise fault("not-finite", what="each number", value=name)


def _check_depth(value: object, levels_left: int) -> None:
    if isinstance(value, dict | list):
        if not levels_left:
            _too_deep()
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, levels_left - 1)


def _too_deep() -> NoReturn:
    raise fault("too-deep", limit=DEEPEST) from None


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, parse_constant=_constant)

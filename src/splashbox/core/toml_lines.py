"""TOML as a parent types it: small slips are forgiven, and the others are named in plain words."""

import re
import tomllib
from typing import Any

from splashbox.core.faults import fault, repeated
from splashbox.core.refusals import Unreadable, printable, quote
from splashbox.core.strict_json import DEEPEST
from splashbox.core.values import fold

LONGEST_LINE = 1_000

_KEY = re.compile(r"""\s*\[*\s*["']?([^"'=.\]#]*)""")
_SWITCH = re.compile(r"(?i)=\s*(true|false)\b")
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def read_toml(lines: list[str]) -> dict[str, Any]:
    """Parse the lines of a file. A refusal carries its line."""
    for number, line in enumerate(lines, start=1):
        if len(line) > LONGEST_LINE:
            raise fault("line-too-long", limit=LONGEST_LINE).at(line=number)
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


def line_of(key: object, lines: list[str]) -> int:
    """The last line that sets a key, or else the first of the file."""
    for number in range(len(lines), 0, -1):
        found = _KEY.match(lines[number - 1])
        if found and fold(found[1]) == key:
            return number
    return 1


def _explain(cause: str, line: str, *, ran_out: bool) -> Unreadable:
    """Put the commonest slips in a parent's words. `ran_out` is for an error at the very end."""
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

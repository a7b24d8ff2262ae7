"""Which of our three kinds of file a text looks like, to name one that is opened as another."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Literal

SHELF_KEY = "splashbox_games"
"""The key that marks a file of all games."""

FileKind = Literal["shelf", "record", "rules"]

_BEGINNINGS: dict[FileKind, str] = {
    "shelf": rf'\{{\s*"{SHELF_KEY}"',
    "record": r'(?i)\{.*"splashbox"',
    "rules": r"[\w-]+\s*=",
}
_LINES_LOOKED_AT = 3


def kind_of(lines: Sequence[str]) -> FileKind | None:
    """Judged by the first lines that are no comments. Comments alone are house rules."""
    written = (line for line in map(str.strip, lines) if line and not line.startswith("#"))
    beginning = "".join(islice(written, _LINES_LOOKED_AT))
    if not beginning:
        return "rules" if any(map(str.strip, lines)) else None
    return next((kind for kind, start in _BEGINNINGS.items() if re.match(start, beginning)), None)

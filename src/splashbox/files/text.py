"""Text as people save it: any Unicode encoding, any line ending, and perhaps the wrong file."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Literal, TypeVar

from splashbox.core.refusals import Refusal, unreadable

T = TypeVar("T")
FileKind = Literal["shelf", "record", "rules"]

SHELF_KEY = "splashbox_games"
"""The key that marks a file of all games."""

_BEGINNINGS: dict[FileKind, str] = {
    "shelf": rf'\{{\s*"{SHELF_KEY}"',
    "record": r'(?i)\{.*"splashbox"',
    "rules": r"[\w-]+\s*=",
}
_LINES_LOOKED_AT = 3
_VISIBLE = re.compile(r"\S.*")
_NO_COMMENT = re.compile(r"^[^\S\n]*+([^#\s].{0,9999})", re.MULTILINE)


def read_file(path: str | os.PathLike[str], limit: int, parse: Callable[[bytes], T]) -> T:
    """Parse a file's bytes, up to one more than `limit`. A refusal carries the file's name."""
    name = os.fspath(path)
    try:
        with Path(path).open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise unreadable("cannot-open", why=str(cause)).at(file=name, line=1) from error
    try:
        return parse(content)
    except Refusal as refusal:
        raise refusal.at(file=name) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a full disk or a missing folder into a refusal that names the path."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror or error}") from error


def decode(content: str | bytes, limit: int) -> str:
    """A file's content as text, in which every line ends with a plain line feed."""
    if len(content) > limit:
        raise unreadable("too-large", limit=limit).at(line=1)
    if isinstance(content, bytes):
        try:
            content = content.decode(json.detect_encoding(content))
        except UnicodeDecodeError as error:
            before = decode(error.object[: error.start].decode(error.encoding), limit)
            is_cut_off = error.reason in ("unexpected end of data", "truncated data")
            refusal = unreadable("cut-off" if is_cut_off else "not-unicode")
            raise refusal.at(line=before.count("\n") + 1) from error
    # Step by step, so that no more than two copies of a large file exist at once.
    content = content.lstrip("\ufeff")
    content = content.replace("\r\n", "\n")
    return content.replace("\r", "\n")


def written_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with the number that an editor gives it."""
    number, end = 1, 0
    for visible in _VISIBLE.finditer(text):
        start = text.rfind("\n", 0, visible.start()) + 1
        number += text.count("\n", end, start)
        end = visible.end()
        yield number, text[start:end]


def kind_of(text: str) -> FileKind | None:
    """Which of our files a text begins like. Comments alone are house rules."""
    beginning = "".join(line[1] for line in islice(_NO_COMMENT.finditer(text), _LINES_LOOKED_AT))
    if not beginning:
        return "rules" if "#" in text else None
    return next((kind for kind, start in _BEGINNINGS.items() if re.match(start, beginning)), None)

"""Text as people save it: any Unicode encoding, any line ending, with or without a mark."""

import codecs
import os
from pathlib import Path

from splashbox.core.faults import fault

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    """A file's bytes, but at most one more than `limit`, which `read_lines` then refuses."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise fault("cannot-open", why=str(cause)).at(line=1) from error


def read_lines(content: str | bytes, limit: int) -> list[str]:
    """The lines of a file's content, numbered as an editor would. The last is "" after a break."""
    if len(content) > limit:
        raise fault("too-large", limit=limit).at(line=1)
    text = content if isinstance(content, str) else _decode(content)
    return _split(text.lstrip("\ufeff"))


def _split(text: str) -> list[str]:
    # Not `splitlines`, which also breaks at characters that a name may hold.
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _decode(content: bytes) -> str:
    encoding = _encoding_of(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(_split(content[: error.start].decode(encoding)))
        if error.reason in ("unexpected end of data", "truncated data"):
            raise fault("cut-off").at(line=line) from error
        raise fault("not-unicode").at(line=line) from error


def _encoding_of(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # Our files begin with an ASCII character, so a zero byte beside it gives UTF-16 away.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(content.find(0, 0, 2), "utf-8")

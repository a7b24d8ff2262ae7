"""Writing files without destroying earlier work."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from splashbox.core.refusals import Refusal
from splashbox.files.text import writing


def write_record(path: Path, record: str) -> None:
    """Write a game or a puzzle. A file with other content is never replaced."""
    with writing(path):
        if path.exists() and path.read_bytes() != record.encode():
            raise Refusal(f"{path} holds another game; choose another folder")
        path.write_bytes(record.encode())


def check_writable(path: Path) -> None:
    """Find out now, and without touching what is there, whether `drafting` can write a file."""
    with writing(path):
        if path.exists():
            path.open("ab").close()
        if not _is_stream(path):
            TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()


@contextmanager
def drafting(path: Path, is_wanted: Callable[[], bool] = lambda: True) -> Iterator[Path]:
    """Gives a file to write. It replaces `path` at the end, if it is wanted and nothing failed."""
    if _is_stream(path):
        yield path
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".splashbox-{secrets.token_hex(8)}.part")
    try:
        yield draft
        if is_wanted():
            with writing(path):
                if target.exists():
                    shutil.copymode(target, draft)
                draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """A pipe or a device, such as /dev/stdout, holds no earlier work and cannot be replaced."""
    return path.exists() and not path.is_file()

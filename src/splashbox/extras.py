"""A missing optional library becomes the line that installs it."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    """A part of Splashbox was used without the extra that it needs."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports that an extra of this package provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"this needs {error.name}. In your copy of Splashbox, run: "
            f'python -m pip install -e ".[{extra}]"',
            name=error.name,
        ) from error

"""A missing optional library becomes the line that installs it."""

import json
import sys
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
        advice = f"this needs {error.name}. Run: {_install_line(extra)}"
        raise MissingExtra(advice, name=error.name) from error


def _install_line(extra: str) -> str:
    """The command for this Python, with the tool and the source that Splashbox came from."""
    from importlib.metadata import distributions
    from urllib.request import url2pathname

    installed = next(iter(distributions(name="splashbox")), None)
    origin = json.loads((installed and installed.read_text("direct_url.json")) or "{}")
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    by_uv = installed and (installed.read_text("INSTALLER") or "").strip() == "uv"
    tool = f"uv pip install --python {python}" if by_uv else f"{python} -m pip install"
    if origin.get("dir_info", {}).get("editable"):
        return f'{tool} -e "{url2pathname(origin["url"].removeprefix("file://"))}[{extra}]"'
    return f'{tool} "splashbox[{extra}]"'

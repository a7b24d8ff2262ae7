"""Messages for the person at the terminal."""

import sys
from contextlib import suppress

from splashbox.core.refusals import printable


def complain(message: str) -> None:
    """Say on standard error what went wrong, as plain text whatever it quotes."""
    with suppress(BrokenPipeError):  # The work goes on when nobody reads.
        print(f"splashbox: {printable(message)}", file=sys.stderr)

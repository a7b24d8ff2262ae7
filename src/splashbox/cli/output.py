"""Messages for the person at the terminal."""

import sys

from splashbox.core.refusals import printable


def complain(message: str) -> None:
    """Say on standard error what went wrong, as plain text whatever it quotes."""
    print(f"splashbox: {printable(message)}", file=sys.stderr)

"""A QR code in a terminal, black on white whatever the terminal's own colours are."""

from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

# These two stand outside the sixteen colours that a terminal's theme redefines.
_WHITE, _BLACK = "color(231)", "color(16)"
_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}
"""By whether the upper and the lower square are dark. The ink is the light part."""


def show_qr_code(link: str, console: Console) -> None:
    """Draw the code of a link."""
    rows = [tuple(row) for row in segno.make_qr(link).matrix_iter(border=2)]
    if console.options.ascii_only:
        lines = [_painted(row) for row in rows]
    else:
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
        texts = ["".join(map(_BLOCKS.__getitem__, zip(*pair, strict=True))) for pair in pairs]
        lines = [Text(text, f"{_WHITE} on {_BLACK}") for text in texts]
    for line in lines:
        console.print(line, soft_wrap=True)


def _painted(row: tuple[int, ...]) -> Text:
    dark, light = ("  ", f"on {_BLACK}"), ("##", f"{_WHITE} on {_WHITE}")
    return Text.assemble(*(dark if square else light for square in row))

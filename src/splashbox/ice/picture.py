"""A position of Ice Fishing as text and as a sketch."""

from __future__ import annotations

from string import ascii_lowercase
from typing import TYPE_CHECKING

from splashbox.core.position import headline
from splashbox.core.sketch import Circle, Shape, Sketch, rectangle, score_row, seat_mark

if TYPE_CHECKING:
    from splashbox.ice.board import Holes
    from splashbox.ice.position import IcePosition

_CELL = 40
_FOOTER = 40
_MARKS = {"whole": "", "open": "o", "emptied": "x", "frozen": "*"}
_FILLS = {"whole": "#d3e6f2", "open": "#14477a", "emptied": "#7f98ad", "frozen": "#7fe0ee"}


def as_text(position: IcePosition) -> str:
    """Each hole as its floe's letter, then o open, x emptied, * frozen, ~ thawed, and a seat."""
    board = position.setup.board
    rows = [["  ", *ascii_lowercase[: board.width]]]
    rows += [[f"{row + 1:2}"] for row in range(board.height)]
    for hole in board.name:
        thawed = "~" if hole & position.sea.thawed else ""
        seat = position.figures.index(hole) if hole in position.figures else ""
        cell = f"{board.letter[hole]}{_MARKS[_state(position, hole)]}{thawed}{seat}"
        rows[board.place(hole)[1] + 1].append(cell)
    lines = [" ".join(f"{cell:3}" for cell in row).rstrip() for row in rows]
    lines.append(headline(position))
    if position.turns and position.awaits in ("player", "catch"):
        lines.append(f"{position.action} {position.pips}, {position.weather}")
    return "\n".join(lines)


def sketch(position: IcePosition) -> Sketch:
    """The floes with water between them, the holes, the figures and the scores."""
    board = position.setup.board
    width, height = max(board.width * _CELL, 280), board.height * _CELL
    shapes: list[Shape] = [
        rectangle(0, 0, width, height + _FOOTER, "#fdf8ec"),
        rectangle(0, 0, width, height, "#2f7fb8"),
    ]
    for hole, floe in board.floe_of.items():
        x, y = (_CELL * index for index in board.place(hole))
        fill = "#62aee0" if hole & position.sea.thawed else "#f7fcff"
        # The ice reaches over the gap to a neighbour of the same floe.
        right = 2 if floe & hole << 1 and x + _CELL < board.width * _CELL else -2
        down = 2 if floe & hole << board.width else -2
        shapes += [
            rectangle(x + 2, y + 2, x + _CELL + right, y + _CELL - 2, fill),
            rectangle(x + 2, y + 2, x + _CELL - 2, y + _CELL + down, fill),
        ]
        centre = x + _CELL / 2, y + _CELL / 2
        shapes.append(Circle(centre, 14, _FILLS[_state(position, hole)]))
        if hole in position.figures:
            shapes += seat_mark(position.figures.index(hole), centre, 10)
    shapes += score_row(position.scores, width, height + _FOOTER / 2)
    return Sketch(width, height + _FOOTER, shapes)


def _state(position: IcePosition, hole: Holes) -> str:
    if hole & position.sea.frozen:
        return "frozen"
    if hole & position.haul.fished:
        return "emptied"
    return "open" if hole & position.sea.hacked else "whole"

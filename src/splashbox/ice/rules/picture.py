"""A position of Ice Fishing as text and as a sketch."""

from string import ascii_lowercase

from splashbox.core.parts.sketch import (
    Circle,
    Label,
    Shape,
    Sketch,
    rectangle,
    score_row,
    seat_mark,
)
from splashbox.core.position import current_round, headline
from splashbox.ice.material.board import Holes
from splashbox.ice.rules.state import State, fish_needed

_CELL = 40
_FOOTER = 40
_MARKS = {"whole": "", "open": "o", "emptied": "x", "frozen": "*"}
_FILLS = {"whole": "#d3e6f2", "open": "#14477a", "emptied": "#7f98ad", "frozen": "#7fe0ee"}


def as_text(state: State) -> str:
    """Each hole as its floe's letter, then o open, x emptied, * frozen, ~ thawed, and a seat."""
    board = state.setup.board
    rows = [["  ", *ascii_lowercase[: board.width]]]
    rows += [[f"{row + 1:2}"] for row in range(board.height)]
    for hole in board.name:
        thawed = "~" if hole & state.thawed else ""
        seat = state.figures.index(hole) if hole in state.figures else ""
        cell = f"{board.letter[hole]}{_MARKS[_look(state, hole)]}{thawed}{seat}"
        rows[board.place(hole)[1] + 1].append(cell)
    lines = [" ".join(f"{cell:3}" for cell in row).rstrip() for row in rows]
    lines += filter(None, [headline(state), _progress(state)])
    if state.turns and state.awaits in ("player", "catch"):
        lines.append(f"{state.action} {state.pips}, {state.weather}")
    return "\n".join(lines)


def sketch(state: State) -> Sketch:
    """The floes with water between them, the holes, the figures and the scores."""
    board = state.setup.board
    width, height = max(board.width * _CELL, 280), board.height * _CELL
    rules = state.rules
    footer = _FOOTER * (2 if rules.rounds or rules.finish_round or rules.together else 1)
    shapes: list[Shape] = [
        rectangle(0, 0, width, height + footer, "#fdf8ec"),
        rectangle(0, 0, width, height, "#2f7fb8"),
    ]
    for hole, floe in board.floe_of.items():
        x, y = (_CELL * index for index in board.place(hole))
        fill = "#62aee0" if hole & state.thawed else "#f7fcff"
        # The ice reaches over the gap to a neighbour of the same floe.
        right = 2 if floe & hole << 1 and x + _CELL < board.width * _CELL else -2
        down = 2 if floe & hole << board.width else -2
        shapes += [
            rectangle(x + 2, y + 2, x + _CELL + right, y + _CELL - 2, fill),
            rectangle(x + 2, y + 2, x + _CELL - 2, y + _CELL + down, fill),
        ]
        centre = x + _CELL / 2, y + _CELL / 2
        shapes.append(Circle(centre, 14, _FILLS[_look(state, hole)]))
        if hole in state.figures:
            shapes += seat_mark(state.figures.index(hole), centre, 10)
    shapes += score_row(state.scores, width, height + _FOOTER / 2)
    if footer > _FOOTER:
        shapes.append(Label((width / 2, height + 1.4 * _FOOTER), _progress(state), 14))
    return Sketch(width, height + footer, shapes)


def _progress(state: State) -> str:
    """The round if there is a last one, and the fish that players on one side still need."""
    parts = [f"round {current_round(state)} of {state.last_round}"] if state.last_round else []
    if state.rules.together:
        parts.append(f"{fish_needed(state, state.turn)} fish needed")
    return "; ".join(parts)


def _look(state: State, hole: Holes) -> str:
    if hole & state.frozen:
        return "frozen"
    if hole & state.emptied:
        return "emptied"
    return "open" if hole & state.hacked else "whole"

"""What the lab counts on the ice."""

from collections.abc import Callable
from string import ascii_lowercase

from splashbox.core.figures import Course, Figure, Figures, HeatMap
from splashbox.core.sketch import INK, Label, Shape, Sketch, rectangle
from splashbox.ice.board import Holes, each
from splashbox.ice.position import IcePosition

IceCourse = Course[IcePosition]

_TILE = 40
_RIM = 22


def _fish_caught(course: IceCourse) -> int:
    return sum(course.last.haul.small) + sum(course.last.haul.big)


def _ender_lost(course: IceCourse) -> int:
    outcome = course.last.outcome
    return int(outcome is not None and course.last.turn not in outcome.winners)


def _hacked(course: IceCourse) -> list[Holes]:
    return list(each(course.last.sea.hacked))


def _stood_on(course: IceCourse) -> list[Holes]:
    return [position.figures[position.turn] for position in course.rolls]


def _draw(first: IcePosition, colour: Callable[[Holes], str]) -> Sketch:
    """A tile for each hole, with a dark line wherever two floes meet."""
    board = first.setup.board
    width, height = _RIM + board.width * _TILE + 2, _RIM + board.height * _TILE + 2
    letters = {board.place(hole): letter for hole, letter in board.letter.items()}
    shapes: list[Shape] = []
    for hole, letter in board.letter.items():
        column, row = board.place(hole)
        x, y = _RIM + column * _TILE, _RIM + row * _TILE
        right, bottom = x + _TILE, y + _TILE
        shapes.append(rectangle(x, y, right, bottom, colour(hole)))
        shores = {
            (column - 1, row): (x, y, x, bottom),
            (column + 1, row): (right, y, right, bottom),
            (column, row - 1): (x, y, right, y),
            (column, row + 1): (x, bottom, right, bottom),
        }
        for beyond, (x0, y0, x1, y1) in shores.items():
            if letters.get(beyond) != letter:
                shapes.append(rectangle(x0 - 1, y0 - 1, x1 + 1, y1 + 1, INK))
        if not row:
            shapes.append(Label((x + _TILE / 2, _RIM / 2), ascii_lowercase[column], 13))
        if not column:
            shapes.append(Label((_RIM / 2, y + _TILE / 2), str(row + 1), 13))
    return Sketch(width, height, shapes)


FIGURES = Figures[IcePosition](
    turn_seconds=30,
    more_is_better=True,
    endings={
        "full-tub": "a tub is full",
        "all-floes-hacked": "every floe is hacked",
        "empty-sea": "the sea is empty",
    },
    counts={
        "fish_caught": _fish_caught,
        "holes_hacked": lambda course: course.last.sea.hacked.bit_count(),
        "holes_fished": lambda course: course.last.haul.fished.bit_count(),
        "ender_lost": _ender_lost,
    },
    own=(
        Figure("fish_a_hole", "fish a hole", "fish_caught", per="holes_fished"),
        Figure("fish_caught", "fish caught a game", "fish_caught"),
        Figure("holes_hacked", "holes hacked a game", "holes_hacked"),
        Figure("ender_lost", "whoever ended it lost", "ender_lost", per="finished", is_share=True),
    ),
    heat_maps=(
        HeatMap("Where holes are hacked", _hacked, _draw),
        HeatMap("Where players stand to roll", _stood_on, _draw),
    ),
)

"""What the lab counts on the ice."""

from collections.abc import Callable
from string import ascii_lowercase

from splashbox.core.events import END
from splashbox.core.parts.sketch import INK, Label, Shape, Sketch, rectangle
from splashbox.core.parts.statistics import Course, HeatMap, Statistic, Statistics
from splashbox.ice.material.board import Holes, each
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import EndingCode

IceCourse = Course[IcePosition]

_TILE = 40
_RIM = 22
_ENDINGS: dict[EndingCode, str] = {
    "full-tub": "a tub is full",
    "all-floes-hacked": "every floe is hacked",
    "empty-sea": "the sea is empty",
    "last-round": "the last round is over",
}


def _fish_caught(course: IceCourse) -> int:
    last = course.last
    return last.rules.small_fish + last.rules.big_fish - last.small_left - last.big_left


def _empty_tub(course: IceCourse) -> int:
    return int(course.last.awaits is None and 0 in course.last.scores)


def _ender_lost(course: IceCourse) -> int:
    """Whether a player's own catch or hack ended the game at once, and somebody else won."""
    outcome = course.last.outcome
    if outcome is None or not outcome.winners or course.events[-1] == END:
        return 0
    return int(course.last.turn not in outcome.winners)


def _hacked(course: IceCourse) -> list[Holes]:
    return list(each(course.last.hacked))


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


STATISTICS = Statistics[IcePosition](
    turn_seconds=30,
    more_is_better=True,
    endings={str(code): label for code, label in _ENDINGS.items()},
    counts={
        "fish_caught": _fish_caught,
        "holes_hacked": lambda course: course.last.hacked.bit_count(),
        "holes_fished": lambda course: course.last.emptied.bit_count(),
        "ender_lost": _ender_lost,
        "no_fish": _empty_tub,
    },
    own=(
        Statistic("fish_a_hole", "fish a hole", "fish_caught", per="holes_fished"),
        Statistic("fish_caught", "fish caught a game", "fish_caught"),
        Statistic("holes_hacked", "holes hacked a game", "holes_hacked"),
        Statistic(
            "ender_lost",
            "whoever ended it lost",
            "ender_lost",
            per="finished",
            is_share=True,
            is_hardship=True,
        ),
        Statistic(
            "no_fish",
            "somebody has no fish",
            "no_fish",
            per="finished",
            is_share=True,
            is_hardship=True,
        ),
    ),
    heat_maps=(
        HeatMap("Where holes are hacked", _hacked, _draw),
        HeatMap("Where players stand to roll", _stood_on, _draw),
    ),
)

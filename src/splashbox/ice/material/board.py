"""The sea's geometry. A set of holes is an integer with one bit a hole, row by row."""

from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase

from splashbox.core.refusals import quote
from splashbox.core.values import read_list, read_text
from splashbox.ice.material.unreadable import unreadable

Holes = int
"""A set of holes. One hole is a set with a single bit."""

LONGEST_SIDE = 26
_CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)


def each(holes: Holes) -> Iterator[Holes]:
    """The holes of a set, one by one, in reading order."""
    while holes:
        hole = holes & -holes
        yield hole
        holes ^= hole


class Board:
    """The holes and floes of a layout, and which of them touch."""

    def __init__(self, rows: tuple[str, ...], *, diagonals: bool) -> None:
        self.rows = rows
        self.width = len(rows[0])
        self.height = len(rows)
        self.all: Holes = (1 << self.width * self.height) - 1
        self._diagonals = diagonals
        self._left_edge: Holes = sum(1 << row * self.width for row in range(self.height))
        self._right_edge: Holes = self._left_edge << self.width - 1

        self.holes: dict[str, Holes] = {}
        """Each hole by its name."""
        self.floes: dict[str, Holes] = dict.fromkeys(sorted(set("".join(rows))), 0)
        """Each floe's holes by its letter."""
        for index, letter in enumerate("".join(rows)):
            row, column = divmod(index, self.width)
            self.holes[f"{ascii_lowercase[column]}{row + 1}"] = 1 << index
            self.floes[letter] |= 1 << index

        self.name = {hole: name for name, hole in self.holes.items()}
        self.letter = {hole: letter for letter, floe in self.floes.items() for hole in each(floe)}
        self.floe_of = {hole: self.floes[letter] for hole, letter in self.letter.items()}
        self.touching = {hole: self.around(hole) & ~hole for hole in self.name}
        self.first_holes: Holes = sum(floe & -floe for floe in self.floes.values())
        """The first hole of each floe."""

    def around(self, holes: Holes) -> Holes:
        """The holes, and all that touch one of them."""
        wide = holes | (holes & ~self._right_edge) << 1 | (holes & ~self._left_edge) >> 1
        tall = wide if self._diagonals else holes
        return (wide | tall << self.width | tall >> self.width) & self.all

    def count_floes(self, whole_floes: Holes) -> int:
        """How many floes make up a set."""
        return (whole_floes & self.first_holes).bit_count()

    def names(self, holes: Holes) -> list[str]:
        """The names of the holes in a set."""
        return [self.name[hole] for hole in each(holes)]

    def place(self, hole: Holes) -> tuple[int, int]:
        """A hole's column and row, from 0."""
        row, column = divmod(hole.bit_length() - 1, self.width)
        return column, row


def read_board(value: object, key: str) -> tuple[str, ...]:
    """Check the rows of a layout, as a house rule gives them."""
    given = read_list(value, key, 1, LONGEST_SIDE)
    rows = tuple(read_text(row, f"a row of the {key}").translate(_CAPITALS) for row in given)
    for number, row in enumerate(rows, start=1):
        if not 1 <= len(row) <= LONGEST_SIDE or not set(row) <= set(ascii_uppercase):
            raise unreadable("row-not-letters", row=number, limit=LONGEST_SIDE, value=quote(row))
        if len(row) != len(rows[0]):
            raise unreadable("rows-differ", row=number, holes=len(row), wanted=len(rows[0]))
    board = Board(rows, diagonals=False)
    for letter, floe in board.floes.items():
        piece = floe & -floe
        while (grown := board.around(piece) & floe) != piece:
            piece = grown
        if piece != floe:
            raise unreadable("floe-in-pieces", floe=letter)
    return rows

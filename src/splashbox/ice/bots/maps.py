"""The map around a figure, packed so that NumPy can count holes in many positions at once.

A set of holes becomes a few 64-bit words.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from splashbox.ice.board import Holes, each
from splashbox.ice.bots.sight import surroundings_of
from splashbox.ice.setup import Setup

Words = NDArray[np.uint64]

ZONES = ("figure", "rod0", "rod1", "rod2", "rod3", "pick0", "pick1", "pick2", "pick3")
"""A figure's hole, and what its rod and its pick reach after at most so many steps."""
RINGS = (1, 8, 16)
"""The most holes on which a figure can stand after 0, 1 and 2 steps."""


class Maps:
    """The maps of one setup."""

    def __init__(self, setup: Setup) -> None:
        board = setup.board
        self._setup = setup
        self._holes = len(board.holes)
        self.words = (self._holes + 63) // 64
        self._near = {hole: surroundings_of(setup, hole, 0).pick[2] for hole in board.name}
        self._packed = lru_cache(maxsize=2**14)(self._pack_map)
        self.reach, self.touching = (
            self.unpack([self.pack([sets[hole]]) for hole in board.name] + [self.pack([0])])[:, 0]
            for sets in (setup.reach, board.touching)
        )
        """By word and hole. One more hole, which reaches nothing, fills up short rings."""

    def pack(self, sets: Iterable[Holes]) -> bytes:
        """Some sets of holes, each as whole words."""
        size = 8 * self.words
        return b"".join([holes.to_bytes(size, "little") for holes in sets])

    def unpack(self, rows: list[bytes]) -> Words:
        """Rows of packed sets, by word, set and row."""
        words = np.frombuffer(b"".join(rows), "<u8").reshape(len(rows), -1, self.words)
        return words.transpose()

    def around(self, figures: Iterable[tuple[Holes, Holes]]) -> tuple[Words, NDArray[np.uint16]]:
        """For figures, each with the thawed floes: their zones, and the holes of their rings."""
        packed, near = self._packed, self._near
        zones, rings = zip(
            *[packed(hole, thawed & near[hole]) for hole, thawed in figures], strict=True
        )
        stands = np.frombuffer(b"".join(rings), np.uint16).reshape(len(rings), -1)
        return self.unpack(list(zones)), stands.transpose()

    def _pack_map(self, figure: Holes, thawed: Holes) -> tuple[bytes, bytes]:
        rod, pick = surroundings_of(self._setup, figure, thawed)
        stands: list[int] = []
        rings = figure, pick[0] & ~thawed, pick[1] & ~(pick[0] | thawed)
        for ring, size in zip(rings, RINGS, strict=True):
            stands += [hole.bit_length() - 1 for hole in each(ring)]
            stands += [self._holes] * (size - ring.bit_count())
        return self.pack([figure, *rod, *pick]), np.array(stands, np.uint16).tobytes()


maps_of = lru_cache(maxsize=4)(Maps)

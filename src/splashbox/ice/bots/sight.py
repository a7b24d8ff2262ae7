"""What a player sees at a glance: which holes are worth fishing, and who is near them."""

from functools import lru_cache
from typing import NamedTuple

from splashbox.ice.material.board import Holes, each
from splashbox.ice.material.setup import Setup
from splashbox.ice.rules.position import IcePosition


class Surroundings(NamedTuple):
    """What lies around a figure, now and after some steps. Other figures are overlooked."""

    rod: tuple[Holes, ...]
    """What its rod reaches after at most 0, 1, 2 and 3 steps."""
    pick: tuple[Holes, ...]
    """What it touches after at most 0, 1, 2 and 3 steps."""


def surroundings(position: IcePosition, seat: int) -> Surroundings:
    """What lies around a seat's figure."""
    return surroundings_of(position.setup, position.figures[seat], position.thawed)


@lru_cache(maxsize=2**13)
def surroundings_of(setup: Setup, figure: Holes, thawed: Holes) -> Surroundings:
    """What lies around a hole while some floes are thawed."""
    rod, pick = [], []
    visited, edge, reached = figure, figure, 0
    for _ in range(4):
        for hole in each(edge):
            reached |= setup.reach[hole]
        touched = setup.board.around(visited)
        rod.append(reached)
        pick.append(touched & ~figure)
        edge = touched & ~(visited | thawed)
        visited |= edge
    return Surroundings(tuple(rod), tuple(pick))


def others_reach(position: IcePosition, steps: int = 0) -> Holes:
    """What the rods of the waiting players reach after at most so many steps."""
    reach = 0
    for seat in range(len(position.figures)):
        if seat != position.turn:
            reach |= surroundings(position, seat).rod[steps]
    return reach

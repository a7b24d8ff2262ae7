"""Playing a puzzle at the pond ahead, by the real rules, with statics for the physics."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from heapq import nsmallest
from itertools import product
from typing import NamedTuple

from splashbox.core.events import END, Event
from splashbox.core.parts.puzzles import Puzzle
from splashbox.core.position import PLAYER, ROLL
from splashbox.pond.bots.options import NEAREST, after, weigh_lifts
from splashbox.pond.material.disc import FURTHEST_AIM, point_on, spots_on
from splashbox.pond.material.events import Put
from splashbox.pond.material.pieces import GRAMS, HALF_SIZE
from splashbox.pond.material.statics import full_lever, moment_of
from splashbox.pond.puzzles.goals import most_load
from splashbox.pond.quick.fall_model import FALLS
from splashbox.pond.rules.moves import liftable
from splashbox.pond.rules.position import PondPosition

_WAYS_KEPT = 400
"""So many ways are followed into the next move. Two colours have 324 pairs of spots."""
_SURE_ROOM = 0.02
"""Statics and the physics agree on a load within this."""
_FINE_STEPS = 20
"""The last put is weighed on a grid of about 3 mm."""
_TOUCHING_DISTANCE = 38
_PERCHED_PEAK = (FALLS.safe_peak + FALLS.fatal_peak) / 2
"""A put that may land on another animal is avoided, but is better than a sure fall."""

Points = Callable[[int], tuple[Put, ...]]
"""The puts that are weighed on a field."""


@cache
def spots(field: int) -> tuple[Put, ...]:
    """The puts that a player with switches can choose on a field."""
    return tuple(Put(*spot) for ring in spots_on(field) for spot in ring)


@cache
def all_over(field: int, steps: int = 5) -> tuple[Put, ...]:
    """The spots of a field, and a grid with so many steps each way that reaches its edges."""
    shares = [step / steps for step in range(steps + 1)]
    grid = [
        Put(*point_on(field, 0.01 + 0.98 * across, NEAREST + (FURTHEST_AIM - NEAREST) * outward))
        for across, outward in product(shares, repeat=2)
    ]
    return (*spots(field), *grid)


def peak_of(before: complex, lean: complex, *, lifted: bool) -> float:
    """The load at the steepest point of the swing from one lean to the next."""
    swing = FALLS.sudden_swing if lifted else FALLS.gentle_swing
    return abs(lean + swing * (lean - before))


class _Way(NamedTuple):
    """Some moves in a row. Only the ways that are followed further have their last one played."""

    first: Event
    last: Event
    before_last: PondPosition
    peak: float
    """The highest on the whole way."""
    load: float
    """At its end."""

    def room(self, most: float) -> float:
        """By how much load a finger may err before something falls, or the end is too steep."""
        return min(FALLS.safe_peak - self.peak, most - self.load)


def best_move(puzzle: Puzzle[PondPosition], position: PondPosition) -> Event:
    """The move that leaves most room for error, and a spot if spots alone can meet the goal.

    If the goal is out of reach, it is the move that comes nearest with no fall.
    """
    way = _best_way(puzzle, position, spots)
    if way.room(most_load(puzzle.goal)) < _SURE_ROOM:
        points = (
            all_over if puzzle.rolls_to_come(position) else partial(all_over, steps=_FINE_STEPS)
        )
        way = _best_way(puzzle, position, points)
    return way.first


def _best_way(puzzle: Puzzle[PondPosition], position: PondPosition, points: Points) -> _Way:
    most = most_load(puzzle.goal)

    def badness(way: _Way) -> tuple[float, float, float]:
        return max(way.peak, FALLS.safe_peak), -way.room(most), way.load

    ways = [_Way(move, move, position, peak, load) for move, peak, load in _moves(position, points)]
    while True:
        ways = nsmallest(_WAYS_KEPT, ways, key=badness)
        if _end_of(ways[0], puzzle).awaits != PLAYER:
            return ways[0]
        ways = [
            _Way(way.first, move, reached, max(way.peak, peak), load)
            for way in ways
            for reached in [_end_of(way, puzzle)]
            for move, peak, load in _moves(reached, points)
        ]


def _end_of(way: _Way, puzzle: Puzzle[PondPosition]) -> PondPosition:
    """The position after a way's last move, and after the next roll if one is due."""
    position, move = way.before_last, way.last
    position = position.apply(END) if move is END else after(position, move)
    rolls = puzzle.rolls_to_come(position)
    return position.apply(rolls[0]) if position.awaits == ROLL and rolls else position


def _moves(position: PondPosition, points: Points) -> Iterator[tuple[Event, float, float]]:
    """Each move, with the peak of its swing and the load that it leaves."""
    _, piece, fields, _ = position.move
    if not piece:
        before = complex(*position.view.lean)
        lifts = weigh_lifts(position, liftable(position))
        for lift, lean, _ in lifts:
            yield lift, peak_of(before, lean, lifted=True), abs(lean)
        if not lifts:
            yield END, 0.0, abs(before)
        return
    grams, moment = GRAMS[piece], moment_of(position.poses)
    lever = full_lever(moment.z + grams * HALF_SIZE[piece][2], position.rules.stiffness)
    before = complex(moment.x, moment.y) / lever
    taken = [complex(pose.x, pose.y) for pose in position.poses]
    for field in fields:
        for put in points(field):
            point = complex(put.x, put.y)
            lean = before + grams / lever * point
            peak = peak_of(before, lean, lifted=False)
            if any(abs(point - other) < _TOUCHING_DISTANCE for other in taken):
                peak = max(peak, _PERCHED_PEAK)
            yield put, peak, abs(lean)

"""Records for the replay viewer: steps a page at a time, win chances and turning points."""

import hashlib
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from splashbox.core.position import Position
from splashbox.core.values import read_count
from splashbox.files.records import Record, parse_record
from splashbox.games import GAMES
from splashbox.table.rooms import wire
from splashbox.table.rooms.seats import recorded_seats
from splashbox.table.rooms.state import transitions_from
from splashbox.table.runner import Priority, Runner, run_job
from splashbox.table.shapes.answers import Replay, TurningPoint

PAGE = 200
CURVE_POINTS = 600
TURNING_POINTS = 5
SMALLEST_SWING = 0.1

POINTS_A_JOB = 50
_KEPT_CURVES = 16

Curve = dict[int, tuple[float, ...]]
"""The win chances after so many events."""


class Replays:
    """Works out curves in short jobs, so that more urgent ones get in between."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._curves: dict[bytes, Curve] = {}

    async def page(self, content: str | bytes, start: int) -> Replay:
        """A record's outline, and its steps after the first `start`."""
        key, replay = await run_job(self._runner, Priority.FILE, read_page, content, start)
        curve = self._curves.pop(key, None) or await self._work_out_curve(content)
        self._curves[key] = curve
        if len(self._curves) > _KEPT_CURVES:
            del self._curves[next(iter(self._curves))]
        replay["curve"] = [
            {"events": played, "chances": [round(chance, 3) for chance in chances]}
            for played, chances in curve.items()
        ]
        replay["turning_points"] = turning_points(curve)
        return replay

    async def _work_out_curve(self, content: str | bytes) -> Curve:
        points = await run_job(self._runner, Priority.FILE, curve_positions, content)
        curve: Curve = {}
        for first in range(0, len(points), POINTS_A_JOB):
            some = points[first : first + POINTS_A_JOB]
            curve |= await run_job(self._runner, Priority.FILE, win_chances, some)
        return curve


class _Index(NamedTuple):
    record: Record
    digest: bytes
    page_starts: list[Position]
    curve_positions: list[tuple[int, Position]]


@lru_cache(maxsize=2)  # The viewer asks for one record's pages in a row.
def _index(content: str | bytes) -> _Index:
    record = parse_record(content)
    length = len(record.events)
    spacing = ceil(length / CURVE_POINTS) or 1
    data = content.encode("utf-8", "surrogatepass") if isinstance(content, str) else content
    index = _Index(record, hashlib.sha256(data).digest(), [], [])
    for played, position in enumerate(record.positions()):
        if played % PAGE == 0:
            index.page_starts.append(position)
        if played % spacing == 0 or played == length:
            index.curve_positions.append((played, position))
    return index


def read_page(content: str | bytes, start: int) -> tuple[bytes, Replay]:
    """A job: the record's digest, and a page of its replay that still lacks the curve."""
    record, digest, page_starts, _ = _index(content)
    game, events = record.game, record.events
    read_count(start, "start", 0, len(events))
    before = page_starts[start // PAGE]
    for event in events[start - start % PAGE : start]:
        before = before.apply(event)
    return digest, {
        "game": game.name,
        "players": [wire.player(seat) for seat in recorded_seats(record)],
        "rules": record.rules.to_json(),
        "events": len(events),
        "curve": [],
        "turning_points": [],
        "start": start,
        "before": wire.moment(game, before),
        "steps": [
            wire.step(game, transition, wire.moment(game, transition.after))
            for transition in transitions_from(before, events[start : start + PAGE])
        ],
    }


def curve_positions(content: str | bytes) -> list[tuple[int, Position]]:
    """A job: the positions at the curve's points, each after so many events."""
    return _index(content).curve_positions


def win_chances(points: list[tuple[int, Position]]) -> Curve:
    """A job: a piece of the curve."""
    return {played: GAMES[at.game].coach.win_chances(at) for played, at in points}


def turning_points(curve: Curve) -> list[TurningPoint]:
    """The largest swings from one point of the curve to the next, in the order of play.

    Only players on one side can all lose at once, which is a negative gain.
    """
    swings = []
    for (_, before), (played, after) in pairwise(curve.items()):
        gains = [new - old for old, new in zip(before, after, strict=True)]
        if abs(gain := max(gains)) >= SMALLEST_SWING:
            swings.append((gain, played, gains.index(gain)))
    largest = sorted(swings, key=lambda swing: abs(swing[0]), reverse=True)[:TURNING_POINTS]
    return [
        {"events": played, "seat": seat, "gain": round(gain, 3)}
        for gain, played, seat in sorted(largest, key=lambda swing: swing[1])
    ]

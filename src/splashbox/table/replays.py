"""Records for the replay viewer: steps a page at a time, win chances and turning points.

All of this runs in a worker process, since a record can be long.
"""

import json
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from splashbox.core.events import Json
from splashbox.core.position import Position
from splashbox.core.records import Record
from splashbox.core.values import read_count
from splashbox.files import parse_record
from splashbox.table import wire
from splashbox.table.changes import steps_from
from splashbox.table.seats import Seat

PAGE = 200
CURVE_POINTS = 600
TURNING_POINTS = 5
SMALLEST_SWING = 0.1


class _Study(NamedTuple):
    record: Record
    page_starts: list[Position]
    curve: dict[int, tuple[float, ...]]
    """The win chances after so many events."""


def check_record(content: bytes) -> Json:
    """What an uploaded file holds."""
    record = parse_record(content)
    return wire.standing(record.position) | {
        "game": record.game.name,
        "players": record.players,
        "events": len(record.events),
        "record": record.text(),
    }


def replay_page(content: str | bytes, start: int, seats: tuple[Seat, ...] | None = None) -> bytes:
    """The JSON of a `Replay`, with the steps after the first `start`."""
    record, page_starts, curve = _study(content)
    game, events = record.game, record.events
    read_count(start, "start", 0, len(events))
    before = page_starts[start // PAGE]
    for event in events[start - start % PAGE : start]:
        before = before.apply(event)
    outline = {
        "game": game.name,
        "players": [wire.player(seat) for seat in seats or map(Seat, record.players)],
        "rules": record.rules.to_json(),
        "events": len(events),
        "curve": [
            {"events": played, "chances": [round(chance, 3) for chance in chances]}
            for played, chances in curve.items()
        ],
        "turning_points": turning_points(curve),
        "start": start,
    }
    steps = wire.array(
        wire.step(game, step, wire.moment(game, step.after))
        for step in steps_from(before, events[start : start + PAGE])
    )
    head = json.dumps(outline)[1:-1].encode()  # As ASCII: a name may be no valid Unicode.
    return b'{%b,"before":{%b},"steps":%b}' % (head, wire.moment(game, before), steps)


@lru_cache(maxsize=1)  # The viewer asks for one record's pages in a row.
def _study(content: str | bytes) -> _Study:
    record = parse_record(content)
    length = len(record.events)
    spacing = ceil(length / CURVE_POINTS) or 1
    study = _Study(record, [], {})
    for played, position in enumerate(record.positions()):
        if played % PAGE == 0:
            study.page_starts.append(position)
        if played % spacing == 0 or played == length:
            study.curve[played] = record.game.coach.win_chances(position)
    return study


def turning_points(curve: dict[int, tuple[float, ...]]) -> list[Json]:
    """The largest swings from one point of the curve to the next, in the order of play."""
    swings = []
    for (_, before), (played, after) in pairwise(curve.items()):
        gains = [new - old for old, new in zip(before, after, strict=True)]
        if (gain := max(gains)) >= SMALLEST_SWING:
            swings.append((gain, played, gains.index(gain)))
    largest = sorted(swings, reverse=True)[:TURNING_POINTS]
    return [
        {"events": played, "seat": seat, "gain": round(gain, 3)}
        for gain, played, seat in sorted(largest, key=lambda swing: swing[1])
    ]

"""Wobbly Pond for learning agents. docs/environments.md lists the layout."""

from collections.abc import Sequence
from typing import get_args

import numpy as np

from splashbox.core.events import END, Event
from splashbox.core.parts.encoding import Encoding, Mask, Observation, from_seat, observer, one_hot
from splashbox.core.position import current_round
from splashbox.core.values import read_count, read_list, read_number
from splashbox.pond.material.disc import ALL_FIELDS, DISC_RADIUS, point_within
from splashbox.pond.material.events import LIFTS, AnyPut, Put
from splashbox.pond.material.house_rules import MOST_UMBRELLAS
from splashbox.pond.material.pieces import ANIMALS, BODIES, DRAGONFLY, KIND_OF, NAMES
from splashbox.pond.material.statics import FULL_TILT, moment_of, tilt_of
from splashbox.pond.rules.position import PondPosition
from splashbox.pond.rules.state import Task

_FINEST_GRID = 20


class PondEncoding(Encoding[PondPosition]):
    """An action is a gentle put on a grid, a lift or `end`.

    `grid` is the number of bearings across each field, and of rings from the pond to the rim.
    """

    low = -1
    score_sign = -1
    continuous_size = 2
    options = ("grid",)

    def __init__(self, position: PondPosition, grid: tuple[int, int] = (3, 3)) -> None:
        super().__init__(position)
        bearings, rings = (
            read_count(n, "each entry of grid", 1, _FINEST_GRID)
            for n in read_list(grid, "grid", 2, 2)
        )
        counts = zip(ANIMALS, position.rules.animals, strict=True)
        self._pieces = [*(p for kind, n in counts for p in NAMES[kind][:n]), DRAGONFLY]
        self._per_field = bearings * rings
        puts = [
            Put(*point_within(field, (bearing + 0.5) / bearings, (ring + 0.5) / rings))
            for field in ALL_FIELDS
            for bearing in range(bearings)
            for ring in range(rings)
        ]
        self.events = [*puts, *(LIFTS[piece] for piece in self._pieces), END]
        self._actions = {event: n for n, event in enumerate(self.events)}
        self.size = len(self.observe(position))

    def observe(self, position: PondPosition, seat: int | None = None) -> Observation:
        self.check(position)
        rules, stock, (task, piece, fields, _) = position.rules, position.stock, position.move
        seat = observer(position, seat)
        lying = {
            p.piece: (1, p.x / DISC_RADIUS, p.y / DISC_RADIUS, p.z / DISC_RADIUS)
            for p in position.poses
        }
        numbers: list[float] = [n for name in self._pieces for n in lying.get(name, (0, 0, 0, 0))]
        numbers += (
            slope / (2 * FULL_TILT) for slope in tilt_of(moment_of(position.poses), rules.stiffness)
        )
        numbers += one_hot(get_args(Task), task)
        numbers += one_hot(list(BODIES), piece and KIND_OF[piece])
        numbers += (field in fields for field in ALL_FIELDS)
        numbers.append(stock.clearing)
        for other in from_seat(range(position.players), seat):
            pile = stock.piles[other % len(stock.piles)]
            numbers += (other == position.turn, stock.drops[other] / rules.drops_to_end)
            numbers += (left / total for left, total in zip(pile, rules.animals, strict=True))
        numbers += _family_numbers(position, seat)
        return np.array(numbers, np.float32).clip(-1, 1)

    def mask(self, position: PondPosition) -> Mask:
        self.check(position)
        mask = np.zeros(len(self.events), np.int8)
        for event in position.legal():
            if isinstance(event, AnyPut):
                for field in event.fields:
                    mask[field * self._per_field : (field + 1) * self._per_field] = 1
            else:
                mask[self._actions[event]] = 1
        return mask

    def decode_continuous(self, position: PondPosition, action: Sequence[float]) -> Event:
        """The first number sweeps the legal fields or lifts, and the second from pond to rim."""
        self.check(position)
        along, outward = (
            (min(1, max(-1, read_number(value, "each entry of an action"))) + 1) / 2
            for value in read_list(np.asarray(action).tolist(), "an action", 2, 2)
        )
        legal = position.legal() or (END,)
        if not isinstance(legal[0], AnyPut):
            return legal[min(int(along * len(legal)), len(legal) - 1)]
        fields = legal[0].fields
        nth = min(int(along * len(fields)), len(fields) - 1)
        return Put(*point_within(fields[nth], along * len(fields) - nth, outward))


def _family_numbers(position: PondPosition, seat: int) -> list[float]:
    """What the family rules add, each only when it is in play."""
    rules, stock = position.rules, position.stock
    numbers: list[float] = []
    if rules.rounds or (rules.finish_round and not rules.together):
        now, last = current_round(position), position.last_round
        share_left = (last - now) / last if last else 1
        numbers += (now == last, share_left, seat / (position.players - 1))
    if any(rules.umbrellas[: position.players]):
        numbers += (left / MOST_UMBRELLAS for left in from_seat(stock.umbrellas, seat))
    if rules.together:
        numbers.append(sum(stock.drops) / rules.drops_to_end)
    return numbers

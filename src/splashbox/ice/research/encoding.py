"""Ice Fishing for learning agents. docs/environments.md lists the layout.

Sets of holes are joined into one long integer, which NumPy unpacks into zeros and ones. A batch
is unpacked in one call.
"""

from collections.abc import Sequence
from struct import pack_into

import numpy as np
from numpy.typing import NDArray

from splashbox.core.events import END
from splashbox.core.parts.encoding import Encoding, Mask, Observation, observer, one_hot
from splashbox.core.position import current_round
from splashbox.ice.material.dice import BLUE_PICTURES, MOST_PIPS, WHITE_PICTURES
from splashbox.ice.material.events import FLOE_VERBS, VERBS, Action
from splashbox.ice.rules.moves import PAID_VERBS, TARGETS, may_end, offered
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import crystals_left, drops_left, fish_needed, fresh_holes

_DICE = {
    (action, weather): sum(
        shown << bit
        for bit, shown in enumerate(
            one_hot(WHITE_PICTURES, action) + one_hot(BLUE_PICTURES, weather)
        )
    )
    for action in PAID_VERBS
    for weather in BLUE_PICTURES
}
"""One bit for each picture of the dice."""


class IceEncoding(Encoding[IcePosition]):
    """An action is a verb at a hole or floe, or `end`. An observation is planes, then numbers."""

    low = 0
    score_sign = 1

    def __init__(self, position: IcePosition) -> None:
        super().__init__(position)
        setup, rules, players = position.setup, position.rules, position.players
        actions = [Action(verb, name) for verb in VERBS for name in setup.places[verb]]
        self.events = [*actions, END]
        self._first_action = {verb: [a.do for a in actions].index(verb) for verb in VERBS}
        self._floes = [(floe, 1 << bit) for bit, floe in enumerate(setup.board.floes.values())]
        self._end = 1 << len(actions)
        self._mask_bytes = len(self.events) // 8 + 1

        self._holes = len(setup.board.holes)
        self._seats = [[(seat + n) % players for n in range(players)] for seat in range(players)]
        self._all_fish = rules.small_fish + rules.big_fish
        self._all_points = rules.small_fish + rules.big_points * rules.big_fish
        self._all_points += sum(rules.head_start[:players])
        self._bits = self._holes * (6 + players) + len(WHITE_PICTURES) + len(BLUE_PICTURES)
        self.size = self._bits + len(self._numbers(position, 0))
        self._plane_bytes = self.size // 8 + 1
        self._floats = f"{self.size - self._bits}f"

    def observe(self, position: IcePosition, seat: int | None = None) -> Observation:
        seat = observer(position, seat)
        observation = _unpack(self._planes(position, seat), self.size).astype(np.float32)
        pack_into(self._floats, observation.data, 4 * self._bits, *self._numbers(position, seat))
        return observation

    def observe_many(self, positions: Sequence[IcePosition], seats: Sequence[int]) -> Observation:
        seats = list(map(observer, positions, seats))
        planes = _unpack_rows(list(map(self._planes, positions, seats)), self.size)
        observations = planes.astype(np.float32)
        rows, start = observations.data, 4 * self._bits
        for numbers in map(self._numbers, positions, seats):
            pack_into(self._floats, rows, start, *numbers)
            start += 4 * self.size
        return observations

    def mask(self, position: IcePosition) -> Mask:
        return _unpack(self._legal(position), len(self.events)).view(np.int8)

    def mask_many(self, positions: Sequence[IcePosition]) -> Mask:
        return _unpack_rows(list(map(self._legal, positions)), len(self.events)).view(np.int8)

    def legal_actions(self, position: IcePosition) -> list[int]:
        actions: list[int] = self.mask(position).view(np.bool_).nonzero()[0].tolist()
        return actions

    def _legal(self, position: IcePosition) -> bytes:
        """One bit for each action."""
        self.check(position)
        legal = self._end if may_end(position) else 0
        for verb in offered(position):
            targets = TARGETS[verb](position)
            if verb in FLOE_VERBS:
                targets = sum([bit for floe, bit in self._floes if floe & targets])
            legal |= targets << self._first_action[verb]
        return legal.to_bytes(self._mask_bytes, "little")

    def _planes(self, position: IcePosition, seat: int) -> bytes:
        """The part of an observation that is all zeros and ones, built from its end."""
        self.check(position)
        holes, figures = self._holes, position.figures
        if len(figures) < position.setup.players:
            figures += (0,) * (position.players - len(figures))
        bits = _DICE[position.action, position.weather]
        for other in reversed(self._seats[seat]):
            bits = bits << holes | figures[other]
        bits = bits << holes | position.setup.reach.get(figures[seat], 0)
        bits = (bits << holes | position.broken) << holes | position.thawed
        bits = (bits << holes | position.frozen) << holes | position.emptied
        return (bits << holes | fresh_holes(position)).to_bytes(self._plane_bytes, "little")

    def _numbers(self, position: IcePosition, seat: int) -> list[float]:
        rules = position.setup.rules
        numbers = [
            position.pips / (2 * MOST_PIPS),
            drops_left(position) / (rules.drops or 1),
            crystals_left(position) / (rules.crystals or 1),
            position.small_left / self._all_fish,
            position.big_left / self._all_fish,
        ]
        for other in self._seats[seat]:
            small, big = position.small[other], position.big[other]
            filled = (small + big) / rules.fish_to_end
            numbers += (
                1.0 if other == position.turn else 0.0,
                filled if filled < 1 else 1.0,
                (small + rules.big_points * big) / self._all_points,
            )
        if rules.rounds:
            numbers.append(position.turns / (rules.rounds * position.players))
        if rules.rounds or (rules.finish_round and not rules.together):
            numbers.append(current_round(position) == position.last_round)
        if rules.together:
            numbers.append(1 - fish_needed(position, seat) / position.setup.goal)
        return numbers


def _unpack(bits: bytes, count: int) -> NDArray[np.uint8]:
    return np.unpackbits(np.frombuffer(bits, np.uint8), None, count, "little")


def _unpack_rows(rows: list[bytes], count: int) -> NDArray[np.uint8]:
    packed = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
    return np.unpackbits(packed, 1, count, "little")

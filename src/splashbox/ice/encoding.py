"""Ice Fishing for learning agents. docs/environments.md lists the layout."""

import numpy as np
from numpy.typing import NDArray

from splashbox.core.encoding import Encoding, Mask, Observation, from_seat, one_hot
from splashbox.core.events import END
from splashbox.ice.dice import BLUE_PICTURES, MOST_PIPS, WHITE_PICTURES
from splashbox.ice.events import FLOE_VERBS, HOLE_VERBS, Action
from splashbox.ice.position import IcePosition
from splashbox.ice.rules import crystals_left, drops_left

_DICE = {
    (action, weather): one_hot(WHITE_PICTURES, action) + one_hot(BLUE_PICTURES, weather)
    for action in ("start", *WHITE_PICTURES)
    for weather in BLUE_PICTURES
}


class IceEncoding(Encoding[IcePosition]):
    """An action is a verb at a hole or floe, or `end`. An observation is planes, then numbers."""

    low = 0
    score_sign = 1

    def __init__(self, position: IcePosition) -> None:
        board = position.setup.board
        self._holes = len(board.holes)
        self.events = [
            *(Action(verb, hole) for verb in HOLE_VERBS for hole in board.holes),
            *(Action(verb, floe) for verb in FLOE_VERBS for floe in board.floes),
            END,
        ]
        self._actions = {
            (event.do, getattr(event, "place", None)): n for n, event in enumerate(self.events)
        }
        self.size = len(self.observe(position))

    def observe(self, position: IcePosition, seat: int | None = None) -> Observation:
        setup, sea, haul, figures, turn, _, _, action, pips, weather, _, _ = position
        rules, players = setup.rules, setup.players
        seat = turn if seat is None else seat
        standing = from_seat(figures + (0,) * (players - len(figures)), seat)
        planes = [
            sea.hacked & ~(sea.frozen | haul.fished),
            haul.fished,
            sea.frozen,
            sea.thawed,
            sea.broken,
            setup.reach.get(standing[0], 0),
            *standing,
        ]
        all_fish = rules.small_fish + rules.big_fish
        all_points = rules.small_fish + rules.big_points * rules.big_fish
        numbers = [
            *_DICE[action, weather],
            pips / (2 * MOST_PIPS),
            drops_left(position) / (rules.drops or 1),
            crystals_left(position) / (rules.crystals or 1),
            haul.small_left / all_fish,
            haul.big_left / all_fish,
        ]
        for other in from_seat(range(players), seat):
            small, big = haul.small[other], haul.big[other]
            numbers += (
                other == turn,
                min(1, (small + big) / rules.fish_to_end),
                (small + rules.big_points * big) / all_points,
            )
        cells = self._holes * len(planes)
        observation = np.empty(cells + len(numbers), np.float32)
        observation[:cells] = self._unpack(planes)
        observation[cells:] = numbers
        return observation

    def mask(self, position: IcePosition) -> Mask:
        mask, actions = bytearray(len(self.events)), self._actions
        for event in position.legal():
            mask[actions[event.do, getattr(event, "place", None)]] = 1
        return np.frombuffer(mask, np.int8)

    def _unpack(self, planes: list[int]) -> NDArray[np.uint8]:
        """Sets of holes as one run of zeros and ones."""
        joined = 0
        for plane in reversed(planes):
            joined = joined << self._holes | plane
        cells = self._holes * len(planes)
        packed = np.frombuffer(joined.to_bytes(cells // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=cells, bitorder="little")

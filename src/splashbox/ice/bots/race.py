"""The champion's judge: the race for points, counted in holes that are fished or forecast."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from splashbox.ice.bots.features import Numbers, features
from splashbox.ice.bots.forecast import SPANS, Network
from splashbox.ice.bots.horizon import chances_of_turns, fish_a_hole, last_to_play
from splashbox.ice.bots.turns import verdict
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import fish_needed, unfished_holes

_RIVALS_HOLE = 1.2
"""How many of its own holes the champion would give up to cost a rival one. It is above 1 because
the champion expects to fish faster, so one hole is a larger share of what the rival will get."""


class Race(NamedTuple):
    """How the seats stand in one turn, from which the ways to finish it are judged."""

    root: IcePosition
    network: Network
    expert: int | None
    """The seat that is taken to play by the forecast, if any."""
    holes: Numbers
    """Each seat's points, in holes of the average yield."""
    emptied: int
    worth: Sequence[float]
    """What a hole counts in this turn and in each later one: less, if it may never be played."""

    @classmethod
    def at(cls, position: IcePosition, network: Network, expert: int | None = None) -> "Race":
        """The race in a game that is not over."""
        points = position.small_left + position.rules.big_points * position.big_left
        holes = np.array(position.scores, np.float32)
        holes *= max(unfished_holes(position), 1) / points
        worth = chances_of_turns(position, SPANS * position.players + 2)
        return cls(position, network, expert, holes, position.emptied.bit_count(), worth)

    def next_turn(self, planned: IcePosition) -> "Race":
        """The race once the seat on turn has played up to here, with average catches."""
        holes, emptied = self.holes.copy(), planned.emptied.bit_count()
        holes[planned.turn] += emptied - self.emptied
        return self._replace(holes=holes, emptied=emptied, worth=self.worth[1:])

    def judge(self, positions: Sequence[IcePosition]) -> list[float]:
        """How well the seat on turn stands in each position."""
        return self.standings(positions, positions[0].turn)

    def standings(self, positions: Sequence[IcePosition], seat: int) -> list[float]:
        """A seat's lead in each position, or for players on one side the holes of all."""
        gains = self.forecast(positions)
        fished = [position.emptied.bit_count() - self.emptied for position in positions]
        gains[:, positions[0].turn] += np.multiply(fished, self.worth[0])
        if self.root.rules.together:
            values = gains.sum(1) + self.holes.sum()
        else:
            others = [other for other in range(self.root.players) if other != seat]
            rivals = self.holes[others] + _RIVALS_HOLE * gains[:, others]
            values = self.holes[seat] + gains[:, seat] - self._nearest(rivals)
        standings: list[float] = values.tolist()
        for index, position in enumerate(positions):
            if position.ending:
                standings[index] += verdict(self.root, position, seat)
        return standings

    def forecast(self, positions: Sequence[IcePosition]) -> Numbers:
        """By position and seat: how many more holes than usual it will fish after this turn."""
        mover, players = last_to_play(positions[0]), self.root.players
        weights = np.empty((players, SPANS), np.float32)
        for wait in range(1, players + 1):
            first, second, third = self.worth[wait::players][:SPANS]
            weights[(mover + wait) % players] = first - second, second - third, third
        spread = self.network.predict(features(positions, self.expert)) * weights
        forecast: Numbers = spread.sum(2)
        return forecast

    def _nearest(self, rivals: Numbers) -> Numbers:
        """A soft maximum: the leading rival counts the most, and more so toward the end."""
        if rivals.shape[1] == 1:
            return rivals[:, 0]
        needed = min(fish_needed(self.root, seat) for seat in range(self.root.players))
        sharpness = 0.8 / sqrt(1 + needed / fish_a_hole(self.root))
        nearest: Numbers = np.logaddexp.reduce(sharpness * rivals, 1) / sharpness
        return nearest

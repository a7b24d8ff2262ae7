"""The race for points, counted in holes: how long it will last, and who is ahead in it."""

from collections.abc import Sequence
from functools import lru_cache
from math import erfc, sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

from splashbox.core.position import turns_left
from splashbox.ice.bots.forecast import SPANS, Network, Numbers, features
from splashbox.ice.bots.turns import verdict
from splashbox.ice.material.setup import Setup
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import fish_needed, unfished_holes

_EFFICIENCY = 0.7
"""The share of their hacking and fishing pips that careful players turn into fished holes."""
_DICE_VARIANCE = 0.6
"""The variance of the holes fished in some turns, over their mean."""


@lru_cache(maxsize=32)
def pace(setup: Setup) -> float:
    """The holes that are fished in an average turn. Each takes a hack and a cast."""
    return _EFFICIENCY * fmean(pips * (action != "move") for action, pips, _ in setup.worths) / 2


def fish_a_hole(position: IcePosition) -> float:
    """How many fish lie under an average hole that nobody has fished."""
    return (position.small_left + position.big_left) / max(unfished_holes(position), 1)


def luck(position: IcePosition) -> float:
    """The variance that the dice and the catches add for each hole to come, in holes squared."""
    return _DICE_VARIANCE + 1 / fish_a_hole(position)


def chance_to_catch(position: IcePosition, fish: int, holes: float) -> float:
    """The chance of at least so many fish in turns that will empty about so many holes."""
    if fish <= 0 or holes <= 0:
        return float(fish <= 0)
    lacking = (fish - 0.5) / fish_a_hole(position) - holes
    return erfc(lacking / sqrt(2 * holes * luck(position))) / 2


def last_to_play(position: IcePosition) -> int:
    """The seat that made the latest roll. Before the first, it is the last seat."""
    if not position.turns and position.awaits == "player":
        return position.players - 1
    return (position.turn - (position.awaits == "roll")) % position.players


def chances_of_turns(position: IcePosition, count: int) -> list[float]:
    """1 for the latest turn, and then the chance that each later one is played at all."""
    rules, players, left = position.rules, position.players, turns_left(position)
    seat, holes = last_to_play(position), [0.0] * players
    chances, chance = [], 1.0
    for ahead in range(count):
        chances.append(chance if left is None or ahead <= left else 0.0)
        holes[seat] += pace(position.setup) if ahead else position.pips / 2
        if rules.together:
            chance = 1 - chance_to_catch(position, fish_needed(position, seat), sum(holes))
        elif not position.ending and (seat == players - 1 or not rules.finish_round):
            chance = 1.0
            for player, theirs in enumerate(holes):
                chance *= 1 - chance_to_catch(position, fish_needed(position, player), theirs)
        seat = (seat + 1) % players
    return chances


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

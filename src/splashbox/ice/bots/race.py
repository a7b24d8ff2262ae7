"""The race for the most points, counted in holes: those fished, and those forecast."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from splashbox.ice.bots.forecast import Network, Numbers
from splashbox.ice.bots.turns import verdict
from splashbox.ice.endings import floes_left
from splashbox.ice.nature import unfished_holes
from splashbox.ice.position import IcePosition


class Odds(NamedTuple):
    """How a lead turns into a chance to win, as fitted by `benchmarks.ice_training`."""

    sharpness: float
    """The log odds that one hole's lead gives, times the root of what is still to be played."""
    last_stretch: float
    """The holes' worth of luck that is left when the game could end with the next fish."""
    holes_a_floe: float
    """How many holes a player fishes for each floe that is hacked for the first time."""


ODDS = Odds(sharpness=0.77, last_stretch=0.87, holes_a_floe=0.74)


class Race(NamedTuple):
    """How the seats stand in one position, from which others are judged."""

    network: Network
    expert: int | None
    """The seat that is taken to play best, if any."""
    holes: tuple[float, ...]
    """Each seat's points, in holes of the average yield."""
    fished: int
    to_go: float
    """The holes that the leading tub lacks."""
    floes: int
    """The floes that nobody has hacked."""

    @classmethod
    def at(cls, position: IcePosition, network: Network, expert: int | None = None) -> "Race":
        """The race in a game that is not over."""
        rules, haul = position.rules, position
        left, fish = max(unfished_holes(position), 1), haul.small_left + haul.big_left
        points_a_hole = (haul.small_left + rules.big_points * haul.big_left) / left
        lacking = rules.fish_to_end - max(map(int.__add__, haul.small, haul.big))
        return cls(
            network,
            expert,
            tuple([score / points_a_hole for score in position.scores]),
            haul.emptied.bit_count(),
            min(lacking / fish, 1 / position.players) * left,
            floes_left(position),
        )

    def after(self, planned: IcePosition) -> "Race":
        """The race once the seat on turn has played up to here, with average catches."""
        holes, fished = [*self.holes], planned.emptied.bit_count()
        holes[planned.turn] += fished - self.fished
        to_go = max(self.to_go - (max(holes) - max(self.holes)), 0)
        return self._replace(holes=tuple(holes), fished=fished, to_go=to_go)

    def judge(self, positions: Sequence[IcePosition]) -> list[float]:
        """How far ahead the seat on turn is in each position."""
        return self.leads(positions, positions[0].turn)

    def leads(self, positions: Sequence[IcePosition], seat: int) -> list[float]:
        """How far ahead a seat is in each position. The nearest rival counts the most."""
        sharpness = self.sharpness(ODDS)
        totals = np.add(self.holes, self.network.forecast(positions, self.expert))
        totals[:, positions[0].turn] += [p.emptied.bit_count() - self.fished for p in positions]
        rivals = np.logaddexp.reduce(sharpness * np.delete(totals, seat, 1), 1) / sharpness
        even = self.holes[seat] - max(self.holes[:seat] + self.holes[seat + 1 :])
        return [
            lead if position.awaits else even + verdict(position, seat)
            for lead, position in zip((totals[:, seat] - rivals).tolist(), positions, strict=True)
        ]

    def chances(self, forecast: Numbers, odds: Odds = ODDS) -> tuple[float, ...]:
        """Each seat's expected share of the win, given the holes forecast for each."""
        strengths = self.sharpness(odds) * np.add(self.holes, forecast)
        return tuple(np.exp(strengths - np.logaddexp.reduce(strengths)).tolist())

    def sharpness(self, odds: Odds) -> float:
        """The log odds of one hole's lead, which grow toward the end."""
        to_go = min(self.to_go, odds.holes_a_floe * self.floes)
        return odds.sharpness / sqrt(to_go + odds.last_stretch)

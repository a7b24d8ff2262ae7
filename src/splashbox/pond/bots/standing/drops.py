"""The shares of a game for the fewest drops, if a splash is as likely in anybody's turn.

A seat's *wetness* is its drops less its umbrellas. Every splash adds one to it.
"""

from functools import lru_cache
from math import comb

import numpy as np

from splashbox.core.position import adding
from splashbox.pond.bots.standing.ranking import Shares, Turns, lowest_wins

_MOST_TURNS = 1000


def shares_by_drops(wetness: tuple[int, ...], to_end: int, ahead: Turns, rate: float) -> Shares:
    """`rate` is the chance of a splash in a turn. It only matters when there is a last round."""
    if ahead.left is None:
        return _without_limit(wetness, to_end)
    return _with_limit(wetness, to_end, ahead, rate)


def _without_limit(wetness: tuple[int, ...], to_end: int) -> Shares:
    ranked = tuple(sorted(wetness))
    shares = _by_rank(ranked, to_end)
    return tuple([shares[ranked.index(own)] for own in wetness])


@lru_cache(maxsize=8192)
def _by_rank(wetness: tuple[int, ...], to_end: int) -> Shares:
    players = len(wetness)
    if wetness[-1] >= to_end:
        drops = [max(own, 0) for own in wetness]
        return tuple([(own == drops[0]) / drops.count(drops[0]) for own in drops])
    futures = [_without_limit(adding(wetness, seat, 1), to_end) for seat in range(players)]
    return tuple(sum(shares) / players for shares in zip(*futures, strict=True))


@lru_cache(maxsize=4096)
def _with_limit(wetness: tuple[int, ...], to_end: int, ahead: Turns, rate: float) -> Shares:
    """The games that last to the end are scored there, and the others as if there were no limit."""
    in_last_round = ahead.left is not None and ahead.left <= ahead.players
    most_drops = to_end + 1 if in_last_round else to_end - 1
    chances = np.zeros((len(wetness), most_drops + 1))
    for seat, own in enumerate(wetness):
        turns = ahead.left_to(seat, _MOST_TURNS)
        for splashes in range(min(turns, most_drops - own) + 1):
            chance = comb(turns, splashes) * rate**splashes * (1 - rate) ** (turns - splashes)
            chances[seat, max(own + splashes, 0)] += chance
    lasting = lowest_wins(chances)
    cut_short = max(1 - lasting.sum(), 0) * np.array(_without_limit(wetness, to_end))
    return tuple((lasting + cut_short).tolist())

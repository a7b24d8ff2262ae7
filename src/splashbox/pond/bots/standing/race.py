"""The shares of the race to empty a hand, and how fast the dice empty any pile."""

from functools import lru_cache

import numpy as np

from splashbox.core.position import adding
from splashbox.pond.bots.standing.ranking import Chances, Shares, Turns, lowest_wins
from splashbox.pond.events import ROLLS
from splashbox.pond.pieces import ANIMALS
from splashbox.pond.state import Piles

LONGEST_RACE = 200
"""In turns of one pile."""

_UPSETS = 0.1  # About this share of races is thrown open again by a splash.
_UPSET_ROUNDS = 3  # With fewer rounds left, that share is smaller.
_PLAIN_ROLLS = sum(roll.colour != "smiley" for roll in ROLLS) / len(ROLLS)


@lru_cache(maxsize=4096)
def shares_by_hands(hands: Piles, umbrellas: tuple[int, ...], ahead: Turns, ties: bool) -> Shares:
    """With `ties`, hands that are emptied in the same round share the win."""
    most = max(map(sum, hands))
    wins = lowest_wins(np.array([_results(h, s, ahead, ties, most) for s, h in enumerate(hands)]))
    upsets = _UPSETS
    if ahead.left is not None:
        upsets *= min(ahead.left / ahead.players / _UPSET_ROUNDS, 1)
    sheltered = 1 + np.array(umbrellas)
    return tuple(((1 - upsets) * wins + upsets * sheltered / sheltered.sum()).tolist())


def _results(hand: tuple[int, ...], seat: int, ahead: Turns, ties: bool, most: int) -> Chances:
    """The chance that a hand is emptied at each time, and then that 1, 2... `most` animals stay."""
    hand, turns = tuple(sorted(hand)), ahead.left_to(seat, LONGEST_RACE - 1)
    times = ahead.first + ahead.wait_of(seat) + ahead.players * np.arange(turns)
    emptied = np.zeros(LONGEST_RACE * (1 if ties else ahead.players) + 2 * ahead.players)
    emptied[times // ahead.players if ties else times + 1] = shrinking(hand, 0)[1 : turns + 1]
    emptied[0] += not any(hand)
    at_most = [shrinking(hand, size)[: turns + 1].sum() for size in range(most + 1)]
    return np.concatenate([emptied, np.diff(at_most)])


@lru_cache(maxsize=4096)
def shrinking(pile: tuple[int, ...], size: int, smileys_put: bool = False) -> Chances:
    """The chance that a sorted pile gets down to `size` animals in exactly 0, 1, 2... turns."""
    if sum(pile) <= size:
        return np.eye(1, LONGEST_RACE).ravel()
    smaller = [
        shrinking(tuple(sorted(adding(pile, kind, -1))), size, smileys_put)
        for kind, count in enumerate(pile)
        if count
    ]
    each = (1 if smileys_put else _PLAIN_ROLLS) / len(ANIMALS)
    waiting = each * (1 - each * len(smaller)) ** np.arange(LONGEST_RACE)
    return np.convolve(np.sum(smaller, axis=0), np.append(0, waiting))[:LONGEST_RACE]

"""Each seat's expected share of the win by the score and the turns left, whatever the lean."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from splashbox.core.position import adding, turns_left, win_shares
from splashbox.pond.bots.care import splash_rate
from splashbox.pond.material.events import ROLLS
from splashbox.pond.material.house_rules import PondRules
from splashbox.pond.material.pieces import ANIMALS
from splashbox.pond.rules.moves import after_splash
from splashbox.pond.rules.state import Piles, PondState, Stock

Shares = tuple[float, ...]
Chances = NDArray[np.float64]


_MOST_TURNS = 1000
_LONGEST_RACE = 200
"""In turns of one pile."""

_UPSETS = 0.1  # About this share of races is thrown open again by a splash.
_UPSET_ROUNDS = 3  # With fewer rounds left, that share is smaller.
_PLAIN_ROLLS = sum(roll.colour != "smiley" for roll in ROLLS) / len(ROLLS)
_TURNS_A_PUT = 1.3  # Some rolls ask for an animal that is used up, and a pass cannot splash.
_SHARE_FALLING = 0.85


class Turns(NamedTuple):
    """The turns that are yet to begin."""

    players: int
    first: int
    """The seat that rolls next."""
    left: int | None
    """None while there is no last round."""

    def wait_of(self, seat: int) -> int:
        """How many turns come before this seat's next."""
        return (seat - self.first) % self.players

    def left_to(self, seat: int, most: int) -> int:
        """How many turns this seat still has, up to `most`."""
        if self.left is None:
            return most
        return min(len(range(self.wait_of(seat), self.left, self.players)), most)


def lowest_wins(chances: Chances) -> Chances:
    """Each seat's share of the win, given its own row of independent chances of each result.

    Results are listed best first, and equal ones share. A tie with n others is worth 1 / (n + 1),
    which is the integral of t to the n from 0 to 1, and Simpson's rule is exact for that.
    """
    worse = chances[:, ::-1].cumsum(axis=1)[:, ::-1] - chances
    shares = np.zeros(len(chances))
    for t, weight in ((0, 1 / 6), (0.5, 4 / 6), (1, 1 / 6)):
        beaten = worse + t * chances
        for seat, own in enumerate(chances):
            shares[seat] += weight * (own @ np.delete(beaten, seat, axis=0).prod(axis=0))
    return shares


def standing(position: PondState, splashed: int | None = None) -> Shares:
    """The shares as the score stands, or if `splashed` tipped the disc in its next turn."""
    if position.awaits is None:
        return win_shares(position)
    rules, players, rate = position.rules, position.players, splash_rate(position)
    stock, turns = position.stock, position.turns
    if splashed is not None:
        turns += (splashed - turns) % players + 1
        position = position.changed(turn=splashed, turns=turns)
        stock = after_splash(position, [pose.piece for pose in position.poses])
    ahead = Turns(players, turns % players, turns_left(position))
    if rules.together:
        return (_chance_together(rules, stock, ahead, rate),) * players
    if rules.variant == "no-drops":
        return _shares_by_hands(stock.piles, stock.umbrellas, ahead, rules.finish_round)
    wetness = tuple([d - u for d, u in zip(stock.drops, stock.umbrellas, strict=True)])
    return _shares_by_drops(wetness, rules.drops_to_end, ahead, rate)


# A game for the fewest drops, in which a splash is taken to be as likely in anybody's turn.
# A seat's wetness is its drops less its umbrellas, so every splash adds one to it.


def _shares_by_drops(wetness: tuple[int, ...], to_end: int, ahead: Turns, rate: float) -> Shares:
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


# The race to empty a hand.


@lru_cache(maxsize=4096)
def _shares_by_hands(hands: Piles, umbrellas: tuple[int, ...], ahead: Turns, ties: bool) -> Shares:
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
    hand, turns = tuple(sorted(hand)), ahead.left_to(seat, _LONGEST_RACE - 1)
    times = ahead.first + ahead.wait_of(seat) + ahead.players * np.arange(turns)
    emptied = np.zeros(_LONGEST_RACE * (1 if ties else ahead.players) + 2 * ahead.players)
    emptied[times // ahead.players if ties else times + 1] = _shrinking(hand, 0)[1 : turns + 1]
    emptied[0] += not any(hand)
    at_most = [_shrinking(hand, size)[: turns + 1].sum() for size in range(most + 1)]
    return np.concatenate([emptied, np.diff(at_most)])


@lru_cache(maxsize=4096)
def _shrinking(pile: tuple[int, ...], size: int, smileys_put: bool = False) -> Chances:
    """The chance that a sorted pile gets down to `size` animals in exactly 0, 1, 2... turns."""
    if sum(pile) <= size:
        return np.eye(1, _LONGEST_RACE).ravel()
    smaller = [
        _shrinking(tuple(sorted(adding(pile, kind, -1))), size, smileys_put)
        for kind, count in enumerate(pile)
        if count
    ]
    each = (1 if smileys_put else _PLAIN_ROLLS) / len(ANIMALS)
    waiting = each * (1 - each * len(smaller)) ** np.arange(_LONGEST_RACE)
    return np.convolve(np.sum(smaller, axis=0), np.append(0, waiting))[:_LONGEST_RACE]


# Playing together: every animal must be on the disc before the drops or the turns run out.


@lru_cache(maxsize=4096)
def _chance_together(rules: PondRules, stock: Stock, ahead: Turns, rate: float) -> float:
    """Each try must put the whole supply without a splash. `rate` is that of splashes a turn."""
    drops_left = rules.drops_to_end - sum(stock.drops)
    if drops_left <= 0:
        return 0.0
    # An umbrella only saves a try if its owner is the one who is splashed.
    sheltered = sum([umbrellas > 0 for umbrellas in stock.umbrellas]) / ahead.players
    tries = drops_left + sum(stock.umbrellas) * (1 - (1 - sheltered) ** (drops_left + 1))
    refilled = tuple([round(count * _SHARE_FALLING) for count in rules.animals])
    supply, left = stock.piles[0], _LONGEST_RACE**2 if ahead.left is None else ahead.left
    won, failed = 0.0, 1.0
    while tries > 0 and left >= 0:
        dry = (1 - min(rate * _TURNS_A_PUT, 0.9)) ** sum(supply)
        in_time = _shrinking(tuple(sorted(supply)), 0, rules.variant == "classic")[: left + 1].sum()
        won += min(tries, 1) * failed * dry * min(float(in_time), 1)
        failed *= 1 - dry
        supply, left, tries = refilled, left - 1 - sum(supply) // 2, tries - 1
    return won

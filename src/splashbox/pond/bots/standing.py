"""Each seat's expected share of the win by the score alone, whatever the disc's lean."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from splashbox.core.position import adding, win_shares
from splashbox.pond.events import ROLLS
from splashbox.pond.pieces import ANIMALS, KIND_OF
from splashbox.pond.position import PondPosition

Shares = tuple[float, ...]

_LONGEST_RACE = 200  # Rounds.
_UPSETS = 0.1  # About this share of races is thrown open again by a splash.
_PUT_CHANCE = sum(roll.colour != "smiley" for roll in ROLLS) / len(ROLLS) / len(ANIMALS)


def standing(position: PondPosition, splashed: int | None = None) -> Shares:
    """The shares as the score stands, or as it would if the seat `splashed` tipped the disc."""
    if position.awaits is None:
        return win_shares(position)
    hands, drops = position.stock.piles, position.stock.drops
    if position.rules.variant != "no-drops":
        drops = drops if splashed is None else adding(drops, splashed, 1)
        return _by_drops(drops, position.rules.drops_to_end)
    if splashed is None:
        return _by_hands(hands, position.turn + (position.awaits != "roll"))
    kinds = [KIND_OF[pose.piece] for pose in position.poses]
    hand = tuple(n + kinds.count(kind) for n, kind in zip(hands[splashed], ANIMALS, strict=True))
    return _by_hands((*hands[:splashed], hand, *hands[splashed + 1 :]), splashed + 1)


def _by_drops(drops: tuple[int, ...], to_end: int) -> Shares:
    """The shares if every splash is as likely for all."""
    ranked = tuple(sorted(drops))
    shares = _by_ranked_drops(ranked, to_end)
    return tuple([shares[ranked.index(own)] for own in drops])


@lru_cache(maxsize=4096)
def _by_ranked_drops(drops: tuple[int, ...], to_end: int) -> Shares:
    players = len(drops)
    if drops[-1] >= to_end:
        return tuple([(own == drops[0]) / drops.count(drops[0]) for own in drops])
    futures = [_by_drops(adding(drops, seat, 1), to_end) for seat in range(players)]
    return tuple(sum(shares) / players for shares in zip(*futures, strict=True))


@lru_cache(maxsize=4096)
def _by_hands(hands: tuple[tuple[int, ...], ...], first: int) -> Shares:
    """The shares of a race to empty a hand, in which the seat `first` rolls first."""
    players = len(hands)
    finishing = np.array([_finishing(tuple(sorted(hand))) for hand in hands])
    racing = 1 - finishing.cumsum(axis=1) + finishing  # Each seat, at the start of each round.
    wins = np.zeros(players)
    for step in range(players):
        seat = (first + step) % players
        wins[seat] = finishing[seat] @ np.delete(racing, seat, axis=0).prod(axis=0)
        racing[seat] -= finishing[seat]
    return tuple(((1 - _UPSETS) * wins / wins.sum() + _UPSETS / players).tolist())


@lru_cache(maxsize=4096)
def _finishing(hand: tuple[int, ...]) -> NDArray[np.float64]:
    """The chance that the dice empty a sorted hand in exactly 0, 1, 2... turns."""
    if not any(hand):
        return np.eye(1, _LONGEST_RACE).ravel()
    smaller = [_finishing(tuple(sorted(adding(hand, k, -1)))) for k, n in enumerate(hand) if n]
    waiting = _PUT_CHANCE * (1 - _PUT_CHANCE * len(smaller)) ** np.arange(_LONGEST_RACE)
    return np.convolve(np.sum(smaller, axis=0), np.append(0, waiting))[:_LONGEST_RACE]

"""What all ways of judging the standing share: the turns ahead, and who ends with least."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Shares = tuple[float, ...]
Chances = NDArray[np.float64]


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

"""Each seat's chance to win."""

from math import exp

from splashbox.ice.position import IcePosition


def win_chances(position: IcePosition) -> tuple[float, ...]:
    """Each seat's expected share of the win."""
    if outcome := position.outcome:
        winners = outcome.winners
        return tuple((seat in winners) / len(winners) for seat in range(position.players))
    odds = [exp((score - max(position.scores)) / 3) for score in position.scores]
    return tuple(mine / sum(odds) for mine in odds)

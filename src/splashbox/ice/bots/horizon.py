"""How fast a game goes, and how long it will last."""

from functools import lru_cache
from math import erfc, sqrt
from statistics import fmean

from splashbox.core.position import turns_left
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

"""Nature on the ice: the dice, and the catch, which is drawn only when a hole is fished."""

from functools import lru_cache
from math import floor, log, log1p
from random import Random

from splashbox.core.events import Event
from splashbox.core.game import not_natures_turn
from splashbox.ice.material.events import Catch
from splashbox.ice.rules.moves import most_to_catch
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import unfished_holes

_catch = lru_cache(maxsize=256)(Catch)
_NOTHING = Catch(0, 0)


def nature(position: IcePosition, rng: Random) -> Event:
    """Roll the dice or pull up the rod, whichever is awaited."""
    if position.awaits == "roll":
        rolls = position.setup.rolls
        return rolls[floor(rng.random() * len(rolls))]
    if position.awaits != "catch":
        raise not_natures_turn(position)
    small, big = most_to_catch(position)
    if not small and not big:
        return _NOTHING
    holes = unfished_holes(position)
    return _catch(_draw(small, holes, rng), _draw(big, holes, rng))


def _draw(fish: int, holes: int, rng: Random) -> int:
    """How many of the fish are under one of the holes.

    Rather than ask each fish, it draws how many are elsewhere before the next one that is here.
    """
    if holes == 1:
        return fish
    elsewhere = log1p(-1 / holes)
    here = 0
    while (fish := fish - 1 - floor(log(1 - rng.random()) / elsewhere)) >= 0:
        here += 1
    return here

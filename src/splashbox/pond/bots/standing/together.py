"""The chance of getting every animal on the disc before the drops or the turns run out."""

from functools import lru_cache

from splashbox.pond.bots.standing.race import LONGEST_RACE, shrinking
from splashbox.pond.bots.standing.ranking import Turns
from splashbox.pond.house_rules import PondRules
from splashbox.pond.state import Stock

_TURNS_A_PUT = 1.3  # Some rolls ask for an animal that is used up, and a pass cannot splash.
_SHARE_FALLING = 0.85


@lru_cache(maxsize=4096)
def chance_together(rules: PondRules, stock: Stock, ahead: Turns, rate: float) -> float:
    """Each try must put the whole supply without a splash. `rate` is that of splashes a turn."""
    drops_left = rules.drops_to_end - sum(stock.drops)
    if drops_left <= 0:
        return 0.0
    # An umbrella only saves a try if its owner is the one who is splashed.
    sheltered = sum([umbrellas > 0 for umbrellas in stock.umbrellas]) / ahead.players
    tries = drops_left + sum(stock.umbrellas) * (1 - (1 - sheltered) ** (drops_left + 1))
    refilled = tuple([round(count * _SHARE_FALLING) for count in rules.animals])
    supply, left = stock.piles[0], LONGEST_RACE**2 if ahead.left is None else ahead.left
    won, failed = 0.0, 1.0
    while tries > 0 and left >= 0:
        dry = (1 - min(rate * _TURNS_A_PUT, 0.9)) ** sum(supply)
        in_time = shrinking(tuple(sorted(supply)), 0, rules.variant == "classic")[: left + 1].sum()
        won += min(tries, 1) * failed * dry * min(float(in_time), 1)
        failed *= 1 - dry
        supply, left, tries = refilled, left - 1 - sum(supply) // 2, tries - 1
    return won

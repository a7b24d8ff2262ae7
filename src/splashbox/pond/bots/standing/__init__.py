"""Each seat's expected share of the win by the score and the turns left, whatever the lean."""

from splashbox.core.position import turns_left, win_shares
from splashbox.pond.bots.standing.drops import shares_by_drops
from splashbox.pond.bots.standing.race import shares_by_hands
from splashbox.pond.bots.standing.ranking import Shares, Turns
from splashbox.pond.bots.standing.together import chance_together
from splashbox.pond.state import PondState
from splashbox.pond.stock import after_splash

_CHILDRENS_RATE = 0.15
"""Splashes a turn of `easy` on the classic disc. It falls with the stiffness to the power 1.8."""
_RATE_WEIGHT = 10
"""That guess counts as much as this many splashes in the game itself."""


def standing(position: PondState, splashed: int | None = None) -> Shares:
    """The shares as the score stands, or if `splashed` tipped the disc in its next turn."""
    if position.awaits is None:
        return win_shares(position)
    rules, players, rate = position.rules, position.players, _splash_rate(position)
    stock, turns = position.stock, position.turns
    if splashed is not None:
        turns += (splashed - turns) % players + 1
        position = position.changed(turn=splashed, turns=turns)
        stock = after_splash(position, [pose.piece for pose in position.poses])
    ahead = Turns(players, turns % players, turns_left(position))
    if rules.together:
        return (chance_together(rules, stock, ahead, rate),) * players
    if rules.variant == "no-drops":
        return shares_by_hands(stock.piles, stock.umbrellas, ahead, rules.finish_round)
    wetness = tuple([d - u for d, u in zip(stock.drops, stock.umbrellas, strict=True)])
    return shares_by_drops(wetness, rules.drops_to_end, ahead, rate)


def _splash_rate(position: PondState) -> float:
    """The chance of a splash in a turn: that of children at first, and then this game's own."""
    rules, stock = position.rules, position.stock
    guess = min(_CHILDRENS_RATE * (0.075 / rules.stiffness) ** 1.8, 0.5)
    seen = sum(stock.drops) + sum(rules.umbrellas[: position.players]) - sum(stock.umbrellas)
    return round((seen + _RATE_WEIGHT) / (position.turns + _RATE_WEIGHT / guess), 3)

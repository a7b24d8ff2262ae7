"""The rules for what lies beside the disc: the supply or the hands, drops and umbrellas."""

from collections.abc import Iterable

from splashbox.core.house_rules import by_seat
from splashbox.core.position import adding
from splashbox.pond.house_rules import PondRules
from splashbox.pond.pieces import ANIMALS, DRAGONFLY, KIND_OF
from splashbox.pond.speed import build
from splashbox.pond.state import PondState, Stock


def first_stock(rules: PondRules, players: int) -> Stock:
    """The one supply, or in `no-drops` a hand for each seat, dealt in full rounds."""
    piles: list[tuple[int, ...]] = [rules.animals]
    if rules.variant == "no-drops":
        dealt = rules.animals_in_order[: sum(rules.animals) // players * players]
        piles = [tuple(map(dealt[seat::players].count, ANIMALS)) for seat in range(players)]
    return Stock(tuple(piles), (0,) * players, by_seat(rules.umbrellas, players))


def piling(stock: Stock, seat: int, pieces: Iterable[str], more: int) -> Stock:
    """The stock after these animals each leave (-1) or join (+1) the pile that this seat uses."""
    piles = [*stock.piles]
    index = seat % len(piles)
    pile = [*piles[index]]
    for piece in pieces:
        pile[ANIMALS.index(KIND_OF[piece])] += more
    piles[index] = tuple(pile)
    return build(Stock, (tuple(piles), *stock[1:]))


def after_splash(position: PondState, lost: Iterable[str]) -> Stock:
    """The lost animals go to the player's pile, and the player loses an umbrella or gets a drop.

    In `no-drops` there is no drop, and an umbrella sends the lost animals out of the game.
    """
    stock, seat = position.stock, position.turn
    no_drops = position.rules.variant == "no-drops"
    # Only a turn's first fall counts. Before the first roll both numbers are 0, so none does.
    counts = stock.splashed_at != position.turns
    sheltered = counts and stock.umbrellas[seat] > 0
    if not (no_drops and sheltered):
        stock = piling(stock, seat, [piece for piece in lost if piece != DRAGONFLY], +1)
    return Stock(
        stock.piles,
        drops=adding(stock.drops, seat, counts and not sheltered and not no_drops),
        umbrellas=adding(stock.umbrellas, seat, -sheltered),
        clearing=False,
        splashed_at=position.turns,
    )

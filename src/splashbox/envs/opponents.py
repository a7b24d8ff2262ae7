"""The bots that an agent plays against."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from splashbox.core.game import Game
from splashbox.core.parts.bots import Bot
from splashbox.core.refusals import Unreadable, quote
from splashbox.own_bots import find_bot

Opponent = str | Bot


def read_opponents(game: Game[Any], given: Opponent | Sequence[Opponent]) -> list[Bot]:
    """The option `opponent`: a level, a `mymodule:MyBot`, a bot, or a list of those."""
    listed = list(given) if isinstance(given, list | tuple) else [given]
    if not listed:
        raise Unreadable("the list of opponents is empty")
    return [_read_opponent(game, opponent) for opponent in listed]


def seat_opponents(bots: Sequence[Bot], seats: int, rng: np.random.Generator) -> Sequence[Bot]:
    """A bot for each seat after the agent's: as listed if there is one for each, or else drawn."""
    if len(bots) in (1, seats):
        return [bots[seat % len(bots)] for seat in range(seats)]
    return [bots[drawn] for drawn in rng.integers(len(bots), size=seats)]


def _read_opponent(game: Game[Any], opponent: Any) -> Bot:
    bot: Bot = find_bot(game, opponent)() if isinstance(opponent, str) else opponent
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise Unreadable(
            f'an opponent is a level, a "mymodule:MyBot" or a bot, not {quote(opponent)}'
        )
    return bot

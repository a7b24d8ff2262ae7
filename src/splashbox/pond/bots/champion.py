"""The best bot: it stays dry, and leaves the disc hard for a rival and easy for a partner."""

from random import Random

from splashbox.core.events import END, Event
from splashbox.pond.bots.prospects import appraise, prospects
from splashbox.pond.bots.simple import RandomBot, loses_patience
from splashbox.pond.physics import settle
from splashbox.pond.rules.position import PondPosition

_TURNS = 4
"""How many turns it looks ahead."""
_TRIALS = 8
"""How many moves it tries in MuJoCo at most."""
_NEAR_ENOUGH = 0.002
"""Once it has a move that stays dry, it tries no other that promises less gain than this."""


class ChampionBot:
    """It ranks its moves by statics and expectimax, and tries the best of them in MuJoCo."""

    def choose(self, position: PondPosition, rng: Random) -> Event:
        if loses_patience(position, rng):
            return RandomBot().choose(position, rng)
        return self.best(position, rng)

    def best(self, position: PondPosition, rng: Random) -> Event:
        """The move that it thinks best, however long the game has been."""
        legal = position.legal()
        if len(legal) == 1 and not position.move.piece:
            return legal[0]
        seat = position.turn
        best: Event = END
        proven, is_dry = -1.0, False
        for hoped, option in appraise(position, _TURNS, rng)[:_TRIALS]:
            if hoped[seat] < proven + _NEAR_ENOUGH * is_dry:
                break
            moved = position.apply(option.event)
            rest = settle(moved)
            share = prospects(moved.apply(rest), _TURNS, rng)[seat]
            if (share, not rest.fell) > (proven, is_dry):
                best, proven, is_dry = option.event, share, not rest.fell
        return best

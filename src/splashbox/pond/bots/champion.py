"""The best bot: it stays dry, and leaves the disc so that the others' likely rolls do not."""

from random import Random

from splashbox.core.events import END, Event
from splashbox.pond.bots.prospects import appraise, prospects
from splashbox.pond.bots.simple import RandomBot, loses_patience
from splashbox.pond.position import PondPosition

_TURNS = 4
"""How many turns it looks ahead."""
_TRIALS = 8
"""How many moves it tries in MuJoCo at most."""
_NEAR_ENOUGH = 0.002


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
        from splashbox.pond.physics import settle  # MuJoCo loads only when a disc must settle.

        seat = position.turn
        best: Event = END
        proven = -1.0
        for hoped, option in appraise(position, _TURNS, rng)[:_TRIALS]:
            if hoped[seat] < proven + _NEAR_ENOUGH:
                break
            moved = position.apply(option.event)
            share = prospects(moved.apply(settle(moved)), _TURNS, rng)[seat]
            if share > proven:
                best, proven = option.event, share
        return best

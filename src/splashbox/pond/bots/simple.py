"""The three levels that look no further than their own turn."""

from random import Random

from splashbox.core.events import END, Event
from splashbox.core.position import turns_left
from splashbox.pond.bots.options import Option, after, glance, options
from splashbox.pond.material.disc import field_at
from splashbox.pond.material.events import AnyPut, Put
from splashbox.pond.rules.position import PondPosition

PATIENT_ROUNDS = 20
"""A bot takes full care for this many rounds without a splash, and none after twice as many."""
_RISK_WEIGHT = 3


def loses_patience(position: PondPosition, rng: Random) -> bool:
    """Whether to play this move carelessly, so that careful bots cannot balance for ever.

    The bots stay careful in a game played together, and near the last round.
    """
    left = turns_left(position)
    if position.rules.together or (left is not None and left <= PATIENT_ROUNDS * position.players):
        return False
    rounds = (position.turns - position.stock.splashed_at) / position.players
    return rounds > PATIENT_ROUNDS and rng.random() < rounds / PATIENT_ROUNDS - 1


class RandomBot:
    """Any legal action, or any point of the allowed fields, set down gently."""

    def choose(self, position: PondPosition, rng: Random) -> Event:
        if position.move.piece:
            return AnyPut(position.move.fields).at_random(rng)
        return rng.choice(position.legal())


class EasyBot:
    """A young child: it glances at a few moves, takes the one that leans least, and wobbles."""

    GLANCES = 3
    WOBBLE = 5.0
    """The standard deviation of its aim, in millimetres."""
    SLIP_CHANCE = 0.3
    """How often it lets go too early."""

    def choose(self, position: PondPosition, rng: Random) -> Event:
        if loses_patience(position, rng):
            return RandomBot().choose(position, rng)
        if position.move.piece:
            seen = glance(position, self.GLANCES, rng)
        elif lifts := options(position, rng):
            seen = rng.choices(lifts, k=self.GLANCES)
        else:
            return END
        event = min(seen, key=lambda option: abs(option.lean)).event
        return self._unsteadily(event, position, rng) if isinstance(event, Put) else event

    def _unsteadily(self, aim: Put, position: PondPosition, rng: Random) -> Put:
        x, y = (round(rng.gauss(part, self.WOBBLE), 2) for part in (aim.x, aim.y))
        if field_at(x, y) not in position.move.fields:
            x, y = aim.x, aim.y
        rush = round(rng.uniform(0.05, 0.5), 2) if rng.random() < self.SLIP_CHANCE else 0.0
        return Put(x, y, rush)


class CleverBot:
    """An attentive adult: it takes the least risk, and leaves the disc as level as it can."""

    def choose(self, position: PondPosition, rng: Random) -> Event:
        if loses_patience(position, rng):
            return RandomBot().choose(position, rng)
        weighed = options(position, rng)
        if not weighed:
            return END
        return min(weighed, key=lambda option: _cost(position, option, rng)).event


def _cost(position: PondPosition, option: Option, rng: Random) -> float:
    """The risk and the lean of a move, with those of the best put that must follow a lift."""
    if not position.move.piece and position.move.task != "clear":
        holding = after(position, option.event)
        puts = options(holding, rng)
        return _RISK_WEIGHT * option.risk + min(_cost(holding, put, rng) for put in puts)
    return _RISK_WEIGHT * option.risk + abs(option.lean)

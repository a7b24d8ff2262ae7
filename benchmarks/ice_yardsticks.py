"""A player on the ice to measure the bots by."""

from random import Random

from splashbox.core.events import END, Event
from splashbox.ice.bots.simple import obvious, options
from splashbox.ice.rules.moves import WEATHER_VERBS
from splashbox.ice.rules.position import IcePosition


class Plain:
    """Fish an unfished hole, else hack, else walk toward whole ice; the weather at random."""

    def choose(self, position: IcePosition, rng: Random) -> Event:
        if not position.turns:
            return rng.choice(position.legal())
        verbs = WEATHER_VERBS[position.weather]
        changes = [change for verb in verbs for change in options(position, verb)]
        return rng.choice(obvious(position) or changes or (END,))

"""The strongest bot."""

from random import Random

from splashbox.core.events import Event
from splashbox.ice.bots.clever import Clever, rules_of_thumb
from splashbox.ice.bots.simple import stalled
from splashbox.ice.bots.turns import Plan, plan_turn
from splashbox.ice.position import IcePosition


class Champion:
    """Searches its turn widely."""

    def choose(self, position: IcePosition, rng: Random) -> Event:
        return self.plan(position, rng).first

    def plan(self, position: IcePosition, rng: Random) -> Plan:
        """The next events, and where they lead."""
        if not position.turns or stalled(position):
            event = Clever().choose(position, rng)
            return Plan(0, (event,), position.apply(event))
        return plan_turn(position, rules_of_thumb, 12)[0]

"""The bot that plans its whole turn, by an adult's rules of thumb."""

from collections.abc import Sequence
from random import Random

from splashbox.core.events import Event
from splashbox.ice.board import Holes, each
from splashbox.ice.bots.sight import rivals_reach, surroundings
from splashbox.ice.bots.simple import Easy, options, stalled
from splashbox.ice.bots.turns import plan_turn, verdict
from splashbox.ice.overview import fresh_holes, whole_ice
from splashbox.ice.position import IcePosition
from splashbox.ice.rules import empty_floes

_WIDTH = 2

# What things are worth, in holes fished.
_IN_MY_REACH = 0.5
_IN_A_RIVALS_REACH = -0.25
_A_STEP_AWAY = 0.15
_ICE_AT_HAND = 0.05
_ICE_NEARBY = 0.005


class Clever:
    """An attentive adult, who gets the most out of this turn and stands well for the next."""

    def choose(self, position: IcePosition, rng: Random) -> Event:
        if not position.turns:
            return rng.choice(roomy_starts(position))
        if stalled(position):
            return Easy().choose(position, rng)
        return plan_turn(position, rules_of_thumb, _WIDTH)[0].first


def roomy_starts(position: IcePosition) -> tuple[Event, ...]:
    """The starts that have the most ice to hack, and of those the longest reach."""
    room = {hole: room_at(position, hole) for hole in each(empty_floes(position))}
    most = max(room.values())
    return options(position, "start", sum(hole for hole in room if room[hole] == most))


def room_at(position: IcePosition, hole: Holes) -> tuple[int, int]:
    """How many free holes touch a hole, and how many a rod reaches from it."""
    free = position.setup.board.touching[hole] & ~position.taken
    return free.bit_count(), position.setup.reach[hole].bit_count()


def rules_of_thumb(positions: Sequence[IcePosition]) -> list[float]:
    """Judge by the holes fished, the fresh holes in reach, and the ice left to hack."""
    return [_worth(position) for position in positions]


def _worth(position: IcePosition) -> float:
    fished = position.emptied.bit_count()
    if not position.awaits:
        return fished + verdict(position, position.turn)
    rod, pick = surroundings(position, position.turn)
    fresh, whole = fresh_holes(position), whole_ice(position)
    return (
        fished
        + _IN_MY_REACH * (fresh & rod[0]).bit_count()
        + _A_STEP_AWAY * (fresh & rod[1] & ~rod[0]).bit_count()
        + _IN_A_RIVALS_REACH * (fresh and fresh & rivals_reach(position)).bit_count()
        + _ICE_AT_HAND * (whole & pick[0]).bit_count()
        + _ICE_NEARBY * (whole & pick[1]).bit_count()
    )

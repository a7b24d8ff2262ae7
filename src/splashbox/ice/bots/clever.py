"""The bot that plans its whole turn, by an adult's rules of thumb."""

from random import Random

from splashbox.core.events import Event
from splashbox.core.position import turns_left
from splashbox.ice.bots.sight import Surroundings, others_reach, surroundings
from splashbox.ice.bots.simple import Easy, options, stalled
from splashbox.ice.bots.turns import Judge, Plan, plan_turn, verdict
from splashbox.ice.material.board import Holes, each
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import empty_floes, fresh_holes, whole_ice

_WIDTH = 2

# What things are worth, in holes fished.
_IN_MY_REACH = 0.5
_IN_A_RIVALS_REACH = -0.25
_A_STEP_AWAY = 0.15
_ICE_AT_HAND = 0.05
_ICE_NEARBY = 0.005
_IN_A_FRIENDS_REACH = 0.2
_ICE_TO_SHARE = 0.02

_NOTHING_AROUND = Surroundings((0, 0), (0, 0))


class Clever:
    """An attentive adult, who gets the most out of this turn and stands well for the next."""

    def choose(self, position: IcePosition, rng: Random) -> Event:
        if not position.turns:
            return rng.choice(roomy_starts(position))
        if stalled(position):
            return Easy().choose(position, rng)
        return plan_by_thumb(position).first


def plan_by_thumb(position: IcePosition, most: int | None = None) -> Plan:
    """The best way to finish a turn by the rules of thumb. `most` is as for `plan_turn`."""
    return plan_turn(position, rules_of_thumb(position), _WIDTH, most)[0]


def roomy_starts(position: IcePosition) -> tuple[Event, ...]:
    """The starts that have the most ice to hack, and of those the longest reach."""
    room = {hole: room_at(position, hole) for hole in each(empty_floes(position))}
    most = max(room.values())
    return options(position, "start", sum(hole for hole in room if room[hole] == most))


def room_at(position: IcePosition, hole: Holes) -> tuple[int, int]:
    """How many free holes touch a hole, and how many a rod reaches from it."""
    free = position.setup.board.touching[hole] & ~position.taken
    return free.bit_count(), position.setup.reach[hole].bit_count()


def rules_of_thumb(root: IcePosition) -> Judge:
    """Judge this turn by the holes fished, the fresh holes in reach, and the ice left to hack."""
    left = turns_left(root)
    others_play, plays_again = left != 0, left is None or left >= root.players
    together = root.rules.together

    def worth(position: IcePosition) -> float:
        value: float = position.emptied.bit_count()
        if not position.awaits:
            return value + verdict(root, position, position.turn)
        rod, pick = surroundings(position, position.turn) if plays_again else _NOTHING_AROUND
        fresh, whole = fresh_holes(position), whole_ice(position)
        theirs = others_reach(position) if others_play and (fresh or together) else 0
        value += _IN_MY_REACH * (fresh & rod[0]).bit_count()
        value += _A_STEP_AWAY * (fresh & rod[1] & ~rod[0]).bit_count()
        if together:
            theirs &= ~position.figures[position.turn]
            value += _IN_A_FRIENDS_REACH * (fresh & theirs).bit_count()
            value += _ICE_TO_SHARE * (whole & pick[0] & theirs).bit_count()
        else:
            value += _IN_A_RIVALS_REACH * (fresh & theirs).bit_count()
        value += _ICE_AT_HAND * (whole & pick[0]).bit_count()
        value += _ICE_NEARBY * (whole & pick[1]).bit_count()
        return value + verdict(root, position, position.turn) if position.ending else value

    return lambda positions: list(map(worth, positions))

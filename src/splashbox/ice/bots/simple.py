"""The bots that look no further than their next action, and the habits that they play by."""

from random import Random

from splashbox.core.events import END, Event
from splashbox.ice.bots.sight import others_reach, surroundings
from splashbox.ice.material.board import Holes
from splashbox.ice.material.events import Verb
from splashbox.ice.rules.moves import TARGETS, hacks, offered, steps
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import fresh_holes, whole_ice

STALLED_ROUNDS = 4
"""After this many rounds in which nobody has hacked, the planning bots hurry the game on."""


class Uniform:
    """Any legal action, each as likely as the next."""

    def choose(self, position: IcePosition, rng: Random) -> Event:
        return rng.choice(position.legal())


class Easy:
    """A young child, who does the obvious thing and is never mean with the weather."""

    def choose(self, position: IcePosition, rng: Random) -> Event:
        if not position.turns:
            return rng.choice(position.legal())
        return rng.choice(kind_weather(position) or obvious(position) or (END,))


def options(position: IcePosition, verb: Verb, wanted: Holes = -1) -> tuple[Event, ...]:
    """The legal events of one verb, at the wanted holes or anywhere."""
    if verb in offered(position):
        return position.setup.menus[verb][TARGETS[verb](position) & wanted]
    return ()


def obvious(position: IcePosition) -> tuple[Event, ...]:
    """Fish a fresh hole, else hack, else walk toward whole ice."""
    return (
        options(position, "fish", fresh_holes(position))
        or options(position, "hack")
        or options(position, "step", _toward_whole_ice(position))
    )


def kind_weather(position: IcePosition) -> tuple[Event, ...]:
    """The changes of weather that are in nobody's way, or else all of them."""
    if position.weather == "calm":
        return ()
    if position.weather == "drop":
        beside = position.setup.board.around(position.taken)
        floes = position.setup.board.floes.values()
        aside = sum(floe for floe in floes if not floe & beside)
        return (
            options(position, "refreeze")
            or options(position, "thaw", aside)
            or options(position, "thaw")
        )
    return (
        options(position, "reopen", ~position.emptied)
        or options(position, "freeze", position.emptied)
        or options(position, "reopen")
        or options(position, "freeze", ~others_reach(position))
        or options(position, "freeze", surroundings(position, position.turn).rod[0])
        or options(position, "freeze")
    )


def stalled(position: IcePosition) -> bool:
    """Whether nobody has hacked for a long while."""
    return position.turns - position.hacked_at > STALLED_ROUNDS * position.players


def _toward_whole_ice(position: IcePosition) -> Holes:
    """The steps on a shortest way to ice that can be hacked. Any step, if there is no way."""
    if hacks(position):
        return 0
    board, possible = position.setup.board, steps(position)
    free = board.all & ~position.taken
    near = whole_ice(position) & free
    while not near & possible:
        nearer, near = near, near | (board.around(near) & free & ~position.thawed)
        if near == nearer:
            return possible
    return near

"""What is allowed on the ice: for each verb, the set of holes at which it may be done.

`holes ^ holes & others` is the holes without the others, and quicker than `holes & ~others`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from splashbox.ice.board import Holes
    from splashbox.ice.events import Catch
    from splashbox.ice.position import Haul, IcePosition, Sea
    from splashbox.ice.setup import Setup

PAID_VERBS: dict[str, tuple[str, ...]] = {
    "start": ("start",),
    "move": ("step",),
    "hack": ("hack",),
    "fish": ("fish",),
    "any": ("step", "hack", "fish"),
}
"""What a pip pays for, by the picture on the white die."""

WEATHER_VERBS: dict[str, tuple[str, ...]] = {
    "calm": (),
    "drop": ("thaw", "refreeze"),
    "crystal": ("freeze", "reopen"),
}
"""The changes that the picture on the blue die offers."""


def empty_floes(position: IcePosition) -> Holes:
    """All holes of the floes on which no figure stands."""
    board = position.setup.board
    empty = board.all
    for figure in position.figures:
        empty ^= empty & board.floe_of[figure]
    return empty


def obstacles(position: IcePosition) -> Holes:
    """Where no figure may step: on a figure, or on a thawed floe."""
    return position.taken | position.sea.thawed


def steps(position: IcePosition) -> Holes:
    """Touching holes that are no obstacle."""
    touching = position.setup.board.touching[position.figures[position.turn]]
    return touching ^ touching & obstacles(position)


def hacks(position: IcePosition) -> Holes:
    """Touching whole holes with no figure."""
    touching = position.setup.board.touching[position.figures[position.turn]]
    return touching ^ touching & (position.taken | position.sea.hacked)


def casts(position: IcePosition) -> Holes:
    """Open holes within reach on which no other figure stands."""
    sea, mine = position.sea, position.figures[position.turn]
    reached = position.setup.reach[mine] & (sea.hacked ^ sea.frozen)
    return reached ^ reached & (position.taken ^ mine)


def thaws(position: IcePosition) -> Holes:
    """Floes that are not thawed and have no figure, while a drop is left."""
    return empty_floes(position) & ~position.sea.thawed if drops_left(position) else 0


def freezes(position: IcePosition) -> Holes:
    """Open holes anywhere, while a crystal is left."""
    sea = position.sea
    return sea.hacked ^ sea.frozen if crystals_left(position) else 0


TARGETS: dict[str, Callable[[IcePosition], Holes]] = {
    "start": empty_floes,
    "step": steps,
    "hack": hacks,
    "fish": casts,
    "thaw": thaws,
    "refreeze": lambda position: position.sea.thawed,
    "freeze": freezes,
    "reopen": lambda position: position.sea.frozen,
}


def drops_left(position: IcePosition) -> int:
    """The drops that lie on no floe."""
    setup = position.setup
    return setup.rules.drops - setup.board.count_floes(position.sea.thawed)


def floes_left(position: IcePosition) -> int:
    """The floes that nobody has hacked."""
    board = position.setup.board
    return board.count_floes(board.all ^ position.sea.broken)


def crystals_left(position: IcePosition) -> int:
    """The crystals that lie on no hole."""
    return position.setup.rules.crystals - position.sea.frozen.bit_count()


def may_end(position: IcePosition) -> bool:
    """A turn may end after the roll, unless a change of weather is due and possible."""
    for verb in WEATHER_VERBS[position.weather]:
        if TARGETS[verb](position):
            return False
    return position.turns > 0


def most_to_catch(position: IcePosition) -> tuple[int, int]:
    """The most small and big fish that can be under the rod: none in an emptied hole."""
    haul = position.haul
    return (0, 0) if position.rod & haul.fished else (haul.small_left, haul.big_left)


def may_catch(position: IcePosition, catch: Catch) -> bool:
    """Whether so many fish can be under the rod."""
    small, big = most_to_catch(position)
    return 0 <= catch.small <= small and 0 <= catch.big <= big


def ending(setup: Setup, sea: Sea, haul: Haul, seat: int) -> str | None:
    """Why the game is over after this seat's move, if it is."""
    if haul.small[seat] + haul.big[seat] >= setup.rules.fish_to_end:
        return "full-tub"
    if sea.broken == setup.board.all:
        return "all-floes-hacked"
    return None if haul.small_left or haul.big_left else "empty-sea"

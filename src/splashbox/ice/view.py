"""What the page draws of the ice. It is made for every step of every move, so it is small.

A set of holes travels as a hexadecimal number with one bit a hole: `a1` is the lowest bit, and
the rest follow in reading order.
"""

from functools import lru_cache

from typing_extensions import TypedDict

from splashbox.core.events import Event
from splashbox.core.view import View
from splashbox.ice.board import Board, Holes
from splashbox.ice.events import HOLE_VERBS, Action
from splashbox.ice.position import IcePosition
from splashbox.ice.rules import PAID_VERBS, crystals_left, drops_left, floes_left, obstacles

# Straight steps come first, so that a walk turns no more than it must.
_HEADINGS = ("e", "w", "s", "n", "se", "sw", "ne", "nw")


class IcePositionView(TypedDict):
    """A position. A set of holes is a hexadecimal number: one bit a hole, from `a1` row by row."""

    hacked: str
    """The holes that are open or frozen."""
    frozen: str
    thawed: str
    """All holes of the thawed floes."""
    broken: str
    """All holes of the floes that have a hacked hole."""
    emptied: str
    figures: list[str]
    """The hole of each seat that has started."""
    rod: str | None
    """The hole being fished, while a catch is awaited."""
    small: list[int]
    """Each seat's small fish."""
    big: list[int]
    action: str
    """What the pips pay for: start, move, hack, fish or any."""
    pips: int
    weather: str
    """The change of weather still to be made: drop, crystal, or calm for none."""
    drops_left: int
    crystals_left: int
    floes_left: int
    """The floes without a hacked hole."""
    walks: dict[str, str]
    """The holes that the pips can walk to, by the heading (n, ne, e…) of a walk's last step."""


class IceShown(TypedDict):
    """What an event did."""

    stood: str | None
    """Where the acting figure stood before."""
    hole: str | None
    """The hole acted on, which for a catch is the rod's."""
    first: bool
    """Whether this is the floe's first hack, or the hole's first catch."""


def _position(position: IcePosition) -> IcePositionView:
    setup, sea, haul, figures, turn, _, awaits, action, pips, weather, rod, _ = position
    board = setup.board
    name = board.name
    may_walk = pips and awaits == "player" and "step" in PAID_VERBS[action]
    return {
        "hacked": f"{sea.hacked:x}",
        "frozen": f"{sea.frozen:x}",
        "thawed": f"{sea.thawed:x}",
        "broken": f"{sea.broken:x}",
        "emptied": f"{haul.fished:x}",
        "figures": [name[figure] for figure in figures],
        "rod": name.get(rod),
        "small": list(haul.small),
        "big": list(haul.big),
        "action": action,
        "pips": pips,
        "weather": weather,
        "drops_left": drops_left(position),
        "crystals_left": crystals_left(position),
        "floes_left": floes_left(position),
        "walks": _walks(board, figures[turn], obstacles(position), pips) if may_walk else {},
    }


def _walks(board: Board, start: Holes, blocked: Holes, pips: int) -> dict[str, str]:
    """Spread out from the start, ring by ring, and note from which side each hole is entered."""
    moves = _moves(board)
    entered = dict.fromkeys(_HEADINGS, 0)
    ring = start
    for _ in range(pips):
        waiting = outer = board.around(ring) & ~blocked
        blocked |= outer
        for heading, inside, up, down in moves:
            if reached := (ring & inside) << up >> down & waiting:
                entered[heading] |= reached
                waiting ^= reached
        ring = outer
    return {heading: f"{holes:x}" for heading, holes in entered.items() if holes}


@lru_cache(maxsize=32)
def _moves(board: Board) -> list[tuple[str, Holes, int, int]]:
    """Each heading, the holes that it does not lead off a side from, and its two bit shifts."""
    west_side = sum(1 << row * board.width for row in range(board.height))
    east_side = west_side << board.width - 1
    return [
        (
            heading,
            board.all & ~(east_side if "e" in heading else west_side if "w" in heading else 0),
            ("e" in heading) + ("s" in heading) * board.width,
            ("w" in heading) + ("n" in heading) * board.width,
        )
        for heading in _HEADINGS
    ]


def _shown(before: IcePosition, event: Event, after: IcePosition) -> IceShown:
    name, figures = before.setup.board.name, before.figures
    hole = event.place if isinstance(event, Action) and event.do in HOLE_VERBS else None
    return {
        "stood": name[figures[before.turn]] if before.turn < len(figures) else None,
        "hole": hole or name.get(before.rod),
        "first": before.sea.broken != after.sea.broken or before.haul.fished != after.haul.fished,
    }


VIEW = View(_position, IcePositionView, _shown, IceShown)

"""The board as a bot's author reads it: `position.view`, in the names of holes and floes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType

from splashbox.ice.material.board import each
from splashbox.ice.material.dice import BluePicture
from splashbox.ice.material.setup import Setup
from splashbox.ice.rules.state import State, Task, fish_needed, fresh_holes, whole_ice

Names = frozenset[str]


@dataclass(frozen=True, slots=True)
class Hole:
    """What never changes about a hole."""

    floe: str
    touching: Names
    """Where a figure on it can step and hack, if nothing is in the way."""
    reach: Names
    """What a rod reaches from it."""


@dataclass(frozen=True, slots=True)
class IceView:
    """A position of Ice Fishing. Holes are named like "e4", and floes like "H"."""

    holes: Mapping[str, Hole]
    """Every hole, in reading order."""
    whole: Names
    """The holes that nobody has hacked."""
    fresh: Names
    """The open holes that nobody has fished."""
    emptied: Names
    frozen: Names
    """The holes under a crystal, emptied or not."""
    thawed: Names
    """The floes under a drop."""
    figures: tuple[str, ...]
    """The hole of each seat that has started."""
    needed: tuple[int, ...]
    """The fish that each seat's tub lacks, or the shared tub."""
    action: Task
    """What the pips pay for."""
    pips: int
    weather: BluePicture
    """The change that is still to be made in this turn, or "calm"."""


def overview(state: State) -> IceView:
    """The view of a position."""
    board = state.setup.board
    return IceView(
        holes=_holes(state.setup),
        whole=frozenset(board.names(whole_ice(state))),
        fresh=frozenset(board.names(fresh_holes(state))),
        emptied=frozenset(board.names(state.emptied)),
        frozen=frozenset(board.names(state.frozen)),
        thawed=frozenset(board.letter[hole] for hole in each(state.thawed)),
        figures=tuple(board.name[figure] for figure in state.figures),
        needed=tuple(fish_needed(state, seat) for seat in range(state.players)),
        action=state.action,
        pips=state.pips,
        weather=state.weather,
    )


@lru_cache(maxsize=32)
def _holes(setup: Setup) -> Mapping[str, Hole]:
    board = setup.board
    return MappingProxyType(
        {
            name: Hole(
                board.letter[hole],
                frozenset(board.names(board.touching[hole])),
                frozenset(board.names(setup.reach[hole])),
            )
            for name, hole in board.holes.items()
        }
    )

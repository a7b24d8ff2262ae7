"""Who will be splashed next, if all play to stay dry.

While animals are being placed, the future depends almost only on the lean and what the piles hold.
So the expectimax search is done backward over a grid of leans, and its tables are kept. While the
disc is being cleared, the lifts are searched one by one.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from splashbox.core.position import adding
from splashbox.pond.bots.options import GRID, weigh_lifts
from splashbox.pond.material.disc import COLOURS, FIELDS_OF
from splashbox.pond.material.events import ROLLS
from splashbox.pond.material.pieces import ANIMALS, BODIES, Animal
from splashbox.pond.material.statics import full_lever
from splashbox.pond.quick.fall_model import FALLS
from splashbox.pond.rules.moves import first_task, liftable
from splashbox.pond.rules.position import PondPosition
from splashbox.pond.rules.state import Move, Piles

Table = NDArray[np.float32]

_CLEAR = Move("clear")
_CELL = 0.05
_HALF = 22
_SIDE = 2 * _HALF + 1
_STEPS = (np.arange(_SIDE) - _HALF) * _CELL
_EDGES = _STEPS[1:] - _CELL / 2
_LEANS = (_STEPS[:, None] + 1j * _STEPS).ravel()
_POINTS = np.array(
    [[complex(put.x, put.y) for f in FIELDS_OF[colour] for put in GRID[f]] for colour in COLOURS]
)


def next_splash(
    lean: complex, piles: Piles, players: int, stiffness: float, turns: int, together: bool
) -> list[float]:
    """Each player's chance of causing the first splash of so many turns.

    The players, and their hands if they have hands, are counted from the one who rolls next.
    """
    table = _table(_capped(piles, turns), players, stiffness, turns, together)
    chances: list[float] = table[:, _cell_of(np.asarray(lean))].tolist()
    return chances


def _cell_of(leans: NDArray[np.complex128]) -> NDArray[np.intp]:
    row, column = (_EDGES.searchsorted(leans.real), _EDGES.searchsorted(leans.imag))
    cells: NDArray[np.intp] = row * _SIDE + column
    return cells


@lru_cache(maxsize=1024)
def _capped(piles: Piles, turns: int) -> Piles:
    """Piles that cannot run out within the turns are all alike, and share a table."""
    return tuple(
        tuple([min(count, len(range(seat, turns, len(piles)))) for count in pile])
        for seat, pile in enumerate(piles)
    )


@lru_cache(maxsize=2 * len(ANIMALS))
def _puts(animal: Animal, stiffness: float) -> tuple[NDArray[np.intp], Table]:
    """By lean, colour and point: the cell that a put leads to, and its chance of tipping."""
    change = _POINTS * BODIES[animal].grams / full_lever(0, stiffness)
    after = _LEANS[:, None, None] + change
    peak = np.abs(after + FALLS.gentle_swing * change)
    risk = np.interp(peak, (FALLS.safe_peak, FALLS.fatal_peak), (0, 1))
    return _cell_of(after), risk.astype(np.float32)


@lru_cache(maxsize=1024)
def _table(piles: Piles, players: int, stiffness: float, turns: int, together: bool) -> Table:
    """`next_splash`, by player and cell."""
    total = np.zeros((players, len(_LEANS)), np.float32)
    if not turns or not any(piles[0]):
        return total
    for kind, animal in enumerate(ANIMALS):
        can_put = piles[0][kind] > 0
        left = _capped((*piles[1:], adding(piles[0], kind, -can_put)), turns - 1)
        later = np.roll(_table(left, players, stiffness, turns - 1, together), 1, axis=0)
        if can_put:
            # Rivals want the others to be splashed, and partners want nobody to be.
            harm = later.sum(axis=0) if together else later[0] - later[1:].mean(axis=0)
            later = _after_best_puts(later, harm, *_puts(animal, stiffness))
        total += later
    return total / np.float32(len(ANIMALS))


def _after_best_puts(later: Table, harm: Table, cells: NDArray[np.intp], risk: Table) -> Table:
    """The chances before the colour die falls, given those after the put and how bad each is."""
    cost = risk + (1 - risk) * harm[cells]
    best = cost.argmin(axis=2, keepdims=True)
    cells = np.take_along_axis(cells, best, 2)[..., 0]
    cost, risk = (np.take_along_axis(table, best, 2)[..., 0] for table in (cost, risk))
    chances = later[:, cells] * (1 - risk)
    chances[0] += risk
    on_smiley = chances[:, np.arange(len(_LEANS)), cost.argmin(axis=1)]
    mean: Table = (chances.sum(axis=2) + on_smiley) / np.float32(len(FIELDS_OF))
    return mean


def next_splash_clearing(position: PondPosition, turns: int) -> list[float]:
    """Each player's chance of causing the first splash, counted from the one who rolls next.

    A smiley that moves a piece leaves so much choice that it is taken to be a safe pass.
    """
    poses = position.poses
    safe = [0.0] * position.players

    def one_turn_on(left: PondPosition) -> list[float]:
        *later, own = next_splash_clearing(left, turns - 1) if turns > 1 else safe
        return [own, *later]

    lifts = weigh_lifts(position, poses)
    if turns == 1 and not any(lift.risk for lift in lifts):
        return safe
    futures = {}
    for lifted, (_, _, risk) in zip(poses, lifts, strict=True):
        left = position.changed(poses=tuple([pose for pose in poses if pose is not lifted]))
        future = [(1 - risk) * chance for chance in one_turn_on(left)]
        future[0] += risk
        futures[lifted.piece] = future
    passing = one_turn_on(position)
    chosen = []
    for roll in ROLLS:
        if first_task(position, roll) == "clear":
            rolled = position.changed(roll=roll, move=_CLEAR)
            chosen.append(min([futures[pose.piece] for pose in liftable(rolled)], key=_harm))
        else:
            chosen.append(passing)
    return [sum(chances) / len(ROLLS) for chances in zip(*chosen, strict=True)]


def _harm(chances: list[float]) -> float:
    own, *others = chances
    return own - sum(others) / len(others)

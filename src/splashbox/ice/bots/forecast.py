"""How many holes each seat will fish in the next few rounds: a small network's estimate.

`python -m benchmarks.ice_training` learns its weights by self-play. It sees counts of holes and
no map, so it serves any board.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from splashbox.ice.bots.sight import Surroundings, surroundings
from splashbox.ice.overview import fresh_holes, whole_ice
from splashbox.ice.position import IcePosition
from splashbox.ice.setup import Setup

Numbers = NDArray[np.float32]


class Network(NamedTuple):
    """Layers of weights and biases, with ReLU between them."""

    most: Numbers
    """The largest value of each feature in training. A larger one is taken for this."""
    layers: Sequence[tuple[Numbers, Numbers]]

    def scaled(self, rows: Sequence[Sequence[float]] | Numbers) -> Numbers:
        """Rows of features as the first layer takes them."""
        return (np.asarray(rows, np.float32) / self.most).clip(max=1)

    def predict(self, rows: Sequence[Sequence[float]] | Numbers) -> Numbers:
        """The holes to come, for each row of features."""
        signal = self.scaled(rows)
        for weights, biases in self.layers:
            # Unlike `@`, this keeps to one core, and a row's result is the same in any batch.
            total = np.einsum("ij,kj->ik", signal, weights) + biases
            signal = np.maximum(total, 0)
        return np.asarray(total[:, 0])

    def forecast(self, positions: Sequence[IcePosition], expert: int | None) -> Numbers:
        """By position and seat, the holes to come if the turn stops there."""
        rows = [row for position in positions for row in features(position, expert)]
        return self.predict(rows).reshape(len(positions), -1)


@cache
def learned() -> Network:
    """The network that Splashbox comes with."""
    most, layers = json.loads(files(__package__).joinpath("forecast.json").read_bytes())
    arrays = [(np.array(w, np.float32), np.array(b, np.float32)) for w, b in layers]
    return Network(np.array(most, np.float32), arrays)


def features(position: IcePosition, expert: int | None) -> list[list[float]]:
    """For each seat: what it and its rivals can fish and hack, now and after some steps.

    `expert` is the seat that plays by this forecast, against rivals who may not. It is None in a
    game of equals.
    """
    setup, figures, turn, awaits = position.setup, position.figures, position.turn, position.awaits
    players, taken = len(figures), position.taken
    rolls_next = turn + (awaits != "roll")
    fresh, whole = fresh_holes(position), whole_ice(position) & ~taken
    loose, iced, free = (
        fresh & ~taken,
        position.frozen & ~position.emptied,
        ~(taken | position.thawed),
    )
    views = [surroundings(position, seat) for seat in range(players)]
    shared = (
        *_game_features(setup),
        (position.frozen & position.emptied).bit_count(),
        loose.bit_count(),
    )

    rows = []
    for seat, (figure, (rod, pick)) in enumerate(zip(figures, views, strict=True)):
        others = views[:seat] + views[seat + 1 :]
        their_rod, their_pick = others[0] if players == 2 else _joined(others)
        my_ice, their_ice, rivals = whole & pick[0], whole & their_pick[0], taken ^ figure
        my_fish = [loose & holes for holes in rod]
        sets = [
            *my_fish,
            *[loose & holes for holes in their_rod],
            *[mine & theirs for mine in my_fish[:3] for theirs in their_rod[:3]],
            *[whole & holes for holes in (*pick, *their_pick)],
            *[my_ice & holes for holes in their_rod],
            *[their_ice & holes for holes in rod],
            *[iced & holes for holes in (rod[0], rod[2], their_rod[0], their_rod[2])],
            *[rivals & holes for holes in pick],
            *(fresh & figure, fresh & figure & their_rod[0]),
            *(fresh & rivals, fresh & rivals & rod[0]),
            *(whole & pick[1] & their_rod[0], whole & their_pick[1] & rod[0], my_ice & their_ice),
            *(whole & rod[0], whole & their_rod[0], free & pick[0], free & their_pick[0]),
        ]
        wait = (seat - rolls_next) % players
        skill = seat == expert, expert not in (seat, None)
        rows.append([*map(int.bit_count, sets), *shared, wait, not wait, *skill])
    return rows


def _joined(views: Sequence[Surroundings]) -> Surroundings:
    rod, pick = views[0]
    for view in views[1:]:
        rod = tuple(map(int.__or__, rod, view.rod))
        pick = tuple(map(int.__or__, pick, view.pick))
    return Surroundings(rod, pick)


@lru_cache(maxsize=32)
def _game_features(setup: Setup) -> tuple[float, ...]:
    """The players, and how often the dice show `any`, a crystal, and how many pips."""
    actions, pips, weathers = zip(*[setup.worth[r.white, r.blue] for r in setup.rolls], strict=True)
    crystals = weathers.count("crystal") if setup.rules.crystals else 0
    return setup.players - 2, actions.count("any") / len(pips), crystals / len(pips), fmean(pips)

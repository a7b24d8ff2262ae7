"""How many more holes than usual each seat will fish, as a small network estimates it.

Its features are counts of holes in the zones around the figures, and the best that a figure can get
from any one place within two steps. So they serve any board. `python -m benchmarks.ice_training`
learns its weights by playing.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from splashbox.ice.bots.sight import surroundings_of
from splashbox.ice.material.board import Holes, each
from splashbox.ice.material.setup import Setup
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import fresh_holes, whole_ice

Words = NDArray[np.uint64]

ZONES = ("figure", "rod0", "rod1", "rod2", "rod3", "pick0", "pick1", "pick2", "pick3")
"""A figure's hole, and what its rod and its pick reach after at most so many steps."""
RINGS = (1, 8, 16)
"""The most holes on which a figure can stand after 0, 1 and 2 steps."""


class Maps:
    """The zones around each hole, packed into 64-bit words so that NumPy can count them."""

    def __init__(self, setup: Setup) -> None:
        board = setup.board
        self._setup = setup
        self._holes = len(board.holes)
        self.words = (self._holes + 63) // 64
        self._near = {hole: surroundings_of(setup, hole, 0).pick[2] for hole in board.name}
        self._packed = lru_cache(maxsize=2**14)(self._pack_map)
        self.reach, self.touching = (
            self.unpack([self.pack([sets[hole]]) for hole in board.name] + [self.pack([0])])[:, 0]
            for sets in (setup.reach, board.touching)
        )
        """Indexed by word and hole. An extra hole that reaches nothing pads the short rings."""

    def pack(self, sets: Iterable[Holes]) -> bytes:
        """Some sets of holes, each as whole words."""
        size = 8 * self.words
        return b"".join([holes.to_bytes(size, "little") for holes in sets])

    def unpack(self, rows: list[bytes]) -> Words:
        """Rows of packed sets, by word, set and row."""
        words = np.frombuffer(b"".join(rows), "<u8").reshape(len(rows), -1, self.words)
        return words.transpose()

    def around(self, figures: Iterable[tuple[Holes, Holes]]) -> tuple[Words, NDArray[np.uint16]]:
        """For figures, each with the thawed floes: their zones, and the holes of their rings."""
        packed, near = self._packed, self._near
        zones, rings = zip(
            *[packed(hole, thawed & near[hole]) for hole, thawed in figures], strict=True
        )
        stands = np.frombuffer(b"".join(rings), np.uint16).reshape(len(rings), -1)
        return self.unpack(list(zones)), stands.transpose()

    def _pack_map(self, figure: Holes, thawed: Holes) -> tuple[bytes, bytes]:
        rod, pick = surroundings_of(self._setup, figure, thawed)
        stands: list[int] = []
        rings = figure, pick[0] & ~thawed, pick[1] & ~(pick[0] | thawed)
        for ring, size in zip(rings, RINGS, strict=True):
            stands += [hole.bit_length() - 1 for hole in each(ring)]
            stands += [self._holes] * (size - ring.bit_count())
        return self.pack([figure, *rod, *pick]), np.array(stands, np.uint16).tobytes()


maps_of = lru_cache(maxsize=4)(Maps)


Numbers = NDArray[np.float32]

_CONTENTS = ("all", "fresh", "whole", "iced", "spent", "thawed")
"""`iced` holes are frozen with their fish, and `spent` ones frozen after they were emptied."""
_SETS = {
    name: index for index, name in enumerate([*_CONTENTS, *ZONES, *(f"their {z}" for z in ZONES)])
}
_THEIR_RODS = ("all", "their rod0", "their rod1", "their rod2")

_COUNTED = [
    *[("fresh", f"rod{steps}", theirs) for steps in range(4) for theirs in _THEIR_RODS],
    *[("whole", f"pick{steps}", theirs) for steps in range(3) for theirs in _THEIR_RODS],
    *[("iced", f"rod{steps}", theirs) for steps in (0, 2) for theirs in _THEIR_RODS[:2]],
    *[("their figure", zone, "all") for zone in ("pick0", "pick1", "pick2", "pick3", "rod0")],
    *[("thawed", zone, "all") for zone in ("pick0", "pick1")],
    *[("fresh", "figure", theirs) for theirs in _THEIR_RODS[:3]],
    *[("whole", "pick0", theirs) for theirs in ("their pick0", "their pick1")],
    *[("whole", zone, "all") for zone in ("pick3", "rod0")],
    ("all", "pick0", "all"),
    *[(content, "all", "all") for content in ("fresh", "iced", "spent")],
]
"""Each feature counts the holes that three sets have in common."""
_FIRST, _SECOND, _THIRD = np.array([[_SETS[name] for name in sets] for sets in _COUNTED]).T

_STEPS = np.repeat(np.arange(len(RINGS)), RINGS)
_PIPS_LEFT = (np.arange(2, 6)[:, None, None] - _STEPS[:, None]).astype(np.int16)
"""Of 2 to 5 pips on a question mark, those that are left at each place to stand."""


def features(positions: Sequence[IcePosition], expert: int | None) -> Numbers:
    """By position, seat and feature. A row has the seat's own counts, and then its rivals'.

    `expert` is the seat that plays by the forecast, while the others play by rules of thumb.
    """
    setup, count = positions[0].setup, len(positions)
    players, maps = setup.players, maps_of(setup)
    zones, stands = maps.around([(hole, p.thawed) for p in positions for hole in p.figures])
    sets: Words = np.empty((maps.words, len(_SETS), count, players), np.uint64)
    sets[:, : len(_CONTENTS)] = maps.unpack([maps.pack(_contents(p)) for p in positions])[..., None]
    mine, theirs = sets[:, len(_CONTENTS) : -len(ZONES)], sets[:, -len(ZONES) :]
    mine[:] = zones.reshape(mine.shape)
    theirs[:] = mine[..., _after(players, 1)]
    for rival in range(2, players):
        theirs |= mine[..., _after(players, rival)]
    sets = sets.reshape(maps.words, len(_SETS), -1)
    sets[:, _SETS["fresh"]] &= ~sets[:, _SETS["their figure"]]

    counted = _count(sets[:, _FIRST] & sets[:, _SECOND] & sets[:, _THIRD])
    own = np.concatenate([counted, *_best_stands(maps, sets, stands)], dtype=np.float32)
    own = own.T.reshape(count, players, -1)
    rivals = (own.sum(1, keepdims=True) - own) / np.float32(players - 1)
    rolls_next = [(p.turn + (p.awaits != "roll")) % players for p in positions]
    return np.concatenate([own, rivals, _circumstances(setup, expert)[rolls_next]], axis=2)


def _contents(position: IcePosition) -> tuple[int, ...]:
    frozen, emptied = position.frozen, position.emptied
    whole = whole_ice(position) & ~position.taken
    everything, fresh = position.setup.board.all, fresh_holes(position)
    return everything, fresh, whole, frozen & ~emptied, frozen & emptied, position.thawed


def _best_stands(maps: Maps, sets: Words, stands: NDArray[np.uint16]) -> list[NDArray[np.int16]]:
    """What the best place to stand offers: in each ring, and for each question mark."""
    fresh, whole = sets[:, _SETS["fresh"], None], sets[:, _SETS["whole"], None]
    reach, ice = maps.reach.take(stands, 1), maps.touching.take(stands, 1) & whole
    to_fish, to_hack = _count(reach & fresh), _count(ice)
    safe = _count(ice & ~sets[:, _SETS["their rod0"], None])
    to_poach = _count(reach & (whole & sets[:, _SETS["their pick0"], None]))
    offers = np.array([to_fish, to_hack, safe, to_poach, safe + to_poach])
    casts = np.minimum(to_fish, _PIPS_LEFT)
    half_holes = 2 * casts + np.minimum(2 * to_hack, _PIPS_LEFT - casts)
    return [offers[:, 0], offers[:, 1:9].max(1), offers[:, 9:].max(1), half_holes.max(1)]


def _count(sets: Words) -> NDArray[np.int16]:
    counts: NDArray[np.int16] = np.add.reduce(np.bitwise_count(sets), 0, np.int16)
    return counts


@lru_cache(maxsize=16)
def _after(players: int, turns: int) -> NDArray[np.intp]:
    """For each seat, the one that plays so many turns after it."""
    return (np.arange(players) + turns) % players


@lru_cache(maxsize=32)
def _circumstances(setup: Setup, expert: int | None) -> Numbers:
    """By the seat that rolls next and by seat: its wait, its skill, the players and the dice."""
    rules, seats = setup.rules, range(setup.players)
    actions, pips, weathers = zip(*setup.worths, strict=True)
    crystals = weathers.count("crystal") if rules.crystals else 0
    game = (setup.players - 2, rules.together, actions.count("any") / len(pips))
    dice = (crystals / len(pips), fmean(pips), rules.reach == "figure")
    return np.array(
        [
            [
                (
                    *((seat - first) % setup.players, seat == first),
                    *(seat == expert, expert not in (seat, None)),
                    *game,
                    *dice,
                )
                for seat in seats
            ]
            for first in seats
        ],
        np.float32,
    )


SPANS = 3
"""A forecast has three numbers: for the seat's next turn, for its next two, and for all to come."""
DISCOUNT = 0.9
"""What a hole counts for each round that it lies ahead."""


class Network(NamedTuple):
    """Layers of weights and biases, with ReLU between them."""

    most: Numbers
    """The largest value of each feature in training. A larger one is taken for this."""
    layers: Sequence[tuple[Numbers, Numbers]]

    def predict(self, features: Numbers) -> Numbers:
        """The forecasts for an array of features, by position, seat and span."""
        # Each position is a small product of its own, so NumPy keeps to one core, and the result
        # does not depend on what else is in the batch.
        signal = np.sqrt(np.minimum(features, self.most))
        for weights, biases in self.layers[:-1]:
            signal = np.maximum(signal @ weights + biases, 0)
        weights, biases = self.layers[-1]
        return np.asarray(signal @ weights + biases, np.float32)


@cache
def learned() -> Network:
    """The network that Splashbox comes with."""
    most, layers = json.loads(files(__package__).joinpath("forecast.json").read_bytes())
    arrays = [(np.array(w, np.float32), np.array(b, np.float32)) for w, b in layers]
    return Network(np.array(most, np.float32), arrays)

"""Fresh puzzles at the pond. Animals are strewn by a recipe until statics shows the stage's idea.

Only then does the physics play the scene and the solution, so that the rests are real ones.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate, combinations, product
from math import atan2, dist, floor, hypot, tau
from random import Random
from typing import NamedTuple

from splashbox.core.events import Event, Json
from splashbox.core.parts.puzzles import Puzzle
from splashbox.pond.material.disc import (
    ALL_FIELDS,
    COLOUR_OF,
    FIELDS_OF,
    SPOT_RINGS,
    field_at,
    spots_on,
)
from splashbox.pond.material.events import LIFTS, AnyPut, Put, Roll
from splashbox.pond.material.house_rules import PondRules
from splashbox.pond.material.pieces import ANIMALS, BODIES, Animal
from splashbox.pond.material.statics import full_lever
from splashbox.pond.physics import settle
from splashbox.pond.puzzles.goals import most_load, verdict
from splashbox.pond.puzzles.recipes import Recipe, Some
from splashbox.pond.puzzles.search import all_over, peak_of, spots
from splashbox.pond.quick.fall_model import FALLS
from splashbox.pond.rules.position import PondPosition

_CLASSIC = PondRules()
_PULL = {kind: BODIES[kind].grams / full_lever(0, _CLASSIC.stiffness) for kind in ANIMALS}
"""The load that an animal adds for each millimetre from the centre, within a twentieth."""
_RAYS = [ray for field in ALL_FIELDS for ray in zip(*spots_on(field), strict=True)]
"""The spots that lie in one direction from the centre, anticlockwise round the disc."""

_FINGER = 7
"""A solution holds if each put is off by so many millimetres, whichever way."""
_APART = 48
"""With this between their centres, two animals stay clear of each other in spite of a finger."""
_STEEPEST_SCENE = 0.95
_STEEPEST_SWING = 0.9
_SURE_FALL = 1.12
_CLEARLY = 0.04
"""A wrong way misses the goal by at least this load."""
_MOST_LUCK_AT_THE_END = 0.04
_LUCKY_TRIES = 250


class _Placed(NamedTuple):
    """An animal and its place."""

    kind: Animal
    put: Put

    @property
    def pull(self) -> complex:
        """What it adds to the lean."""
        return _PULL[self.kind] * complex(self.put.x, self.put.y)


class _Draft(NamedTuple):
    """A puzzle as statics sees it."""

    scene: list[_Placed]
    moved: list[_Placed]
    """The animals that the solution puts or lifts, in order."""
    recipe: Recipe

    @property
    def goal(self) -> Json:
        return {"lean": self.recipe.lean} if self.recipe.lean else {"dry": True}

    @property
    def rolls(self) -> list[Roll]:
        return [
            Roll(kind, COLOUR_OF[field_at(put.x, put.y)] if self.recipe.colours else "smiley")
            for kind, put in self.moved
        ]

    def swings(self, moved: Iterable[_Placed]) -> tuple[float, float]:
        """The highest peak and the last load, if these animals are moved."""
        lean, peak, lifting = _lean(self.scene), 0.0, self.recipe.lifting
        for animal in moved:
            before, lean = lean, lean - animal.pull if lifting else lean + animal.pull
            peak = max(peak, peak_of(before, lean, lifted=lifting))
        return peak, abs(lean)

    def is_missed_by(self, moved: Iterable[_Placed]) -> bool:
        peak, load = self.swings(moved)
        return peak > _SURE_FALL or load > most_load(self.goal) + _CLEARLY


def make(stage: int, recipe: Recipe, rng: Random) -> Puzzle[PondPosition]:
    """A puzzle that follows a recipe, with its scene and its solution."""
    checks = (_starts_askew, _forgives_a_finger, _is_tidy, _can_be_set_up, *_IDEAS[stage])
    while True:
        draft = _strew(recipe, rng)
        if all(check(draft) for check in checks) and (puzzle := _played(draft, stage)):
            return puzzle


def _strew(recipe: Recipe, rng: Random) -> _Draft:
    """Put the animals anywhere, but for one, which goes where it balances the solution."""
    moved = [_anywhere(some, rng) for some in recipe.moved]
    scene = [_anywhere(some, rng) for some in recipe.staying]
    if scene and recipe.lean:
        others = scene[1:] if recipe.lifting else scene[1:] + moved
        scene[0] = _against(_lean(others), scene[0].kind, recipe.staying[0].distances)
    if recipe.twins:
        scene += map(_opposite, moved)
    if recipe.pair:
        one = _anywhere(Some(ANIMALS), rng)
        scene += [one, _opposite(one)]
    return _Draft(scene + moved if recipe.lifting else scene, moved, recipe)


def _anywhere(some: Some, rng: Random) -> _Placed:
    return _on_ray(rng.choice(some.kinds), rng.randrange(len(_RAYS)), rng.choice(some.distances))


def _against(lean: complex, kind: Animal, distances: Iterable[int]) -> _Placed:
    ray = floor(atan2(-lean.imag, -lean.real) / tau * len(_RAYS))
    return _on_ray(kind, ray, min(distances, key=lambda far: abs(far * _PULL[kind] - abs(lean))))


@cache
def _on_ray(kind: Animal, ray: int, distance: int) -> _Placed:
    """At the distance of a ring, the animal is exactly on a spot."""
    ring = SPOT_RINGS.index(distance) if distance in SPOT_RINGS else -1
    x, y = (round(part * distance / SPOT_RINGS[ring], 2) for part in _RAYS[ray][ring])
    return _Placed(kind, Put(x, y))


def _opposite(animal: _Placed) -> _Placed:
    return _Placed(animal.kind, Put(-animal.put.x, -animal.put.y))


def _lean(animals: Iterable[_Placed]) -> complex:
    return sum([animal.pull for animal in animals], 0j)


def _steadiest(choices: list[_Placed], beside: list[_Placed]) -> _Placed:
    """The choice that makes the disc lean least."""
    lean = _lean(beside)
    return min(choices, key=lambda animal: abs(lean + animal.pull))


# What every draft must be like.


def _forgives_a_finger(draft: _Draft) -> bool:
    peak, load = draft.swings(draft.moved)
    slip = 0 if draft.recipe.lifting else _FINGER * sum(_PULL[kind] for kind, _ in draft.moved)
    return load + max(slip, _CLEARLY) <= most_load(draft.goal) and peak + slip <= _STEEPEST_SWING


def _is_tidy(draft: _Draft) -> bool:
    """No animals crowd each other, no colour is rolled twice, and the supply is enough."""
    animals = draft.scene if draft.recipe.lifting else draft.scene + draft.moved
    colours = [roll.colour for roll in draft.rolls if roll.colour != "smiley"]
    return (
        all(dist((a.x, a.y), (b.x, b.y)) >= _APART for (_, a), (_, b) in combinations(animals, 2))
        and len(set(colours)) == len(colours)
        and max(Counter(kind for kind, _ in animals).values()) <= min(_CLASSIC.animals)
    )


def _starts_askew(draft: _Draft) -> bool:
    """A child can see that there is something to do."""
    return (draft.recipe.lean or 0) + 3 * _CLEARLY <= abs(_lean(draft.scene))


def _can_be_set_up(draft: _Draft) -> bool:
    leans = accumulate(animal.pull for animal in _steadiest_order(draft.scene))
    return max(map(abs, leans)) <= _STEEPEST_SCENE


# What a draft must be like to bring its stage's idea.


def _needs_each_distance(draft: _Draft) -> bool:
    """No animal that belongs near the pond will do near the edge, nor the other way round."""
    for turn, ((kind, right), roll) in enumerate(zip(draft.moved, draft.rolls, strict=True)):
        ring = -1 if hypot(right.x, right.y) < SPOT_RINGS[1] else 0
        moved = draft.moved.copy()
        for field in FIELDS_OF[roll.colour]:
            for spot in spots_on(field)[ring]:
                moved[turn] = _Placed(kind, Put(*spot))
                if not draft.is_missed_by(moved):
                    return False
    return True


def _needs_each_lift(draft: _Draft) -> bool:
    """Any other choice of animals misses."""
    choices = [[one for one in draft.scene if one.kind == kind] for kind, _ in draft.moved]
    return all(draft.is_missed_by(way) for way in product(*choices) if list(way) != draft.moved)


def _defeats_haste(draft: _Draft) -> bool:
    """It is missed by a player who makes the lean least with each put, with switches or without."""
    for points in (spots, all_over):
        moved: list[_Placed] = []
        for roll in draft.rolls:
            puts = [put for field in FIELDS_OF[roll.colour] for put in points(field)]
            choices = [_Placed(roll.animal, put) for put in puts]
            moved.append(_steadiest(choices, beside=draft.scene + moved))
        if not draft.is_missed_by(moved):
            return False
    return True


def _defeats_luck(draft: _Draft) -> bool:
    rng, most = Random(0), most_load(draft.goal)
    turns = [(roll.animal, AnyPut(FIELDS_OF[roll.colour])) for roll in draft.rolls]
    lucky = 0
    for _ in range(_LUCKY_TRIES):
        peak, load = draft.swings([_Placed(kind, puts.at_random(rng)) for kind, puts in turns])
        lucky += peak < FALLS.fatal_peak and load <= most
        if lucky > _MOST_LUCK_AT_THE_END * _LUCKY_TRIES:
            return False
    return True


_IDEAS: dict[int, Sequence[Callable[[_Draft], bool]]] = {
    1: [],
    2: [_needs_each_distance],
    3: [_needs_each_distance],
    4: [_needs_each_lift],
    5: [_defeats_haste, _defeats_luck],
}


# From a draft to a puzzle.


def _played(draft: _Draft, stage: int) -> Puzzle[PondPosition] | None:
    """The draft with real rests, or None if the physics does not bear it out."""
    rules = _CLASSIC
    if draft.recipe.lifting:
        kinds = Counter(kind for kind, _ in draft.scene)
        rules = PondRules(frogs=kinds["frog"], butterflies=kinds["butterfly"], bees=kinds["bee"])
    position = PondPosition.first(rules, 2)
    events: list[Event] = []
    pieces: dict[_Placed, str] = {}

    def take_turn(roll: Roll, animal: _Placed) -> bool:
        """Put the animal, or lift it if it is on the disc. Tell whether all stayed in place."""
        nonlocal position
        rolled = position.apply(roll)
        move = LIFTS[pieces.pop(animal)] if animal in pieces else animal.put
        if rolled.move.piece:
            pieces[animal] = rolled.move.piece
        moving = rolled.apply(move)
        rest = settle(moving)
        events.extend((roll, move, rest))
        position = moving.apply(rest)
        places = {piece: (put.x, put.y) for (_, put), piece in pieces.items()}
        return not rest.fell and all(dist(places[p], (x, y)) < 1 for p, x, y, *_ in rest.poses)

    if not all(take_turn(Roll(one.kind, "smiley"), one) for one in _steadiest_order(draft.scene)):
        return None
    start, scene = position, tuple(events)
    if not all(map(take_turn, draft.rolls, draft.moved)):
        return None
    puzzle = Puzzle(scene, start, draft.goal, tuple(events[len(scene) :]), stage)
    return puzzle if verdict(puzzle, position) == "solved" else None


def _steadiest_order(animals: list[_Placed]) -> list[_Placed]:
    ordered: list[_Placed] = []
    while waiting := [animal for animal in animals if animal not in ordered]:
        ordered.append(_steadiest(waiting, beside=ordered))
    return ordered

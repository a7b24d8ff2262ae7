"""What the puzzles of each stage at the pond are made of."""

from typing import NamedTuple

from splashbox.pond.material.disc import SPOT_RINGS
from splashbox.pond.material.pieces import ANIMALS, Animal

_NEAR, _MIDDLE, _FAR = ((ring,) for ring in SPOT_RINGS)
_NEAR_OR_FAR = _NEAR + _FAR
_INNER, _OUTER = (60, 72), (84, 96, 108)
_ANYWHERE = _INNER + _OUTER

_FROG: tuple[Animal, ...] = ("frog",)
_BUTTERFLY: tuple[Animal, ...] = ("butterfly",)
_BEE: tuple[Animal, ...] = ("bee",)
_LIGHT = _BUTTERFLY + _BEE
_NO_BEE = _FROG + _BUTTERFLY

DRY = None


class Some(NamedTuple):
    """An animal of one of these kinds, at one of these distances from the centre."""

    kinds: tuple[Animal, ...]
    distances: tuple[int, ...] = _ANYWHERE


class Recipe(NamedTuple):
    """A goal, the animals that the solution moves, and those that stay on the disc."""

    lean: float | None
    moved: tuple[Some, ...]
    staying: tuple[Some, ...] = ()
    twins: bool = False
    """Opposite the place of each moved animal lies one of its kind."""
    pair: bool = False
    """Two more animals of one kind already balance each other."""
    colours: bool = False
    """The dice show the colours of the solution's places, and not smileys."""
    lifting: bool = False


def _lifting(lean: float | None, *moved: tuple[Animal, ...], more: tuple[Some, ...] = ()) -> Recipe:
    """A supply has every kind, so one of each stays on the disc."""
    staying = (Some(_FROG), Some(_BUTTERFLY), Some(_BEE), *more)
    return Recipe(lean, tuple(map(Some, moved)), staying, lifting=True)


def _ahead(lean: float, *moved: tuple[Animal, ...], staying: int) -> Recipe:
    on_spots = tuple(Some(kinds, SPOT_RINGS) for kinds in moved)
    return Recipe(lean, on_spots, (Some(ANIMALS),) * staying, colours=True)


RECIPES: dict[int, tuple[Recipe, ...]] = {
    1: (
        Recipe(0.35, (Some(_FROG, _MIDDLE),), twins=True, colours=True),
        Recipe(0.2, (Some(_BUTTERFLY, _MIDDLE),), twins=True, colours=True),
        Recipe(DRY, (Some(_FROG, _FAR),), twins=True),
        Recipe(0.15, (Some(_BEE, _FAR),), twins=True),
        Recipe(0.25, (Some(_BUTTERFLY, _MIDDLE + _FAR),), twins=True, pair=True),
        Recipe(0.3, (Some(_BUTTERFLY, SPOT_RINGS),) * 2, twins=True, colours=True),
        Recipe(0.3, (Some(ANIMALS, SPOT_RINGS),) * 2, twins=True, colours=True),
        Recipe(0.35, (Some(ANIMALS, _MIDDLE),) * 3, twins=True, colours=True),
    ),
    2: (
        Recipe(0.25, (Some(_FROG, _NEAR),), twins=True, colours=True),
        Recipe(0.15, (Some(_BUTTERFLY, _FAR),), twins=True, colours=True),
        Recipe(DRY, (Some(_FROG, _NEAR),), (Some(_LIGHT),), colours=True),
        Recipe(0.15, (Some(_BUTTERFLY, _NEAR_OR_FAR),), (Some(_BUTTERFLY),) * 2, colours=True),
        Recipe(0.15, (Some(_BUTTERFLY, _NEAR),), twins=True),
        Recipe(0.18, (Some(_NO_BEE, _NEAR_OR_FAR),), twins=True, pair=True),
        Recipe(0.15, (Some(_NO_BEE, _NEAR_OR_FAR),) * 2, twins=True, colours=True),
        Recipe(0.2, (Some(_FROG, _NEAR),) * 2, (Some(_FROG, _OUTER),), colours=True),
    ),
    3: (
        Recipe(0.14, (Some(_BUTTERFLY, _FAR),), (Some(_FROG, _NEAR),), colours=True),
        Recipe(0.2, (Some(_FROG, _NEAR),), (Some(_BUTTERFLY, _OUTER),), colours=True),
        Recipe(0.08, (Some(_BEE, _FAR),), (Some(_BUTTERFLY, _NEAR),), colours=True),
        Recipe(0.12, (Some(_BUTTERFLY, _NEAR),), (Some(_BEE, _OUTER),)),
        Recipe(0.2, (Some(_FROG, _NEAR),), (Some(_LIGHT, _OUTER), Some(_LIGHT))),
        Recipe(0.14, (Some(_BUTTERFLY, _FAR),), (Some(_FROG), Some(_LIGHT))),
        Recipe(0.1, (Some(_LIGHT, _FAR),) * 2, (Some(_FROG),), colours=True),
        Recipe(0.15, (Some(_FROG, _NEAR), Some(_LIGHT, _FAR)), (Some(ANIMALS),) * 2, colours=True),
    ),
    4: (
        _lifting(0.2, _FROG),
        _lifting(DRY, _FROG),
        _lifting(0.15, _BUTTERFLY),
        _lifting(0.1, _BEE),
        _lifting(0.15, _FROG, more=(Some(_FROG),)),
        _lifting(0.15, _BUTTERFLY, more=(Some(_BUTTERFLY),)),
        _lifting(0.15, _FROG, _LIGHT),
        _lifting(0.1, _BEE, _FROG, _BUTTERFLY),
    ),
    5: (
        _ahead(0.2, _LIGHT, _FROG, staying=1),
        _ahead(0.15, _NO_BEE, _NO_BEE, staying=1),
        _ahead(0.15, _FROG, _LIGHT, staying=2),
        _ahead(0.15, _LIGHT, _NO_BEE, staying=2),
        _ahead(0.15, _LIGHT, _LIGHT, _FROG, staying=1),
        _ahead(0.15, ANIMALS, ANIMALS, ANIMALS, staying=1),
        _ahead(0.15, _NO_BEE, _BEE, _NO_BEE, staying=2),
        _ahead(0.15, _FROG, _BUTTERFLY, _BEE, staying=2),
    ),
}
"""By stage, the easiest first."""

"""Hints with reasons that a child can see on the disc, and each seat's chance of winning."""

from random import Random

from splashbox.core.events import END
from splashbox.core.parts.bots import Advice, Coach
from splashbox.core.position import turns_left
from splashbox.pond.bots.champion import ChampionBot
from splashbox.pond.bots.hints import HINTS, HintCode
from splashbox.pond.bots.options import NEAREST, after, options
from splashbox.pond.bots.prospects import if_all_fall, mixed, prospects
from splashbox.pond.bots.standing import Shares, standing
from splashbox.pond.material.events import Put
from splashbox.pond.material.statics import lean_of, moment_of
from splashbox.pond.quick import unshaken
from splashbox.pond.quick.fall_model import FALLS
from splashbox.pond.quick.swing import swing_of
from splashbox.pond.rules.position import PondPosition

_RISKY = 0.4  # A move is called risky above this chance of a fall.
_PLAIN_TO_SEE = 0.15  # From this load on, a child can see which side is heavy.
_STEEP = 0.55  # From this load on, the disc is tricky for the next player.


def hint(position: PondPosition) -> Advice[HintCode]:
    """The champion's move, explained by what it does to the lean."""
    event = ChampionBot().best(position, Random(0))
    if event == END:
        return Advice(event, "pass", {})
    putting = isinstance(event, Put)
    before, later = _lean(position), _lean(after(position, event))
    if _risk(position.apply(event)) > _RISKY:
        return Advice(event, "risky", {})
    if abs(before) > max(abs(later), _PLAIN_TO_SEE):
        return Advice(event, "balance" if putting else "lighten", {"side": _side(before)})
    if isinstance(event, Put) and abs(complex(event.x, event.y)) < NEAREST + 10:
        return Advice(event, "near-middle", {})
    has_rival_next = not position.rules.together and turns_left(position) != 0
    if abs(later) > _STEEP and has_rival_next:
        return Advice(event, "tricky", {"side": _side(later)})
    return Advice(event, "safe-spot" if putting else "safe-lift", {})


def win_chances(position: PondPosition) -> Shares:
    """The standing, shifted by the risks that careful players cannot avoid now or next turn."""
    rng = Random(0)
    if position.awaits == "player":
        weighed = options(position, rng)
        if not weighed:
            return win_chances(position.apply(END))
        position = position.apply(min(weighed, key=lambda one: (one.risk, abs(one.lean))).event)
    if position.awaits != "rest":
        return prospects(position, 1, rng)
    still = position.apply(unshaken(position))
    dry = standing(still) if still.awaits == "player" else prospects(still, 1, rng)
    return mixed(_risk(position), if_all_fall(position), dry)


def _lean(position: PondPosition) -> complex:
    return lean_of(moment_of(position.poses), position.rules.stiffness)


def _risk(moved: PondPosition) -> float:
    return sum(FALLS.chances(*swing_of(moved)[1:]))


def _side(lean: complex) -> str:
    if abs(lean.real) >= abs(lean.imag):
        return "right" if lean.real > 0 else "left"
    return "far" if lean.imag > 0 else "near"


COACH = Coach(hint, HINTS, win_chances)

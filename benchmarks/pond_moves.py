"""Pond games for the benchmarks of its physics to study."""

from collections.abc import Callable, Iterator
from random import Random

from splashbox.core.game import Physics
from splashbox.core.position import MAX_EVENTS
from splashbox.pond.game import WobblyPond
from splashbox.pond.material.events import Rest
from splashbox.pond.rules.position import PondPosition

POND = WobblyPond()
LEVELS = ("random", "easy", "clever")
STIFFNESS_PRESETS = ("classic", "steady", "wild")

Move = tuple[PondPosition, Rest]
"""A position that awaits a rest, and that rest."""
Settle = Callable[[PondPosition], Rest]
"""A stand-in for nature's own settle."""


def play(
    level: str, preset: str, physics: Physics, seed: str, settle: Settle | None = None
) -> tuple[list[Move], int]:
    """The moves of one game between two bots of a level, and its length in turns."""
    rng, bot, nature = Random(seed), POND.bots[level](), POND.nature(physics)
    position = POND.start(POND.rules(preset), 2)
    moves = []
    for _ in range(MAX_EVENTS):
        if position.awaits is None:
            break
        if position.awaits == "player":
            event = bot.choose(position, rng)
        else:
            event = (
                settle(position) if settle and position.awaits == "rest" else nature(position, rng)
            )
        if isinstance(event, Rest):
            moves.append((position, event))
        position = position.apply(event)
    return moves, position.turns


def exact_moves(
    level: str, preset: str, count: int, seed: str, settle: Settle | None = None
) -> Iterator[Move]:
    """The moves of as many whole games in MuJoCo as it takes to get at least `count`."""
    game = 0
    while count > 0:
        moves, _ = play(level, preset, "exact", f"{seed}/{level}/{preset}/{game}", settle)
        yield from moves
        count -= len(moves)
        game += 1

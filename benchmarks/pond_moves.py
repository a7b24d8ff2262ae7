"""Pond games for the benchmarks of its physics to study."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from splashbox.core.events import Event
from splashbox.core.game import Physics
from splashbox.core.position import MAX_EVENTS
from splashbox.pond.bots.simple import RandomBot
from splashbox.pond.game import WobblyPond
from splashbox.pond.material.events import Put, Rest
from splashbox.pond.rules.position import PondPosition

POND = WobblyPond()
LEVELS = ("random", "easy", "clever")
STIFFNESS_PRESETS = ("classic", "steady", "wild")

Move = tuple[PondPosition, Rest]
"""A position that awaits a rest, and that rest."""
Settle = Callable[[PondPosition], Rest]
"""A stand-in for nature's own settle."""


class _HastyBot(RandomBot):
    """Like `random`, but it drops every piece from full height."""

    def choose(self, position: PondPosition, rng: Random) -> Event:
        event = super().choose(position, rng)
        return replace(event, rush=1.0) if isinstance(event, Put) else event


_BOTS = {**POND.bots, "hasty": _HastyBot}


def play(
    level: str,
    preset: str,
    physics: Physics,
    seed: str,
    settle: Settle | None = None,
    **changes: object,
) -> tuple[list[Move], int]:
    """The moves of one game between two bots of a level, and its length in turns.

    `changes` are house rules on top of the preset.
    """
    rng, bot, nature = Random(seed), _BOTS[level](), POND.nature(physics)
    position = POND.start(POND.rules(preset, changes=changes), 2)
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
    level: str, preset: str, count: int, seed: str, settle: Settle | None = None, **changes: object
) -> Iterator[Move]:
    """The moves of as many whole games in MuJoCo as it takes to get at least `count`."""
    game = 0
    while count > 0:
        moves, _ = play(
            level, preset, "exact", f"{seed}/{level}/{preset}/{game}", settle, **changes
        )
        yield from moves
        count -= len(moves)
        game += 1

"""The functions of the public API, which `splashbox` exports."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random

from splashbox.core.events import Event
from splashbox.core.game import PHYSICS, Physics
from splashbox.core.parts.bots import LEVELS, Bot
from splashbox.core.position import Position
from splashbox.core.values import read_word
from splashbox.files.records import Record, read_names
from splashbox.games import game_named


def new_game(
    game: str,
    players: int = 2,
    *,
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
) -> Position:
    """The first position of "ice" or "pond", by a preset's rules with `rules` changed."""
    chosen = game_named(game)
    position: Position = chosen.start(chosen.rules(preset, rules), players)
    return position


def new_record(
    game: str,
    players: Sequence[str],
    *,
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
) -> Record:
    """Like `new_game`, for players with names, and keeping every event that is played."""
    chosen = game_named(game)
    return Record(chosen, chosen.rules(preset, rules), read_names(players))


def nature(position: Position, rng: Random, physics: Physics = "exact") -> Event:
    """The roll, catch or rest that the position awaits. All chance comes from `rng`."""
    return _nature_of(position.game, physics)(position, rng)


@cache
def _nature_of(game: str, physics: str) -> Callable[[Position, Random], Event]:
    return game_named(game).nature(read_word(physics, "physics", PHYSICS))


def make_bot(game: str, level: str) -> Bot:
    """A bot for one game: "random", "easy", "clever" or "champion"."""
    return game_named(game).bots[read_word(level, "bot", LEVELS)]()

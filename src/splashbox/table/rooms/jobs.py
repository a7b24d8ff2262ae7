"""A `Runner`'s work for a room: settle, choose for a bot, judge a puzzle, and find a hint."""

import json
from functools import lru_cache
from random import Random, SystemRandom
from typing import Any

from splashbox.core.events import Event
from splashbox.core.parts.bots import Advice, Bot
from splashbox.core.parts.puzzles import Puzzle, Verdict
from splashbox.core.position import PLAYER, Position
from splashbox.games import GAMES
from splashbox.own_bots import find_bot

DICE = SystemRandom()
"""The operating system's randomness: there is no seed to leak or to guess."""


def nature(position: Position) -> tuple[Event, str | None]:
    """Nature's event, with the JSON of its frames."""
    event, frames = GAMES[position.game].nature_with_frames(position, DICE)
    return event, None if frames is None else json.dumps(frames, separators=(",", ":"))


def choose(position: Position, bot: str, room: str) -> Event:
    """The bot's event, known to be a legal move."""
    choice = _bot_in_seat(room, position.turn, position.game, bot).choose(position, Random())
    # Read anew from its JSON, since someone's own bot may have made an event of its own class.
    event = GAMES[position.game].read_choice(
        choice.to_json() if isinstance(choice, Event) else choice
    )
    position.apply(event)
    return event


@lru_cache(maxsize=64)
def _bot_in_seat(_room: str, _seat: int, game: str, bot: str) -> Bot:
    """One bot a seat, so that it can follow the plan that it made for its turn."""
    return find_bot(GAMES[game], bot)()


def hint(position: Position) -> tuple[Advice[str], str]:
    """The champion's move, and the sentence for its reason. Only a job may load the coach."""
    coach = GAMES[position.game].coach
    advice = coach.hint(position)
    return advice, coach.reasons[advice.reason]


def verdict(puzzle: Puzzle[Any], position: Position) -> Verdict | None:
    """Whether a puzzle's goal is met, or can no longer be met."""
    return GAMES[position.game].puzzles.verdict(puzzle, position)


def puzzle_hint(puzzle: Puzzle[Any], position: Position) -> tuple[Advice[str], str]:
    """A move toward a puzzle's goal, in the form of a `hint`."""
    event = GAMES[position.game].puzzles.hint(puzzle, position)
    return Advice(event, "puzzle", {}), "This move leads toward the goal."


def warm_up(position: Position) -> None:
    """Play on until nature has simulated once, so that no child waits for the engine to load."""
    game = GAMES[position.game]
    bot = game.bots["random"]()
    while awaited := position.awaits:
        event = bot.choose(position, DICE) if awaited == PLAYER else nature(position)[0]
        position = position.apply(event)
        if awaited in game.simulated_verbs:
            return

"""One game as an environment plays it: nature moves by itself, and each seat is rewarded."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box

from splashbox.api import nature, new_game
from splashbox.core.events import Event
from splashbox.core.game import PHYSICS, Physics
from splashbox.core.parts.encoding import Encoding
from splashbox.core.position import MAX_EVENTS, PLAYER, Position
from splashbox.core.refusals import Illegal, Unreadable, quote, unknown
from splashbox.core.values import read_count, read_number, read_word
from splashbox.envs.rendering import RENDER_MODES
from splashbox.files.records import Record
from splashbox.games import GAMES

_OPTIONS = ("players", "preset", "rules", "physics", "max_events", "shaping", "render_mode")


def encoding(position: Position, **options: Any) -> Encoding[Any]:
    """The observations and actions of the environments, for games with this position's rules."""
    game = GAMES[position.game]
    for option in options.keys() - game.encoding.options:
        if not game.encoding.options:
            raise Unreadable(f"the encoding of {game.title} takes no option {quote(option)}")
        raise unknown("option", option, game.encoding.options)
    return game.encoding(position, **options)


class Episode:
    """The options that the environments share, and the game that is under way.

    `own_options` are those that one kind of environment has read already.
    """

    running: bool
    """Whether the game is neither terminated nor truncated."""

    def __init__(
        self,
        game: str,
        own_options: Sequence[str],
        /,
        *,
        players: int = 2,
        preset: str | None = None,
        rules: Mapping[str, object] | None = None,
        physics: Physics = "exact",
        max_events: int = MAX_EVENTS,
        shaping: float = 0.0,
        render_mode: str | None = None,
        **encoding_options: Any,
    ) -> None:
        self.render_mode = render_mode and read_word(render_mode, "render mode", RENDER_MODES)
        self._first = new_game(game, players, preset=preset, rules=rules)
        self._options = [*_OPTIONS, *own_options, *GAMES[self._first.game].encoding.options]
        for option in encoding_options.keys() - self._options:
            if option in self._first.rules.declared():
                raise Unreadable(f'{option} is a house rule, so write rules={{"{option}": ...}}')
            raise unknown("option", option, self._options)
        self._physics = read_word(physics, "physics", PHYSICS)
        self.max_events = read_count(max_events, "max_events", 1, 10**9)
        self.encoding = encoding(self._first, **encoding_options)
        self._shaping = read_number(shaping, "shaping") * self.encoding.score_sign
        self.names = [f"player_{seat}" for seat in range(self._first.players)]
        self.begin(Random())

    def check_reset(self, options: Mapping[str, object] | None) -> None:
        """Refuse a rule or an option given to `reset`. Other keys there are for wrappers."""
        for key in options or ():
            if key in self._options or key in self._first.rules.declared():
                raise Unreadable(f"reset cannot change {key}; make a new environment for that")

    def begin(self, rng: Random) -> None:
        """Start a new game, whose chance all comes from `rng`."""
        self._rng = rng
        self.record = Record(GAMES[self._first.game], self._first.rules, self.names)
        self._let_nature_move(self.record.position)

    def play(self, event: Event) -> list[float] | None:
        """Play a player's event and nature's answer. Gives each seat's reward, if there is any."""
        if not self.running and self.truncated:
            raise Illegal(f"the game has reached {self.max_events:,} events", "max-events")
        record = self.record
        before = record.position
        after = self._let_nature_move(record.play(event))
        if not self._shaping:
            return None if after.awaits else final_rewards(after)
        return [
            final + self._shaping * (now - then)
            for final, now, then in zip(
                final_rewards(after), _leads(after), _leads(before), strict=True
            )
        ]

    @property
    def terminated(self) -> bool:
        """Whether the game has ended by its rules."""
        return self.record.position.awaits is None

    @property
    def truncated(self) -> bool:
        """Whether the game was stopped unfinished."""
        return len(self.record.events) >= self.max_events and not self.terminated

    def observation_space(self) -> Box[Any]:
        """The space of the encoding's observations."""
        return Box(self.encoding.low, 1, (self.encoding.size,), np.float32)

    def _let_nature_move(self, position: Position) -> Position:
        record = self.record
        while (awaits := position.awaits) and len(record.events) < self.max_events:
            if awaits == PLAYER:
                self.running = True
                return position
            position = record.play(nature(position, self._rng, self._physics))
        self.running = False
        return position


def final_rewards(position: Position) -> list[float]:
    """The winners share 1, and the others share -1. Players on one side each get 1 or -1.

    Everybody gets 0 before the end, and when all share the win.
    """
    outcome, players = position.outcome, position.players
    if outcome and position.rules.together:
        return [1.0 if outcome.winners else -1.0] * players
    winners = outcome.winners if outcome else ()
    if len(winners) in (0, players):
        return [0.0] * players
    win, loss = 1 / len(winners), -1 / (players - len(winners))
    return [win if seat in winners else loss for seat in range(players)]


def _leads(position: Position) -> list[float]:
    """How far each seat's score is above the mean of the others', or one side's whole score."""
    scores = position.scores
    total, others = sum(scores), len(scores) - 1
    if position.rules.together:
        return [total] * len(scores)
    return [score - (total - score) / others for score in scores]

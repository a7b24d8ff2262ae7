"""The Gymnasium environment: an agent in one seat, and bots in the others."""

from random import Random
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete

from splashbox.api import make_bot
from splashbox.core.bots import Bot
from splashbox.core.encoding import Mask, Observation
from splashbox.core.records import Record
from splashbox.core.refusals import Illegal, Unreadable
from splashbox.core.values import read_count
from splashbox.envs.episode import Episode
from splashbox.envs.rendering import RENDER_MODES, read_render_mode, render

_DEALS = 100


class AgainstBots(gymnasium.Env[Observation, Any]):
    """A step is one action of the agent, then all that nature and the bots do until its next."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (Gymnasium's way)

    def __init__(
        self,
        game: str,
        *,
        opponent: str | Bot = "random",
        seat: int | None = None,
        continuous: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = read_render_mode(render_mode)
        self._episode = Episode(game, **options)
        self.encoding = self._episode.encoding
        self._opponent = make_bot(game, opponent) if isinstance(opponent, str) else opponent
        last_seat = len(self._episode.names) - 1
        self._chosen_seat = None if seat is None else read_count(seat, "seat", 0, last_seat)
        self._continuous = continuous
        self.observation_space = self._episode.observation_space()
        if not continuous:
            self.action_space = Discrete(len(self.encoding.events))
        elif self.encoding.continuous_size:
            self.action_space = Box(-1, 1, (self.encoding.continuous_size,), np.float32)
        else:
            raise Unreadable(f"the game {game} has no continuous actions")

    @property
    def record(self) -> Record:
        """The episode so far."""
        return self._episode.record

    def action_masks(self) -> Mask:
        """1 for each legal action, under the name that sb3-contrib looks for."""
        mask = self.encoding.mask(self.record.position)
        if self._episode.truncated:
            mask[:] = 0
        return mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        drawn_seat = int(self.np_random.integers(len(self._episode.names)))
        self._seat = drawn_seat if self._chosen_seat is None else self._chosen_seat
        self._refusals = 0
        for _ in range(_DEALS):  # Rarely, the bots end a game before the agent's first move.
            dice, self._bots_rng = (Random(int(n)) for n in self.np_random.integers(2**63, size=2))
            self._episode.begin(dice)
            self._let_bots_move()
            if not (self._episode.terminated or self._episode.truncated):
                return self._observe(), self._info()
        raise Unreadable(f"by these options a game stops before seat {self._seat} can move")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action. One that is illegal changes nothing, and `info["refused"]` says why."""
        episode, reward, refused = self._episode, 0.0, ""
        try:
            if self._continuous:
                event = self.encoding.decode_continuous(self.record.position, action)
            else:
                event = self.encoding.decode(action)
            rewards = episode.play(event)
        except Illegal as refusal:
            refused = refusal.reason
            self._refusals += 1
        else:
            reward = (rewards[self._seat] if rewards else 0.0) + self._let_bots_move()
        # An agent that ignores the mask adds no events, so its refusals need a bound of their own.
        truncated = episode.truncated or self._refusals >= episode.max_events
        return self._observe(), reward, episode.terminated, truncated, self._info(refused)

    def render(self) -> Any:
        return render(self.record.position, self.render_mode)

    def _let_bots_move(self) -> float:
        """Play until the agent is awaited, and give what it earned meanwhile."""
        episode, earned = self._episode, 0.0
        while not (episode.terminated or episode.truncated):
            position = episode.record.position
            if position.turn == self._seat:
                break
            if rewards := episode.play(self._opponent.choose(position, self._bots_rng)):
                earned += rewards[self._seat]
        return earned

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self.encoding.observe(self.record.position, self._seat)

    def _info(self, refused: str = "") -> dict[str, Any]:
        return {"seat": self._seat, "action_mask": self.action_masks(), "refused": refused}

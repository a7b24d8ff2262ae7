"""The PettingZoo environment: an agent in every seat."""

from operator import index
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv

from splashbox.envs.episode import Episode
from splashbox.envs.rendering import RENDER_MODES, Rendering, render
from splashbox.files.records import Record


class AllSeats(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """Agents `player_0`, `player_1`… take turns, and one may act several times in a row."""

    def __init__(self, game: str, **options: Any) -> None:
        super().__init__()
        self.metadata = {
            "name": f"{game}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self._episode = Episode(game, (), **options)
        self._rng, self._over = Random(), True
        self.agents: list[str] = []
        self.encoding, self.render_mode = self._episode.encoding, self._episode.render_mode
        self.possible_agents = list(self._episode.names)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        actions = len(self.encoding.events)
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=self._episode.observation_space(),
                action_mask=Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def record(self) -> Record:
        """The episode so far."""
        return self._episode.record

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episode.check_reset(options)
        if seed is not None:
            self._rng = Random(index(seed))
        self._episode.begin(self._rng)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._note_the_end()
        self._hand_over()

    def observe(self, agent: str) -> dict[str, Any]:
        position, seat = self._episode.record.position, self._seats[agent]
        mask = self.encoding.mask(position)
        if seat != position.turn or self._over:
            mask[:] = 0
        return {"observation": self.encoding.observe(position, seat), "action_mask": mask}

    def step(self, action: SupportsIndex) -> None:
        """Play an action. One that is illegal raises `splashbox.Illegal` and changes nothing."""
        if self._over:
            if not self.agents:
                raise ResetNeeded("no game is under way; call reset() first")
            self._was_dead_step(action)
            return
        episode = self._episode
        rewards = episode.play(self.encoding.decode(action))
        self._cumulative_rewards[self.agent_selection] = 0.0
        if rewards:
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._accumulate_rewards()
        if not episode.running:
            self._note_the_end()
        self._hand_over()

    def render(self) -> Rendering:
        return render(self.record.position, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _hand_over(self) -> None:
        self.agent_selection = self.agents[self._episode.record.position.turn]
        if self.render_mode == "human":
            self.render()

    def _note_the_end(self) -> None:
        self.terminations = dict.fromkeys(self.agents, self._episode.terminated)
        self.truncations = dict.fromkeys(self.agents, self._episode.truncated)
        self._over = not self._episode.running

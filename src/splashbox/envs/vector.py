"""The Gymnasium vector environment: many games, observed and masked all at once."""

from functools import partial
from itertools import compress
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import SyncVectorEnv

from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_count
from splashbox.envs.against_bots import AgainstBots


class ManyAgainstBots(SyncVectorEnv):
    """Gives what a `SyncVectorEnv` gives. A game that has ended starts anew at the next step."""

    def __init__(self, game: str, num_envs: int = 1, **options: Any) -> None:
        count = read_count(num_envs, "num_envs", 1, 10**6)
        super().__init__([partial(AgainstBots, game, **options)] * count)
        self._games: list[AgainstBots] = self.envs  # type: ignore[assignment]
        self.encoding = self._games[0].encoding
        self._begun = False

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> Any:
        super().reset(seed=seed, options=options)
        self._begun = True
        return self._look([""] * self.num_envs)

    def step(self, actions: Any) -> Any:
        if not self._begun:
            raise ResetNeeded("no game is under way; call reset() first")
        listed = np.asarray(actions).tolist()
        if not isinstance(listed, list) or len(listed) != self.num_envs:
            raise Unreadable(f"there must be an action for each of the {self.num_envs} games")
        played = map(AgainstBots.play_or_begin, self._games, listed)
        rewards, terminated, truncated, refused = zip(*played, strict=True)
        observations, info = self._look(refused)
        for number in compress(range(self.num_envs), truncated):
            info["action_mask"][number] = self._games[number].action_masks()
        return observations, np.array(rewards), np.array(terminated), np.array(truncated), info

    def _look(self, refused: Any) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        positions = [game.episode.record.position for game in self._games]
        seats = [game.seat for game in self._games]
        info = {
            "seat": np.array(seats),
            "action_mask": self.encoding.mask_many(positions),
            "refused": np.array(refused, object),
        }
        info |= {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}
        return self.encoding.observe_many(positions, seats), info

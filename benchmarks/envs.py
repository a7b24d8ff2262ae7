"""Masked random steps of the ice's three environments on one core, each beside a peer.

Run: python -m benchmarks.envs
"""

from functools import partial
from random import Random
from typing import Any

import gymnasium
import numpy as np
import pettingzoo
import pyspiel
from open_spiel.python.games import tic_tac_toe  # noqa: F401 (it registers itself)

import splashbox.envs.openspiel  # noqa: F401
from benchmarks.racing import Runner, race, timed
from benchmarks.rules import play_openspiel
from splashbox.envs import ice_v0


def play(env: Any, rng: Random) -> int:
    """Play one episode, and count its steps."""
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            break
        env.step(rng.choice(np.flatnonzero(observation["action_mask"])))
        steps += 1
    return steps


class VectorPlay:
    """Steps 64 games at once. Steps that only begin a new game are not counted."""

    def __init__(self) -> None:
        self._envs = gymnasium.make_vec("splashbox/Ice-v0", 64, "vector_entry_point")
        self._masks = self._envs.reset(seed=1)[1]["action_mask"]
        self._rng, self._ended = np.random.default_rng(1), 0

    def __call__(self) -> int:
        games, actions = np.divmod(np.flatnonzero(self._masks.view(np.bool_)), self._masks.shape[1])
        counts = np.bincount(games, minlength=len(self._masks))
        drawn = counts.cumsum() - counts + (self._rng.random(len(counts)) * counts).astype(int)
        stepped: Any = self._envs.step(actions.take(drawn, mode="clip"))
        _, _, terminated, truncated, info = stepped
        steps = len(counts) - self._ended
        self._masks, self._ended = info["action_mask"], int((terminated | truncated).sum())
        return steps


def _openspiel(name: str) -> tuple[str, Runner]:
    return name, timed(partial(play_openspiel, pyspiel.load_game(name), Random(1)))


if __name__ == "__main__":
    connect_four = pettingzoo.make("aec", "classic/connect_four-v3")
    race(
        ("PettingZoo connect_four", timed(partial(play, connect_four, Random(1)))),
        [("ice_v0", timed(partial(play, ice_v0.env(), Random(1))), 3.5)],
    )
    race(_openspiel("backgammon"), [("64 games in a vector", timed(VectorPlay()), 0.35)])
    race(_openspiel("python_tic_tac_toe"), [(*_openspiel("splashbox_ice(min_chance=0.0001)"), 1)])

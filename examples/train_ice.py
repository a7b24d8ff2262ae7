"""Trains an agent for Ice Fishing with masked PPO, on the CPU, until it beats `random` 9 in 10.

python -m pip install -e ".[training]"
python examples/train_ice.py
splashbox simulate ice --games 1000 --bots examples.train_ice:Agent,random
"""

from functools import cache
from random import Random
from time import perf_counter

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import splashbox
import splashbox.envs

MODEL = "ice_agent.zip"
GOAL = 0.93
"""A little above nine in ten, since a test of some hundred games may flatter."""
MINUTES = 9


class Agent:
    """The trained agent as a bot, for the lab or the table."""

    def __init__(self) -> None:
        self._encoding = splashbox.envs.encoding(splashbox.new_game("ice"))

    def choose(self, position: splashbox.Position, rng: Random) -> splashbox.Event:
        seen, mask = self._encoding.observe(position), self._encoding.mask(position)
        action, _ = _saved().predict(seen, action_masks=mask, deterministic=True)
        return self._encoding.decode(action)


@cache
def _saved() -> MaskablePPO:
    return MaskablePPO.load(MODEL)


def share_of_wins(model: MaskablePPO, games: int) -> float:
    """Against `random`, in a random seat. A shared win counts half."""
    env, total = gymnasium.make("splashbox/Ice-v0", opponent="random"), 0.0
    for _ in range(games):
        seen, info = env.reset()
        over = cut_short = False
        while not (over or cut_short):
            action, _ = model.predict(seen, action_masks=info["action_mask"], deterministic=True)
            seen, reward, over, cut_short, info = env.step(action)
        total += (float(reward) + 1) / 2 * over
    return total / games


def main() -> None:
    """Learn and test by turns."""
    torch.set_num_threads(1)
    envs = DummyVecEnv([lambda: gymnasium.make("splashbox/Ice-v0", shaping=1.0)] * 16)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        learning_rate=1e-3,
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        gamma=0.9,
        seed=1,
    )
    start, share = perf_counter(), 0.0
    while share < GOAL and perf_counter() - start < 60 * MINUTES:
        model.learn(60_000, reset_num_timesteps=False)
        share = share_of_wins(model, 50)
        if share >= GOAL:
            share = share_of_wins(model, 300)
        print(f"{perf_counter() - start:.0f} s, {model.num_timesteps:,} steps: {share:.0%}")
    model.save(MODEL)


if __name__ == "__main__":
    main()

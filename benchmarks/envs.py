"""Masked random steps of the ice environment, observations included, beside `connect_four`.

Run: python -m benchmarks.envs
"""

from functools import partial
from random import Random
from typing import Any

import pettingzoo

from benchmarks.racing import race, timed
from splashbox.envs import ice_v0


def play(env: Any, rng: Random) -> int:
    """Play one episode, and count its steps."""
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            break
        env.step(rng.choice(observation["action_mask"].nonzero()[0]))
        steps += 1
    return steps


if __name__ == "__main__":
    connect_four = pettingzoo.make("aec", "classic/connect_four-v3")
    race(
        ("PettingZoo connect_four", timed(partial(play, connect_four, Random(1)))),
        [("ice_v0", timed(partial(play, ice_v0.env(), Random(1))), 3)],
    )

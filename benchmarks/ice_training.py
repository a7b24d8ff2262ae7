"""Learns the ice champion's forecast by playing, and rewrites ice/bots/forecast.json.

Run: OPENBLAS_NUM_THREADS=1 python -m benchmarks.ice_training
"""

import json
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

import numpy as np

from benchmarks.ice_learner import Learner
from benchmarks.ice_practice import ROLL_SIZE, Games, lessons, play
from benchmarks.matches import run_command
from splashbox.ice.bots import forecast
from splashbox.ice.bots.forecast import Network, Numbers
from splashbox.ice.game import IceFishing

ICE = IceFishing()
WEIGHTS = Path(forecast.__file__).with_suffix(".json")


class Table(NamedTuple):
    """One kind of game in a generation."""

    games: int
    turns: int
    preset: str = "classic"
    players: int = 2
    together: bool = False


TABLES = (
    Table(760, 26),
    Table(25, 36, players=3),
    Table(25, 40, players=4),
    Table(25, 20, "beginner"),
    Table(15, 24, "beginner", 3),
    Table(25, 26, "short-rod"),
    Table(25, 14, "little"),
    Table(15, 16, "little", 4),
    Table(50, 24, together=True),
    Table(20, 30, players=3, together=True),
    Table(15, 32, players=4, together=True),
)
PASSES = 4
FIRST_RATE, LAST_RATE = 2e-3, 1e-4


def generation(network: Network | None, rng: Random) -> list[Games]:
    """The games of every table."""
    played = []
    for games, turns, preset, players, together in TABLES:
        rules = ICE.rules(preset, {"together": together, "rounds": 0, "finish_round": False})
        played.append(play(ICE.start(rules, players), games, turns, network, rng))
    return played


def learn(learner: Learner, history: list[Games], rate: float) -> float:
    """Make the targets anew from all games so far, and fit them. Gives the last error."""
    taught = [lessons(games, learner) for games in history]
    inputs, rolls, targets = map(np.concatenate, zip(*taught, strict=True))
    return [learner.fit(inputs, rolls, targets, rate) for _ in range(PASSES)][-1]


def save(network: Network, out: Path) -> None:
    """Write the weights as `forecast.learned` reads them."""

    def rounded(numbers: Numbers) -> object:
        return numbers.astype(float).round(4).tolist()

    weights = [rounded(network.most), [[rounded(w), rounded(b)] for w, b in network.layers]]
    out.write_bytes(json.dumps(weights, separators=(",", ":")).encode() + b"\n")


def main(generations: int = 14, out: Path = WEIGHTS) -> None:
    """Play a generation of games, learn from all so far, and repeat."""
    rng = Random(1)
    history = generation(None, rng)
    seen = np.concatenate([games.seen.reshape(-1, games.seen.shape[-1]) for games in history])
    learner = Learner(seen, ROLL_SIZE, np.random.default_rng(1))
    for number, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, generations), start=1):
        error = learn(learner, history, float(rate))
        network = learner.network()
        save(network, out)
        print(f"generation {number}: error {error:.4f}, {process_time():.0f} s", flush=True)
        if number < generations:
            history += generation(network, rng)


if __name__ == "__main__":
    run_command(main)

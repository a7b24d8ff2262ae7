"""Learns the ice champion's forecast by self-play, and fits the odds that go with it.

    python -m benchmarks.ice_training forecast    # rewrites ice/bots/forecast.json
    python -m benchmarks.ice_training odds        # prints ODDS for ice/bots/race.py

It needs the `training` extra.
"""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, pairwise
from pathlib import Path
from random import Random
from typing import Annotated

import numpy as np
import typer
from scipy.optimize import minimize
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits

from splashbox.core.events import END
from splashbox.core.position import win_shares
from splashbox.ice.bots import BOTS, forecast
from splashbox.ice.bots.chances import outlook
from splashbox.ice.bots.clever import rules_of_thumb
from splashbox.ice.bots.forecast import Network, Numbers, features, learned
from splashbox.ice.bots.race import Odds, Race
from splashbox.ice.bots.turns import plan_turn
from splashbox.ice.game import IceFishing
from splashbox.ice.nature import nature
from splashbox.ice.position import IcePosition

ICE = IceFishing()
TABLES: Sequence[tuple[str, int, dict[str, object]]] = [
    *[("classic", 2, {})] * 15,
    ("classic", 3, {}),
    ("classic", 4, {}),
    ("beginner", 2, {}),
    ("beginner", 3, {}),
    ("classic", 2, {"reach": "figure"}),
]
"""The presets, numbers of players and house rules that take turns."""

LAYERS = (48, 16)
FADING = 0.85
"""What a hole is worth for each round that it lies ahead."""
TRUST = 0.5
"""The lambda of TD(lambda): how much a target rests on what happened, not on the next forecast."""
AMONG_EQUALS = 0.25
"""The share of games in which all play by the forecast. In the others, one seat meets `clever`."""
WHIMS = 0.25
"""How often a player strays to one of its next best plans. Those turns are not learned from."""
MEMORY = 6
"""How many generations of games are learned from."""
LONGEST = 60
"""Turns."""

app = typer.Typer(add_completion=False, help=__doc__)


class Game:
    """One game of self-play, as each seat saw it between the turns."""

    def __init__(self, position: IcePosition, network: Network | None, rng: Random) -> None:
        while position.awaits == "player":
            position = position.apply(BOTS[rng.choice(["easy", "clever"])]().choose(position, rng))
        expert = None if rng.random() < AMONG_EQUALS else rng.randrange(position.players)
        between: list[IcePosition] = []
        self.strayed: list[bool] = []
        while position.awaits and len(between) < LONGEST:
            between.append(position)
            position = position.apply(nature(position, rng))
            if network and expert in (None, position.turn):
                best, *others = plan_turn(position, Race.at(position, network, expert).judge, 3)
                plan = rng.choice([best, *others[:8]]) if rng.random() < WHIMS else best
            else:
                plan = best = plan_turn(position, rules_of_thumb, 2)[0]
            self.strayed.append(plan.value < best.value - 0.15)
            for event in (*plan.events, END):
                if position.awaits == "player":
                    position = position.apply(event)
                if position.awaits == "catch":
                    position = position.apply(nature(position, rng))
        self.seen = np.array([features(waiting, expert) for waiting in between], np.float32)
        self.fished = np.zeros(self.seen.shape[:2], np.float32)
        for turn, (before, after) in enumerate(pairwise(between)):
            self.fished[turn, before.turn] = (after.emptied ^ before.emptied).bit_count()

    def lessons(self, network: Network | None) -> Iterator[tuple[Numbers, Numbers]]:
        """The features before each whole turn, with the holes that were to come."""
        turns, players, _ = self.seen.shape
        expected = np.zeros((turns, players), np.float32)
        if network:
            expected = network.predict(np.concatenate(self.seen)).reshape(turns, players)
        later = expected[-1]
        for turn in reversed(range(turns - 1)):
            ahead = TRUST * later + (1 - TRUST) * expected[turn + 1]
            later = self.fished[turn] + FADING ** (1 / players) * ahead
            if self.strayed[turn]:
                later = expected[turn]
            else:
                yield self.seen[turn], later


def first_positions(count: int) -> Iterator[IcePosition]:
    """So many games to play, at each of the tables in turn."""
    for preset, players, changes in islice(cycle(TABLES), count):
        yield ICE.start(ICE.rules(preset, changes), players)


@app.command("forecast")
def learn_forecast(
    generations: int = 12, games: Annotated[int, typer.Option(help="A generation.")] = 1500
) -> None:
    """Play a generation of games, learn from the latest few, and repeat."""
    rng, network = Random(1), None
    recent: deque[Game] = deque(maxlen=MEMORY * games)
    learner = MLPRegressor(hidden_layer_sizes=LAYERS, random_state=1)
    for generation in range(1, generations + 1):
        recent += [Game(position, network, rng) for position in first_positions(games)]
        seen = np.concatenate([row for game in recent for row in game.seen])
        scale = network or Network(np.maximum(np.quantile(seen, 0.999, axis=0) * 1.5, 1), [])
        learner.batch_size = 256 * generation  # Larger batches steady the weights toward the end.
        for _ in range(2):
            lessons = [lesson for game in recent for lesson in game.lessons(network)]
            rows, targets = map(np.concatenate, zip(*lessons, strict=True))
            scaled = scale.scaled(rows).astype(np.float32)
            for _ in range(3):
                learner.partial_fit(scaled, targets)
            layers = zip(learner.coefs_, learner.intercepts_, strict=True)
            network = Network(scale.most, [(w.T.copy(), b.copy()) for w, b in layers])
        assert network
        _save(network)
        print(f"generation {generation}: {len(rows):,} rows, loss {learner.loss_:.4f}", flush=True)


def _save(network: Network) -> None:
    def rounded(numbers: Numbers) -> object:
        return numbers.astype(float).round(4).tolist()

    weights = [rounded(network.most), [[rounded(w), rounded(b)] for w, b in network.layers]]
    text = json.dumps(weights, separators=(",", ":")) + "\n"
    Path(forecast.__file__).with_suffix(".json").write_bytes(text.encode())


@app.command("odds")
def fit_odds(games: int = 3000) -> None:
    """Find the odds under which the winners of `easy` and `clever` games are the likeliest."""
    rng, samples = Random(2), []
    for position in first_positions(games):
        bot, seen = BOTS[rng.choice(["easy", "clever"])](), []
        while position.awaits:
            if position.turns and rng.random() < 0.05:
                seen.append(outlook(position, learned()))
            playing = position.awaits == "player"
            position = position.apply(
                bot.choose(position, rng) if playing else nature(position, rng)
            )
        samples += [(race, holes, win_shares(position)) for race, holes in seen]

    def surprise(logs: Numbers) -> float:
        odds = Odds(*np.exp(logs))
        return -sum(
            float(np.dot(won, np.log(np.add(race.chances(holes, odds), 1e-9))))
            for race, holes, won in samples
        ) / len(samples)

    best = minimize(surprise, np.zeros(len(Odds._fields)), method="L-BFGS-B", tol=1e-6)
    print(f"ODDS = {Odds(*np.exp(best.x).round(2).tolist())}")


if __name__ == "__main__":
    with threadpool_limits(1):
        app()

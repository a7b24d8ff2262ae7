"""The games from which the ice's forecast is learned, and the targets that they give.

Every catch is empty, so no tub fills and only the holes count.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.ice_learner import Learner
from splashbox.core.events import END
from splashbox.ice.bots import BOTS
from splashbox.ice.bots.clever import plan_by_thumb
from splashbox.ice.bots.forecast import DISCOUNT, SPANS, Network, Numbers, features
from splashbox.ice.bots.race import Race, pace
from splashbox.ice.bots.turns import plan_turn
from splashbox.ice.material.dice import BLUE_PICTURES, WHITE_PICTURES
from splashbox.ice.material.events import Roll
from splashbox.ice.material.setup import Setup
from splashbox.ice.rules.position import IcePosition

WIDTH = 3
WITHOUT_EXPERT = 0.12
"""The share of games in which all play by rules of thumb. In the others, one seat is the expert."""
STRAYING = 0.2
"""How often the expert tries a worse plan. It learns from where that leads, not from the turn."""
LAMBDA = 0.6
"""As in TD(lambda): how much a target rests on what happened, and not on the next forecast."""
PIPS_TOLD_APART = 5
ROLL_SIZE = len(WHITE_PICTURES) * PIPS_TOLD_APART + len(BLUE_PICTURES)


class Games(NamedTuple):
    """Games of one setup. Each array is by turn and game; `seen` has one turn more."""

    seen: Numbers
    """The features before each roll."""
    rolls: Numbers
    fished: Numbers
    """The holes fished in each turn, beyond the usual pace."""
    usable: Numbers
    """0 for a turn in which the expert strayed, or after a game has ended."""


def play(first: IcePosition, count: int, turns: int, network: Network | None, rng: Random) -> Games:
    """Play some games of so many turns."""
    games = [_play_one(first, turns, network, rng) for _ in range(count)]
    return Games(
        *[np.stack(arrays, axis=1, dtype=np.float32) for arrays in zip(*games, strict=True)]
    )


def _play_one(position: IcePosition, turns: int, network: Network | None, rng: Random) -> Games:
    while position.awaits == "player":
        position = position.apply(
            BOTS[rng.choice(["easy", "clever", "clever"])]().choose(position, rng)
        )
    setup = position.setup
    expert = None if rng.random() < WITHOUT_EXPERT else rng.randrange(position.players)
    between, rolls = [position], rng.choices(setup.rolls, k=turns)
    fished, usable = np.zeros((2, turns), np.float32)
    for turn, roll in enumerate(rolls):
        rolled = position.apply(roll)
        if network and expert == rolled.turn:
            judge = Race.at(rolled, network, expert)._replace(worth=[1.0] * 20).judge
            plans = plan_turn(rolled, judge, WIDTH)
            strays = rng.random() < STRAYING
            best, plan = (
                plans[0],
                rng.choice(plans[: rng.choice([4, 12, 60])] if strays else plans[:1]),
            )
        else:
            best = plan = plan_by_thumb(rolled)
        if not plan.after.awaits:
            break
        fished[turn] = (plan.after.emptied ^ position.emptied).bit_count() - pace(setup)
        usable[turn] = plan.value > best.value - 0.03
        position = plan.after.apply(END)
        between.append(position)
    between += [position] * (turns + 1 - len(between))
    vectors = np.array([_roll_vectors(setup)[roll] for roll in rolls])
    return Games(features(between, expert), vectors, fished, usable)


def lessons(games: Games, learner: Learner) -> tuple[Numbers, Numbers, Numbers]:
    """The inputs, the rolls and the targets of the usable turns, one row a seat."""
    turns, count, players = len(games.fished), *games.seen.shape[1:3]
    inputs = learner.inputs(games.seen)
    rolls = np.repeat(np.concatenate([games.rolls, games.rolls[:1]])[:, :, None], players, axis=2)
    predicted = learner.predict(inputs.reshape(-1, inputs.shape[-1]), rolls.reshape(-1, ROLL_SIZE))
    forecast, luck = (numbers.reshape(-1, count, players, SPANS) for numbers in predicted)
    targets, later = np.empty_like(forecast[:-1]), forecast[-1]
    for turn in reversed(range(turns)):
        seat, target = turn % players, targets[turn]
        target[:] = LAMBDA * later + (1 - LAMBDA) * forecast[turn + 1]
        after_this_turn = DISCOUNT * target[:, seat, [0, 0, 2]] * [0, 1, 1]
        target[:, seat] = games.fished[turn, :, None] + after_this_turn
        later = np.where(games.usable[turn, :, None, None], target - luck[turn], forecast[turn])
    usable = games.usable > 0
    rows = int(usable.sum()) * players
    return (
        inputs[:-1][usable].reshape(rows, -1),
        rolls[:-1][usable].reshape(rows, -1),
        targets[usable].reshape(rows, -1),
    )


@cache
def _roll_vectors(setup: Setup) -> dict[Roll, Numbers]:
    """Each roll's action with its pips, and its weather, as ones, less the mean of all rolls."""
    vectors = np.zeros((len(setup.rolls), ROLL_SIZE), np.float32)
    for vector, (action, pips, weather) in zip(vectors, setup.worths, strict=True):
        vector[WHITE_PICTURES.index(action) * PIPS_TOLD_APART + min(pips, PIPS_TOLD_APART) - 1] = 1
        vector[-1 - BLUE_PICTURES.index(weather)] = 1
    return dict(zip(setup.rolls, vectors - vectors.mean(0), strict=True))

"""Random play through the public rules, beside OpenSpiel's backgammon, on one core.

Run: python -m benchmarks.rules
"""

import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import pyspiel

import splashbox
from benchmarks.racing import Runner, race, timed


def play_openspiel(game: Any, rng: Random) -> int:
    """Play one game, and count its events."""
    state, events = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            actions, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(actions, chances)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        events += 1
    return events


def ice(rng: Random) -> int:
    """Play one game, and count its events."""
    position, events = _ICE, 0
    while awaits := position.awaits:
        if awaits == "player":
            position = position.apply(rng.choice(position.legal()))
        else:
            position = position.apply(splashbox.nature(position, rng))
        events += 1
    return events


def quick_pond(rng: Random) -> int:
    """Play one game, and count its events."""
    position, events = _POND, 0
    while awaits := position.awaits:
        if awaits == "player":
            event: Any = rng.choice(position.legal())
            position = position.apply(event.at_random(rng) if event.do == "put" else event)
        else:
            position = position.apply(splashbox.nature(position, rng, "quick"))
        events += 1
    return events


def simulate() -> float:
    """The events a second that `splashbox simulate` reports."""
    arguments = "simulate ice --games 600 --bots random,random --jobs 1 --json".split()  # noqa: SIM905
    command = [sys.executable, "-m", "splashbox", *arguments]
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return float(result["events"] / result["seconds"])


def _runner(game: Callable[[Random], int]) -> Runner:
    return timed(partial(game, Random(1)))


_ICE, _POND = splashbox.new_game("ice"), splashbox.new_game("pond")

if __name__ == "__main__":
    race(
        ("OpenSpiel backgammon", _runner(partial(play_openspiel, pyspiel.load_game("backgammon")))),
        [
            ("ice", _runner(ice), 3),
            ("ice through simulate", simulate, 2),
            ("pond, quick physics", _runner(quick_pond), 1),
        ],
    )

"""The goals of puzzles on the ice, and how far a position is from meeting one."""

from collections.abc import Callable
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from splashbox.core.events import Json
from splashbox.core.refusals import Unreadable
from splashbox.core.values import read_count, read_list, read_object, read_word
from splashbox.ice.material.board import Board, Holes, each
from splashbox.ice.material.events import Verb
from splashbox.ice.material.setup import Setup
from splashbox.ice.rules.state import State


class Goal(NamedTuple):
    """A goal as the search sees it."""

    distance: Callable[[State], int]
    """The fewest pips that could meet it if nothing were in the way. It is met at 0."""
    verbs: frozenset[Verb]
    """The actions that can bring it nearer."""


def read_goal(goal: object, start: State) -> Json:
    """Check a header's goal against the sea of its scene."""
    written, board = read_object(goal, "a goal"), start.setup.board
    if len(written) != 1:
        raise Unreadable('a goal on the ice has one key: "stand", "fish" or "floes"')
    ((key, value),) = written.items()
    match read_word(key, "goal", ("stand", "fish", "floes")):
        case "stand":
            holes = read_list(value, key, 1, start.players)
            return {key: [read_word(hole, "hole", board.holes) for hole in holes]}
        case "fish":
            return {key: read_count(value, key, 1, start.small_left)}
        case _:
            floes, letters = read_list(value, key, 1, len(board.floes)), "".join(board.floes)
            return {key: [read_word(floe, "floe", letters.lower()).upper() for floe in floes]}


def goal_of(goal: Json, start: State) -> Goal:
    """The goal that a header names."""
    board = start.setup.board
    if "stand" in goal:
        return _stand({board.holes[name] for name in goal["stand"]}, board)
    if "floes" in goal:
        return _floes({board.floes[letter] for letter in goal["floes"]}, board)
    return _fish(fish_caught(start) + goal["fish"])


def parts_met(goal: Json, start: State, state: State) -> list[bool]:
    """For each hole, floe or fish of a goal, whether it is met."""
    board = start.setup.board
    if "stand" in goal:
        return [bool(board.holes[name] & state.taken) for name in goal["stand"]]
    if "floes" in goal:
        return [bool(board.floes[letter] & state.broken) for letter in goal["floes"]]
    return [fish < fish_caught(state) - fish_caught(start) for fish in range(goal["fish"])]


def fish_caught(state: State) -> int:
    """The fish in all tubs."""
    return sum(state.small) + sum(state.big)


def _stand(spots: set[Holes], board: Board) -> Goal:
    def distance(state: State) -> int:
        return sum(_steps_between(state.taken, spot, board) for spot in spots)

    return Goal(distance, frozenset({"step", "refreeze"}))


def _floes(floes: set[Holes], board: Board) -> Goal:
    def distance(state: State) -> int:
        whole = [floe for floe in floes if not floe & state.broken]
        walks = [_steps_between(state.taken, board.around(floe), board) for floe in whole]
        return len(whole) + max(walks, default=0)

    return Goal(distance, frozenset({"step", "hack", "refreeze"}))


def _fish(wanted: int) -> Goal:
    def distance(state: State) -> int:
        lacking = wanted - fish_caught(state)
        if lacking <= 0:
            return 0
        unfished = state.hacked & ~state.emptied
        return lacking + min(
            steps + max(lacking - (unfished & reach).bit_count(), 0)
            for steps, reach in enumerate(_reach_by_steps(state.taken, state.setup))
        )

    return Goal(distance, frozenset({"step", "hack", "fish", "refreeze", "reopen"}))


@lru_cache(maxsize=4096)
def _steps_between(near: Holes, far: Holes, board: Board) -> int:
    return 0 if near & far else 1 + _steps_between(board.around(near), far, board)


@lru_cache(maxsize=4096)
def _reach_by_steps(holes: Holes, setup: Setup) -> tuple[Holes, ...]:
    """What a rod reaches from these holes, then after one step, and so on until it reaches all."""
    reach = reduce(or_, (setup.reach[hole] for hole in each(holes)))
    if reach == setup.board.all:
        return (reach,)
    return (reach, *_reach_by_steps(setup.board.around(holes), setup))

"""Tries at a puzzle at the pond, by the public rules and the real physics.

The site's Python runs this file too, so it imports nothing but Splashbox.
"""

from math import cos, sin, tau
from random import Random

import splashbox
from splashbox.games import GAMES
from splashbox.puzzles import read_puzzle

POND = GAMES["pond"]
SLIP = 6


def solves(puzzle, choose):
    """Whether the goal is met if `choose` gives each move."""
    position, settle = puzzle.start, POND.nature()
    for roll in puzzle.rolls:
        position = position.apply(roll)
        position = position.apply(choose(position))
        rest = settle(position, None)
        position = position.apply(rest)
        if rest.fell or any(piece.field is None for piece in position.view.pieces):
            return False
    return "dry" in puzzle.goal or position.view.lean.load <= puzzle.goal["lean"]


def luck(puzzle, rng, tries):
    """The share of tries that succeed with random points and lifts."""

    def anything(position):
        move = rng.choice(position.legal())
        return move.at_random(rng) if move.do == "put" else move

    return sum(solves(puzzle, anything) for _ in range(tries)) / tries


def moves_of(puzzle):
    return [event for event in puzzle.solution if event.do in ("put", "lift")]


def slipped(move, rng):
    """A put that is 6 mm off in any direction. A lift stays as it is."""
    if move.do != "put":
        return move
    way = rng.uniform(0, tau)
    return {"do": "put", "x": move.x + SLIP * cos(way), "y": move.y + SLIP * sin(way)}


def unfair(texts, tries=10):
    """The ids of those records' puzzles at which a slipping finger ever fails."""
    rng = Random(1)

    def forgives(puzzle):
        moves = iter(moves_of(puzzle))
        return solves(puzzle, lambda _: slipped(next(moves), rng))

    puzzles = [read_puzzle(splashbox.parse_record(text)) for text in texts]
    return [puzzle.id for puzzle in puzzles if not all(forgives(puzzle) for _ in range(tries))]

"""Puzzles as records: reading and writing them, each game's trail, and fresh ones."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import count, islice
from random import Random
from typing import Any

from splashbox.core.game import Game
from splashbox.core.parts.puzzles import STAGES, Puzzle
from splashbox.core.position import ROLL
from splashbox.core.refusals import Unreadable, missing
from splashbox.core.values import read_count, read_object, read_text
from splashbox.files.records import Record, parse_record, record_text
from splashbox.games import GAMES

_REMEMBERED = 200
"""This many fresh puzzles in a row all differ. A first stage has only a few hundred in all."""


def read_puzzle(record: Record) -> Puzzle[Any]:
    """The puzzle in a record's header. Raises `Unreadable`."""
    written = read_object(record.puzzle, "the header's puzzle")
    for key in ("id", "from", "goal"):
        if key not in written:
            raise missing("a puzzle", key, written)
    length = read_count(written["from"], "from", 0, len(record.events) - 1)
    start = next(islice(record.positions(), length, None))
    if start.awaits != ROLL:
        raise Unreadable("a puzzle's scene must end where a roll is awaited")
    return Puzzle(
        scene=tuple(record.events[:length]),
        start=start,
        goal=record.game.puzzles.read_goal(written["goal"], start),
        solution=tuple(record.events[length:]),
        stage=read_count(written["stage"], "stage", 1, STAGES) if "stage" in written else None,
        id=read_text(written["id"], "a puzzle's id"),
    )


def puzzle_text(puzzle: Puzzle[Any]) -> str:
    """A puzzle as the text of a record."""
    start = puzzle.start
    stage = {"stage": puzzle.stage} if puzzle.stage else {}
    return record_text(
        GAMES[start.game],
        start.rules,
        [""] * start.players,
        puzzle.scene + puzzle.solution,
        puzzle={"id": puzzle.id, **stage, "from": len(puzzle.scene), "goal": puzzle.goal},
    )


@cache
def trail(game: Game[Any]) -> tuple[Puzzle[Any], ...]:
    """A game's trail, in order. Its file holds the records with a blank line between them."""
    text = files(f"splashbox.{game.name}.puzzles").joinpath("trail.jsonl").read_text("utf-8")
    return tuple(read_puzzle(parse_record(record)) for record in text.split("\n\n"))


def fresh_puzzles(game: Game[Any], stage: int, seed: int) -> Iterator[Puzzle[Any]]:
    """Puzzles of a stage without end, none of which is on the trail. A seed repeats them."""
    puzzles = game.puzzles
    rng = Random(f"{stage} {seed}")
    on_trail = set(map(puzzles.likeness, trail(game)))
    latest: deque[object] = deque(maxlen=_REMEMBERED)
    numbers = count(1)
    while True:
        puzzle = puzzles.make(stage, rng)
        likeness = puzzles.likeness(puzzle)
        if likeness not in on_trail and likeness not in latest:
            latest.append(likeness)
            yield replace(puzzle, id=f"{game.name}-stage{stage}-seed{seed}-{next(numbers)}")

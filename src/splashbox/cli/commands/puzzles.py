"""`splashbox puzzles`."""

import secrets
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer

from splashbox.cli.lab import GameName
from splashbox.core.parts.puzzles import STAGES, Puzzle
from splashbox.core.refusals import printable
from splashbox.files.text import writing
from splashbox.games import game_named
from splashbox.lab.reports.writing import write_record
from splashbox.puzzles import fresh_puzzles, puzzle_text, trail

MOST_PUZZLES = 10_000


def puzzles(
    game: GameName,
    out: Annotated[Path, typer.Option(help="The folder to write them into.")],
    stage: Annotated[
        int | None, typer.Option(min=1, max=STAGES, help="Make fresh puzzles of this stage.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(min=1, max=MOST_PUZZLES, help="How many fresh puzzles.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats the same fresh puzzles.")] = None,
) -> None:
    """Write a game's trail of puzzles, or fresh puzzles, as one record each."""
    chosen = game_named(game)
    made: Iterable[Puzzle[Any]]
    if stage and count:
        seed = secrets.randbelow(10**6) if seed is None else seed
        made = islice(fresh_puzzles(chosen, stage, seed), count)
        name = f"{chosen.name}-stage{stage}-seed{seed}"
    elif stage or count or seed is not None:
        raise typer.BadParameter("fresh puzzles need both --stage and --count")
    else:
        made, count, name = trail(chosen), len(trail(chosen)), chosen.name
    with writing(out):
        out.mkdir(parents=True, exist_ok=True)
    for number, puzzle in enumerate(made, start=1):
        write_record(out / f"{name}-{number:0{len(str(count))}}.jsonl", puzzle_text(puzzle))
    print(f"Wrote {count} {'puzzle' if count == 1 else 'puzzles'} into {printable(str(out))}.")

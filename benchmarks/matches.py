"""What the ladder and the calibration share: a match from the words on a command line."""

import sys
from collections.abc import Callable
from typing import Annotated

import typer

from splashbox.core.game import Physics
from splashbox.core.refusals import Refusal
from splashbox.games import game_named
from splashbox.lab.playing.match import Entrant, Match
from splashbox.own_bots import find_bot, split_bots

GameName = Annotated[str, typer.Argument(help="ice or pond.")]
BOTS_HELP = "Two to four levels, or module:Class, with commas."


def match_of(game: str, bots: str, preset: str | None, seed: int, physics: Physics) -> Match:
    """The match of some bots, named with commas between them."""
    chosen = game_named(game)
    entrants = [
        Entrant(name.rpartition(":")[2], find_bot(chosen, name)) for name in split_bots(bots)
    ]
    return Match(chosen, chosen.rules(preset), tuple(entrants), seed, physics)


def run_command(command: Callable[..., None]) -> None:
    """Run a benchmark's command line. A refusal is printed plainly."""
    try:
        typer.run(command)
    except Refusal as refusal:
        sys.exit(str(refusal))

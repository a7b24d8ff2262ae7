"""`splashbox rules`."""

from typing import Annotated

import typer

from splashbox.cli.lab import GameName
from splashbox.files.rule_files import rule_file_text
from splashbox.games import game_named


def rules(
    game: GameName,
    preset: Annotated[str | None, typer.Option(help="Start from this preset's values.")] = None,
) -> None:
    """Print a commented house-rules file to start from."""
    chosen = game_named(game)
    print(rule_file_text(chosen, chosen.rules(preset)), end="")

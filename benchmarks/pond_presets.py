"""The pond's presets against their targets, and how much skill and umbrellas count.

python -m benchmarks.pond_presets targets     exits with an error if one is missed
python -m benchmarks.pond_presets help        which umbrellas even which pair of bots
python -m benchmarks.pond_presets partners    how often each level wins together
"""

from collections.abc import Iterator
from dataclasses import replace

import typer

from benchmarks.matches import match_of
from benchmarks.preset_checks import (
    Check,
    easy_games,
    print_help_table,
    quick_checks,
    report,
    together_check,
)
from splashbox.core.game import Physics
from splashbox.core.parts.bots import LEVELS
from splashbox.lab.statistics.tally import run

app = typer.Typer(add_completion=False, help=__doc__)


def _checks(games: int, exact_games: int) -> Iterator[Check]:
    yield from quick_checks(easy_games("pond", "quick", 4, games, "quick"), least_minutes=5)
    for players in (2, 3, 4):
        yield together_check(easy_games("pond", "together", players, games, "quick"))
    for players in (2, 3, 4):
        tally = easy_games("pond", "together", players, exact_games, "exact")
        yield together_check(tally, "% won in MuJoCo")


@app.command()
def targets(games: int = 4000, exact_games: int = 200) -> None:
    """Check each target with quick physics, and those of `together` in MuJoCo too."""
    report(_checks(games, exact_games))


@app.command("help")
def umbrellas(
    pairs: str = "random,easy easy,clever",
    presets: str = "classic quick",
    games: int = 1000,
    physics: Physics = "quick",
) -> None:
    """For each pair, the weaker bot's wins by its umbrellas."""
    print_help_table("pond", presets.split(), pairs.split(), games, physics)


@app.command()
def partners(games: int = 400) -> None:
    """Two bots of each level in MuJoCo: under the preset, and under hard rules."""
    print("| rules | " + " | ".join(f"`{level}`" for level in LEVELS) + " |\n" + "| --- " * 5 + "|")
    hard = {"frogs": 4, "butterflies": 4, "bees": 4, "stiffness": 0.06, "drops_to_end": 1}
    for name, changes in (("the preset", {}), ("twelve animals, the wild disc, one drop", hard)):
        cells = []
        for level in LEVELS:
            match = match_of("pond", f"{level},{level}", "together", 14, "exact")
            match = replace(match, rules=match.rules.changed(changes))
            share, low, high = run(match, games).wins("seats")[0]
            cells.append(f"{share:.1%} ({low:.0%} to {high:.0%})")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    app()

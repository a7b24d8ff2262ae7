"""The ice's presets against their targets, and how much skill and a head start count.

python -m benchmarks.ice_presets targets     exits with an error if one is missed
python -m benchmarks.ice_presets help        which head start evens which pair of bots
python -m benchmarks.ice_presets partners    how often each level wins together
"""

from collections.abc import Iterator
from dataclasses import replace

import typer

from benchmarks.matches import match_of
from benchmarks.preset_checks import (
    Check,
    easy_games,
    percent_within,
    print_help_table,
    quick_checks,
    report,
    together_check,
)
from splashbox.ice.material.house_rules import IceRules
from splashbox.lab.statistics.tally import Tally, run

LONGEST_LITTLE_SIDE = 6
"""The holes that fit across a phone of 360 px at 48 px each, with the sea's margins."""

app = typer.Typer(add_completion=False, help=__doc__)


def _checks(games: int) -> Iterator[Check]:
    for players in (2, 3, 4):
        tally = easy_games("ice", "little", players, games, "exact", within=12)
        yield Check("little", tally, "% within 12 minutes", percent_within(tally), 95, 100)
        yield _no_fish("little", tally, 3)
    assert isinstance(tally.rules, IceRules)
    side = max(len(tally.rules.board), len(tally.rules.board[0]))
    yield Check("little", tally, "holes on the longer side", side, 0, LONGEST_LITTLE_SIDE)

    tally = easy_games("ice", "quick", 4, games, "exact")
    yield from quick_checks(tally, least_minutes=8)
    yield _no_fish("quick", tally, 5)
    for players in (2, 3, 4):
        yield together_check(easy_games("ice", "together", players, games, "exact"))


def _no_fish(preset: str, tally: Tally, most: int) -> Check:
    (measure,) = [measure for measure in tally.measures("figures") if measure.key == "no_fish"]
    share, _, _ = tally.ratios[measure].share()
    return Check(preset, tally, "% that leave somebody with no fish", 100 * share, 0, most)


@app.command()
def targets(games: int = 4000) -> None:
    """Check each target."""
    report(_checks(games))


@app.command("help")
def head_starts(
    pairs: str = "easy,clever", presets: str = "classic little", games: int = 1000
) -> None:
    """For each pair, the weaker bot's wins by its head start."""
    print_help_table("ice", presets.split(), pairs.split(), games, "exact")


@app.command()
def partners(games: int = 600, rounds: int = 7, levels: str = "easy clever champion") -> None:
    """Two bots of each level under `together`, with fewer rounds so that skill shows."""
    print("| bots | games | wins (95% interval) |\n" + "| --- " * 3 + "|")
    for level in levels.split():
        match = match_of("ice", f"{level},{level}", "together", 14, "exact")
        match = replace(match, rules=match.rules.changed({"rounds": rounds}))
        share, low, high = run(match, games).wins("seats")[0]
        print(f"| `{level}` | {games:,} | {share:.1%} ({low:.1%} to {high:.1%}) |", flush=True)


if __name__ == "__main__":
    app()

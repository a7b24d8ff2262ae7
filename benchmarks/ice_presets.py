"""The ice's presets against their targets, and which head start evens which pair of bots.

    python -m benchmarks.ice_presets targets
    python -m benchmarks.ice_presets help

It prints Markdown. `targets` exits with 1 if one is missed.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import typer

from benchmarks.ladder import heading, row
from benchmarks.matches import match_of
from splashbox.ice.game import IceFishing
from splashbox.ice.house_rules import IceRules
from splashbox.lab.runner import run
from splashbox.lab.tally import Tally

ICE = IceFishing()
TURNS_A_MINUTE = 60 / ICE.figures.turn_seconds
PLAYERS = (2, 3, 4)
LONGEST_LITTLE_SIDE = 6
"""The holes that fit across a phone of 360 px at 48 px each, with the sea's margins."""

app = typer.Typer(add_completion=False, help=__doc__)


class Check(NamedTuple):
    """A figure, and the range in which it should lie."""

    preset: str
    players: int
    label: str
    value: float
    low: float
    high: float


def checks(games: int, seed: int) -> Iterator[Check]:
    """Every target, measured in games of `easy` bots."""

    def play(preset: str, players: int) -> Tally:
        return run(match_of("ice", ",".join(["easy"] * players), preset, seed, "exact"), games)

    little = ICE.rules("little")
    assert isinstance(little, IceRules)
    side = max(len(little.board), len(little.board[0]))
    yield Check("little", 4, "holes on the longer side", side, 0, LONGEST_LITTLE_SIDE)
    for players in PLAYERS:
        tally = play("little", players)
        yield Check("little", players, "% within 12 minutes", _within(tally, 12), 95, 100)
        yield Check("little", players, "% with somebody who has no fish", _no_fish(tally), 0, 3)
    tally = play("quick", 4)
    yield Check("quick", 4, "% within 15 minutes", _within(tally, 15), 99, 100)
    yield Check("quick", 4, "median minutes", tally.turns() / TURNS_A_MINUTE, 8, 15)
    yield Check("quick", 4, "% with somebody who has no fish", _no_fish(tally), 0, 5)
    for seat, (share, _, _) in enumerate(tally.wins("seats")):
        yield Check("quick", 4, f"% won by seat {seat}", 100 * share, 22, 28)
    for players in PLAYERS:
        share, _, _ = play("together", players).wins("seats")[0]
        yield Check("together", players, "% won", 100 * share, 60, 80)


def _within(tally: Tally, minutes: int) -> float:
    turns = minutes * TURNS_A_MINUTE
    return 100 * sum(n for length, n in tally.lengths.items() if length <= turns) / tally.games


def _no_fish(tally: Tally) -> float:
    (measure,) = [measure for measure in tally.measures("figures") if measure.key == "no_fish"]
    share, _, _ = tally.ratios[measure].share()
    return 100 * share


@app.command()
def targets(games: int = 4000, seed: int = 14) -> None:
    """Check each preset's targets."""
    heading("preset", "players", "figure", f"in {games:,} games", "target")
    missed = False
    for preset, players, label, value, low, high in checks(games, seed):
        met = low <= value <= high
        target = f"{low:g} to {high:g}{'' if met else ', missed'}"
        row(f"`{preset}`", str(players), label, f"{value:.1f}", target)
        missed |= not met
    raise typer.Exit(missed)


@app.command("help")
def head_starts(
    pairs: str = "easy,clever clever,champion easy,champion",
    presets: str = "classic little",
    most: int = 7,
    games: int = 1000,
    seed: int = 14,
) -> None:
    """For each pair, the weaker bot's wins by its head start, until it wins half."""
    heading("preset", "weaker", "stronger", "wins with a head start of 0, 1, 2…", "evens them")
    for preset in presets.split():
        for pair in pairs.split():
            match = match_of("ice", pair, preset, seed, "exact")
            shares: list[float] = []
            while len(shares) <= most and max(shares, default=0) < 0.5:
                rules = match.rules.changed({"head_start": [len(shares)]})
                shares.append(run(replace(match, rules=rules), games).wins()[0][0])
            best = min(range(len(shares)), key=lambda count: abs(shares[count] - 0.5))
            wins = ", ".join(f"{share:.0%}" for share in shares)
            row(*[f"`{name}`" for name in (preset, *match.names)], wins, str(best))


if __name__ == "__main__":
    app()

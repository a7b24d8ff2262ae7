"""What the lab's commands share: their options, and the way they run and end."""

from __future__ import annotations

import re
import sys
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from splashbox.cli.output import complain
from splashbox.core.game import Physics
from splashbox.core.parts.bots import LEVELS
from splashbox.games import GAMES
from splashbox.own_bots import split_bots

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from splashbox.lab.experiment import Plan
    from splashbox.lab.reports.answers import Summary
    from splashbox.lab.reports.outputs import Outputs
    from splashbox.lab.rule_sets import RuleSet
    from splashbox.lab.statistics.comparison import Change
    from splashbox.lab.statistics.study import Study

INTERRUPTED = 130
"""The exit status that shells give a command stopped by Ctrl-C."""

_SITE = r"(?i)https?://[^\s/?#@]+([/?#]\S*)?"


def _check_turn_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds <= 3600:  # Unlike `min` and `max`, it stops NaN.
        raise typer.BadParameter("a turn lasts more than 0 and at most 3600 seconds")
    return seconds


def _check_within(minutes: float | None) -> float | None:
    if minutes is not None and not 0 < minutes <= 10**6:
        raise typer.BadParameter("give more than 0 and at most 1,000,000 minutes")
    return minutes


def _check_site(address: str | None) -> str | None:
    if address is not None and not (address.isprintable() and re.fullmatch(_SITE, address)):
        raise typer.BadParameter("write the site's whole address, like https://example.org/games/")
    return address


BOT_NAMES = f"{', '.join(LEVELS)}, or your own mymodule:MyBot(depth=2)"

GameName = Annotated[str, typer.Argument(help=f"The game: {' or '.join(GAMES)}.")]
Preset = Annotated[str | None, typer.Option(metavar="NAME", help="Play a preset.")]
Rules = Annotated[str | None, typer.Option(metavar="FILE", help="Play house rules.")]
Games = Annotated[int, typer.Option(min=1, max=10**12, metavar="N", help="How many games to play.")]
Bots = Annotated[
    str,
    typer.Option(metavar="A,B", help=f"Two to four of {BOT_NAMES}."),
]
Seed = Annotated[
    int | None,
    typer.Option(
        min=-(2**64), max=2**64, metavar="N", help="Repeats a run. Without it, one is drawn."
    ),
]
Jobs = Annotated[int, typer.Option(min=1, max=256, metavar="N", help="How many cores to use.")]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the workers of a Dask scheduler.")
]
PhysicsChoice = Annotated[
    Physics, typer.Option(case_sensitive=False, help="MuJoCo, or a fitted model for large sweeps.")
]
MaxEvents = Annotated[
    int, typer.Option(min=1, max=10**6, metavar="N", help="Call a game unfinished after so many.")
]
TurnSeconds = Annotated[
    float | None,
    typer.Option(
        metavar="S", callback=_check_turn_seconds, help="How long a turn takes at a real table."
    ),
]
Within = Annotated[
    float | None,
    typer.Option(
        metavar="MINUTES", callback=_check_within, help="Count the games that end so soon."
    ),
]
Title = Annotated[str | None, typer.Option(metavar="TEXT", help="The title of the report's page.")]
Site = Annotated[
    str | None,
    typer.Option(
        metavar="URL", callback=_check_site, help="Give the report links and QR codes to this site."
    ),
]
LuckGames = Annotated[
    int | None,
    typer.Option(min=0, max=10**12, metavar="N", help="How many more games measure luck, or 0."),
]
Records = Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write one row a game.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with plots.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")]


def bots_print_to_stderr() -> AbstractContextManager[object]:
    """What somebody's own bot prints is no part of the results."""
    return redirect_stdout(sys.stderr)


def check_flags(rule_sets: Sequence[RuleSet], plan: Plan, bots: int = 2) -> None:
    """Check the flags against each other, and pass on the rules' warnings."""
    if plan.cluster is not None and plan.jobs > 1:
        raise typer.BadParameter("a cluster brings its own workers", param_hint="--jobs")
    if plan.physics != "exact" and not (game := rule_sets[0].game).simulated_verbs:
        complain(f"warning: --physics changes nothing, since {game.title} has none")
    for rule_set in rule_sets:
        players = rule_set.players or bots
        warnings = [*rule_set.rules.warnings(players).values()]
        if any(getattr(rule_set.rules, key := rule_set.game.help.rule)[players:]):
            warnings.append(f"{key} helps a seat that {players} bots leave empty")
        for warning in warnings:
            complain(f"warning: {rule_set.name}: {warning}")


def play(
    rule_sets: Sequence[RuleSet], plan: Plan, outputs: Outputs
) -> tuple[list[Study], list[Change]]:
    """Play each rule set on the same dice."""
    from splashbox.lab import experiment

    outputs.check([rule_set.path for rule_set in rule_sets])
    check_flags(rule_sets, plan, len(split_bots(plan.bots)))
    with bots_print_to_stderr():
        return experiment.play(rule_sets, plan, outputs)


def finish(
    outputs: Outputs, summary: Summary, studies: Sequence[Study], show: Callable[[], None]
) -> None:
    """Write the report before printing, so that a closed pipe cannot lose it."""
    try:
        outputs.write_report(summary)
    finally:
        show()
    if any(study.interrupted for study in studies):
        raise typer.Exit(INTERRUPTED)

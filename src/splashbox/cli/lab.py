"""What `simulate`, `compare` and `report` share: their options, and the way they run and end."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from splashbox.cli.output import complain
from splashbox.core.bots import LEVELS
from splashbox.core.game import Physics

if TYPE_CHECKING:
    from collections.abc import Sequence

    from splashbox.lab.comparison import Change
    from splashbox.lab.experiment import Outputs, Plan
    from splashbox.lab.rule_sets import RuleSet
    from splashbox.lab.study import Study

INTERRUPTED = 130
"""The exit status that shells give a command stopped by Ctrl-C."""


def _check_turn_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds <= 3600:  # Unlike `min` and `max`, it stops NaN.
        raise typer.BadParameter("a turn lasts more than 0 and at most 3600 seconds")
    return seconds


Games = Annotated[int, typer.Option(min=1, max=10**12, metavar="N", help="How many games to play.")]
Bots = Annotated[
    str,
    typer.Option(
        metavar="A,B", help=f"Two to four of {', '.join(LEVELS)}, or your own mymodule:MyBot."
    ),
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
Records = Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's record here.")]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write one row a game.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with plots.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")]


def play(
    rule_sets: Sequence[RuleSet], plan: Plan, outputs: Outputs
) -> tuple[list[Study], list[Change]]:
    """Check the flags against each other, pass on the rules' warnings, and play."""
    from splashbox.lab import experiment

    if plan.cluster is not None and plan.jobs > 1:
        raise typer.BadParameter("a cluster brings its own workers", param_hint="--jobs")
    outputs.check([rule_set.name for rule_set in rule_sets])
    for rule_set in rule_sets:
        for warning in rule_set.rules.warnings().values():
            complain(f"warning: {rule_set.name}: {warning}")
    with redirect_stdout(sys.stderr):  # What someone's own bot prints is no part of the results.
        return experiment.play(rule_sets, plan, outputs)


def finish(
    outputs: Outputs, studies: Sequence[Study], changes: Sequence[Change] | None = None
) -> None:
    """Write the report, once the figures are safely printed, and own up to a Ctrl-C."""
    outputs.write_report(studies, changes)
    if any(study.interrupted for study in studies):
        raise typer.Exit(INTERRUPTED)

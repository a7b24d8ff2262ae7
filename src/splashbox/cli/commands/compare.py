"""`splashbox compare`."""

import json
from typing import Annotated

import typer

from splashbox.cli import lab
from splashbox.core.position import MAX_EVENTS


def compare(
    what: Annotated[
        list[str],
        typer.Argument(
            metavar="[GAME] RULES...",
            help="The game, unless a file tells it, then presets and house-rules files.",
        ),
    ],
    *,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="RULE=1,2,3", help="Compare values of a rule. Repeat it for more rules."
        ),
    ] = None,
    games: lab.Games,
    bots: lab.Bots,
    seed: lab.Seed = None,
    jobs: lab.Jobs = 1,
    cluster: lab.Cluster = None,
    physics: lab.PhysicsChoice = "exact",
    max_events: lab.MaxEvents = MAX_EVENTS,
    turn_seconds: lab.TurnSeconds = None,
    within: lab.Within = None,
    records: lab.Records = None,
    csv: lab.Csv = None,
    report: lab.Report = None,
    title: lab.Title = None,
    as_json: lab.AsJson = False,
) -> None:
    """Play several rule sets on the same dice, and say which differences exceed chance."""
    from splashbox.lab.experiment import Plan
    from splashbox.lab.reports.outputs import Outputs
    from splashbox.lab.reports.terminal import print_comparison
    from splashbox.lab.rule_sets import to_compare
    from splashbox.lab.statistics.study import change_to_json

    plan = Plan(games, bots, seed, physics, max_events, jobs, cluster)
    outputs = Outputs(turn_seconds, csv, report, title, records, within)
    studies, changes = lab.play(to_compare(what, sweep or []), plan, outputs)

    def show() -> None:
        if as_json:
            rule_sets = [study.to_json() for study in studies]
            print(
                json.dumps({"rule_sets": rule_sets, "differences": [*map(change_to_json, changes)]})
            )
        else:
            print_comparison(studies, changes)

    lab.finish(outputs, studies, show, changes)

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
            metavar="RULE=1,2,3", help="Try values of a rule, or of players. Repeat it for more."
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
    luck_games: lab.LuckGames = None,
    records: lab.Records = None,
    csv: lab.Csv = None,
    report: lab.Report = None,
    title: lab.Title = None,
    site: lab.Site = None,
    details: Annotated[
        bool, typer.Option("--details", help="Also print each rule set in full.")
    ] = False,
    as_json: lab.AsJson = False,
) -> None:
    """Play several rule sets on the same dice, and say which is best and what differs."""
    from splashbox.lab.experiment import Plan
    from splashbox.lab.reports.answers import of_comparison
    from splashbox.lab.reports.outputs import Outputs
    from splashbox.lab.reports.terminal import print_comparison
    from splashbox.lab.rule_sets import LETTERS, to_compare
    from splashbox.lab.statistics.ranking import ranking

    plan = Plan(games, bots, seed, physics, max_events, jobs, cluster, luck_games)
    outputs = Outputs(turn_seconds, csv, report, title, records, within, site)
    studies, changes = lab.play(to_compare(what, sweep or []), plan, outputs)
    for study, letter in zip(studies, LETTERS, strict=False):
        study.letter = letter
    ranked = ranking(studies)
    summary = of_comparison(studies, changes, ranked)

    def show() -> None:
        if as_json:
            best = [studies.index(study) for study in ranked.best.studies]
            found = {
                "rule_sets": [study.to_json() for study in studies],
                "differences": [change.to_json() for change in changes],
                "best": {"rule_sets": best, "is_clear": not ranked.rivals},
            }
            print(json.dumps(found))
        else:
            print_comparison(summary, details=details)

    lab.finish(outputs, summary, studies, show)

"""`splashbox simulate`."""

import json
from typing import Annotated

import typer

from splashbox.cli import lab
from splashbox.core.position import MAX_EVENTS
from splashbox.games import GAMES, game_named


def simulate(
    game: Annotated[str, typer.Argument(help=f"The game: {' or '.join(GAMES)}.")],
    *,
    games: lab.Games,
    bots: lab.Bots,
    preset: Annotated[str | None, typer.Option(metavar="NAME", help="Play a preset.")] = None,
    rules: Annotated[str | None, typer.Option(metavar="FILE", help="Play house rules.")] = None,
    seed: lab.Seed = None,
    jobs: lab.Jobs = 1,
    cluster: lab.Cluster = None,
    physics: lab.PhysicsChoice = "exact",
    max_events: lab.MaxEvents = MAX_EVENTS,
    turn_seconds: lab.TurnSeconds = None,
    records: lab.Records = None,
    csv: lab.Csv = None,
    report: lab.Report = None,
    as_json: lab.AsJson = False,
) -> None:
    """Play bots against each other, and show who wins and how long it takes."""
    from splashbox.lab.experiment import Outputs, Plan
    from splashbox.lab.rule_sets import from_file, recognised
    from splashbox.lab.terminal import print_study

    box = game_named(game)
    start = recognised(box, box.rules(preset))
    rule_set = start if rules is None else from_file(rules, box, preset)
    plan = Plan(games, bots, seed, physics, max_events, jobs, cluster)
    outputs = Outputs(turn_seconds, csv, report, records)
    (study,), _ = lab.play([rule_set], plan, outputs)
    if as_json:
        print(json.dumps(study.to_json()))
    else:
        print_study(study)
    lab.finish(outputs, [study])

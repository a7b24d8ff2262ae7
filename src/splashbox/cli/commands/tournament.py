"""`splashbox tournament`."""

import json
from typing import Annotated

import typer

from splashbox.cli import lab
from splashbox.core.position import MAX_EVENTS


def tournament(
    game: lab.GameName,
    *,
    games: Annotated[
        int, typer.Option(min=1, max=10**12, metavar="N", help="How many games each pair plays.")
    ],
    bots: Annotated[str, typer.Option(metavar="A,B,C", help=f"Two to 26 of {lab.BOT_NAMES}.")],
    preset: lab.Preset = None,
    rules: lab.Rules = None,
    seed: lab.Seed = None,
    jobs: lab.Jobs = 1,
    cluster: lab.Cluster = None,
    physics: lab.PhysicsChoice = "exact",
    max_events: lab.MaxEvents = MAX_EVENTS,
    as_json: lab.AsJson = False,
) -> None:
    """Play every pair of some bots, and rate them on the Elo scale."""
    from splashbox.lab.experiment import Plan, play_tournament
    from splashbox.lab.reports.terminal import print_tournament
    from splashbox.lab.rule_sets import chosen

    rule_set = chosen(game, preset, rules)
    plan = Plan(games, bots, seed, physics, max_events, jobs, cluster)
    lab.check_flags([rule_set], plan)
    with lab.bots_print_to_stderr():
        played = play_tournament(rule_set, plan)
    if as_json:
        print(json.dumps(played.to_json()))
    else:
        print_tournament(played)
    if played.first.interrupted:
        raise typer.Exit(lab.INTERRUPTED)

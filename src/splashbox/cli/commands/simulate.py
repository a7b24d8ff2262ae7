"""`splashbox simulate`."""

import json

from splashbox.cli import lab
from splashbox.core.position import MAX_EVENTS


def simulate(
    game: lab.GameName,
    *,
    games: lab.Games,
    bots: lab.Bots,
    preset: lab.Preset = None,
    rules: lab.Rules = None,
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
    as_json: lab.AsJson = False,
) -> None:
    """Play bots against each other, and show who wins and how long it takes."""
    from splashbox.lab.experiment import Plan
    from splashbox.lab.reports.answers import of_study
    from splashbox.lab.reports.outputs import Outputs
    from splashbox.lab.reports.terminal import print_study
    from splashbox.lab.rule_sets import chosen

    rule_set = chosen(game, preset, rules)
    plan = Plan(games, bots, seed, physics, max_events, jobs, cluster, luck_games)
    outputs = Outputs(turn_seconds, csv, report, title, records, within, site)
    (study,), _ = lab.play([rule_set], plan, outputs)

    def show() -> None:
        if as_json:
            print(json.dumps(study.to_json()))
        else:
            print_study(study)

    lab.finish(outputs, of_study(study), [study], show)

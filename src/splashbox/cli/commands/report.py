"""`splashbox report`."""

import json
from typing import Annotated

import typer

from splashbox.cli import lab
from splashbox.cli.output import complain
from splashbox.core.game import Physics
from splashbox.core.house_rules import MOST_PLAYERS
from splashbox.core.refusals import Refusal
from splashbox.games import GAMES

_SIMULATED_GAMES = 1000
_GROUPS_WITH_LUCK = 12


def report(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Records, folders of them, or files of all games."),
    ],
    *,
    against: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Set a simulation of these house rules beside them."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=10**12, metavar="N", help="How many games to simulate. The default is 1,000."
        ),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="The simulation's bots, repeated to fill the seats. The default is easy.",
        ),
    ] = None,
    seed: lab.Seed = None,
    jobs: lab.Jobs = 1,
    physics: Annotated[
        Physics | None,
        typer.Option(case_sensitive=False, help="The simulation's physics. The default is quick."),
    ] = None,
    turn_seconds: lab.TurnSeconds = None,
    within: lab.Within = None,
    luck_games: lab.LuckGames = None,
    csv: lab.Csv = None,
    report: lab.Report = None,
    title: lab.Title = None,
    site: lab.Site = None,
    as_json: lab.AsJson = False,
) -> None:
    """Show the statistics of games that were really played."""
    from splashbox.lab import playtests
    from splashbox.lab.experiment import Plan, measure_luck
    from splashbox.lab.reports.answers import most_telling_first, of_playtests
    from splashbox.lab.reports.outputs import Outputs
    from splashbox.lab.reports.terminal import print_playtests
    from splashbox.lab.rule_sets import from_file

    if against is None and (games, bots, physics) != (None, None, None):
        raise typer.BadParameter("--games, --bots and --physics are for --against; add it")
    refusals = 0

    def refused(refusal: Refusal) -> None:
        nonlocal refusals
        refusals += 1
        complain(str(refusal))

    rule_set = None if against is None else from_file(against, None)
    files = playtests.record_files(paths)
    outputs = Outputs(turn_seconds, csv, report, title, within=within, site=site)
    outputs.check([*files, against])
    bots = "easy" if bots is None else bots
    plan = Plan(
        games or _SIMULATED_GAMES, bots, seed, physics or "quick", jobs=jobs, luck_games=luck_games
    )
    simulations = []
    with outputs.spreadsheet(GAMES.values(), MOST_PLAYERS) as sheet:
        groups = playtests.read(files, outputs, sheet, refused, rule_set)
        if not groups:
            raise typer.Exit(1) if refusals else Refusal("there is no game to report on")
        if rule_set and not groups[0].interrupted:
            with lab.bots_print_to_stderr():
                simulations = playtests.simulate(rule_set, groups, plan, outputs)
            if not any(group.is_like(simulated) for group in groups for simulated in simulations):
                complain(f"warning: no game was played by the rules of {against}")
    studies = [*groups, *simulations]
    if not any(study.interrupted for study in studies):
        measure_luck([*most_telling_first(groups)[:_GROUPS_WITH_LUCK], *simulations], plan, outputs)
    summary = of_playtests(groups, simulations)

    def show() -> None:
        if as_json:
            for study in studies:
                print(json.dumps(study.to_json()))
        else:
            print_playtests(summary)

    lab.finish(outputs, summary, studies, show)
    raise typer.Exit(int(refusals > 0))

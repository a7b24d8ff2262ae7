"""`splashbox report`."""

import json
from typing import Annotated

import typer

from splashbox.cli import lab
from splashbox.cli.output import complain
from splashbox.core.refusals import Refusal


def report(
    paths: Annotated[
        list[str], typer.Argument(metavar="RECORD...", help="Records, or folders of them.")
    ],
    *,
    turn_seconds: lab.TurnSeconds = None,
    csv: lab.Csv = None,
    report: lab.Report = None,
    title: lab.Title = None,
    as_json: lab.AsJson = False,
) -> None:
    """Show the statistics of `simulate` for games that people played."""
    from splashbox.lab.playtests import read, record_files
    from splashbox.lab.reports.outputs import Outputs
    from splashbox.lab.reports.terminal import print_study

    status = 0

    def refused(refusal: Refusal) -> None:
        nonlocal status
        status = 1
        complain(str(refusal))

    files = record_files(paths)
    outputs = Outputs(turn_seconds, csv, report, title)
    outputs.check(files)
    studies = read(files, outputs, refused)

    def show() -> None:
        for study in studies:
            if as_json:
                print(json.dumps(study.to_json()))
            else:
                print_study(study)

    lab.finish(outputs, studies, show)
    raise typer.Exit(status)

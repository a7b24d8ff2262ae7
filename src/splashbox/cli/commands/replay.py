"""`splashbox replay`."""

import json
from typing import Annotated

import typer

from splashbox.cli.output import complain
from splashbox.core.position import summary
from splashbox.core.refusals import Refusal, printable
from splashbox.files.records import Record, read_record, who_is_who


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records to check.")],
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line a file.")] = False,
) -> None:
    """Check records, and show where each game stands."""
    refused = False
    for file in files:
        try:
            record = read_record(file)
        except Refusal as refusal:
            refused = True
            if as_json:
                print(json.dumps({"error": {"line": refusal.line, "reason": refusal.reason}}))
            else:
                complain(str(refusal))
        else:
            print(json.dumps(summary(record.position)) if as_json else _describe(file, record))
    raise typer.Exit(int(refused))


def _describe(file: str, record: Record) -> str:
    seats = ", ".join(
        f"{seat} {name}" for seat, name in enumerate(who_is_who(record.players, record.seats))
    )
    title = f"{file}: {record.game.title}, {len(record.events):,} events; seats: {seats}"
    return f"{printable(title)}\n{record.position}\n"

"""The lab at the terminal: a progress bar on standard error, and tables on standard output."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import rich.table
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.text import Text

from splashbox.lab.reports import tables
from splashbox.lab.reports.tables import Table
from splashbox.lab.statistics.comparison import Change
from splashbox.lab.statistics.ratings import Tournament
from splashbox.lab.statistics.study import Study


class _StandardError(Console):
    def on_broken_pipe(self) -> None:
        self.quiet = True  # Rich would exit, and the games would be lost.


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Shows how far the playing has come. Call what it gives with each batch's number of games."""
    columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn(True, True)
    with Progress(*columns, console=_StandardError(stderr=True), refresh_per_second=4) as progress:
        task = progress.add_task("", total=games)
        yield lambda played: progress.advance(task, played)


def print_study(study: Study) -> None:
    """All statistics of one rule set."""
    _say(tables.title(study), "bold")
    _say(tables.method(study))
    for note in tables.notes(study):
        _say(note)
    if study.tally.games:
        _print_tables(tables.tables(study))
        _say(str(tables.on_fairness(study.tally)))
    if study.seconds:
        _say(f"{study.tally.events:,} events in {study.seconds:.1f} s.", "dim")
    _say("")


def print_comparison(studies: Sequence[Study], changes: Sequence[Change]) -> None:
    """The rule sets side by side, and which of their differences exceed chance."""
    _say(f"{studies[0].rule_set.game.title}: {len(studies)} rule sets", "bold")
    _say(f"For each, {tables.method(studies[0])}")
    if studies[0].tally.games:
        _print_tables([tables.overview(studies)])
        _say(tables.PAIRING, "dim")
        _print_tables(tables.change_tables(studies, changes))
        for verdict in tables.verdicts(studies, changes):
            _say(verdict)


def print_tournament(tournament: Tournament) -> None:
    """The ratings, and every pair's games."""
    first = tournament.first
    physics = f", {first.physics} physics" if first.physics else ""
    stopped = " Stopped early by Ctrl-C." if first.interrupted else ""
    _say(tables.title(first), "bold")
    _say(f"Games a pair: {first.tally.games:,}. Seed {tournament.seed}{physics}.{stopped}")
    _print_tables(tables.tournament_tables(tournament))


def _say(line: str, style: str = "") -> None:
    Console().print(Text(line, style), soft_wrap=True)  # A `Text` is never read as markup.


def _print_tables(sections: Sequence[Table]) -> None:
    """One under the other, with their columns in line."""
    grid = rich.table.Table.grid(padding=(0, 2))
    grid.add_column(overflow="fold")
    for _ in sections[0].headings[1:]:
        grid.add_column(justify="right", overflow="fold")
    for (heading, *others), rows in sections:
        grid.add_row()
        grid.add_row(Text(heading, "bold"), *(Text(other, "dim") for other in others))
        for cells, stands_out in rows:
            grid.add_row(*(Text(cell, "bold cyan" if stands_out else "") for cell in cells))
    grid.add_row()
    Console().print(grid)

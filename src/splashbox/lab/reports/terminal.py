"""The lab at the terminal: a progress bar on standard error, and tables on standard output."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import rich.table
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.text import Text

from splashbox.lab.reports import tables
from splashbox.lab.reports.answers import Summary, on_luck
from splashbox.lab.reports.tables import Table
from splashbox.lab.statistics.ratings import Tournament
from splashbox.lab.statistics.study import Study


class _StandardError(Console):
    def on_broken_pipe(self) -> None:
        self.quiet = True  # Rich would exit, and the games would be lost.


@contextmanager
def progress_bar(games: int, what: str) -> Iterator[Callable[[int], None]]:
    """Shows how far the playing has come. Call what it gives with each batch's number of games."""
    columns = BarColumn(), MofNCompleteColumn(), what, TimeRemainingColumn(True, True)
    with Progress(*columns, console=_StandardError(stderr=True), refresh_per_second=4) as progress:
        task = progress.add_task("", total=games)
        yield lambda played: progress.advance(task, played)


def print_study(study: Study, differences: Table | None = None) -> None:
    """All statistics of one rule set."""
    _say(tables.name_of(study) if study.letter else tables.title(study), "bold")
    _say(tables.method(study))
    for note in tables.notes(study):
        _say(note)
    if study.tally.games:
        _print_tables(tables.tables(study))
        _say(str(tables.on_fairness(study.tally)))
    if study.luck:
        _say(str(on_luck(study)))
    if differences:
        _print_tables([differences])
    if study.seconds:
        _say(f"{study.tally.events:,} events in {study.seconds:.1f} s.", "dim")
    _say("")


def print_comparison(summary: Summary, *, details: bool) -> None:
    """A row for each rule set and the answers. The details come first, so those stay in view."""
    for study in summary.studies if details else ():
        print_study(study, summary.differences.get(study))
    _print_summary(summary)
    if not details:
        _say("Add --details for each rule set's statistics and differences.", "dim")


def print_playtests(summary: Summary) -> None:
    """Each group of games, and then what they show together."""
    for study in summary.studies:
        print_study(study)
    if summary.tables or not summary.studies:
        _print_summary(summary)


def _print_summary(summary: Summary) -> None:
    _say(summary.title, "bold")
    _say(summary.method)
    for table in summary.tables:
        _print_tables([table])
    for question, verdict, lines in summary.answers:
        _say(f"{question} {verdict}.", "bold")
        for line in lines:
            _say(f"  {line}")
        _say("")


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
    for (heading, *others), rows, _ in sections:
        grid.add_row()
        grid.add_row(Text(heading, "bold"), *(Text(other, "dim") for other in others))
        for cells, stands_out in rows:
            grid.add_row(*(Text(cell, "bold cyan" if stands_out else "") for cell in cells))
    grid.add_row()
    Console().print(grid)
    if note := sections[-1].note:
        _say(f"{note}\n", "dim")

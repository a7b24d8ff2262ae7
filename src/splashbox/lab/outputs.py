"""What the lab is asked to tell and to write, beyond its usual figures."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from splashbox.core.refusals import Unreadable
from splashbox.lab.comparison import Change
from splashbox.lab.runner import Round
from splashbox.lab.saving import RecordFolder, check_writable, spreadsheet, writing
from splashbox.lab.study import Study


class Outputs(NamedTuple):
    """The files to write, and the time for a turn by which they reckon minutes."""

    turn_seconds: float | None = None
    csv: Path | None = None
    report: Path | None = None
    title: str | None = None
    """The report's."""
    records: Path | None = None
    within: float | None = None
    """The minutes within which a game should end."""

    def check(self, inputs: Sequence[str]) -> None:
        """Refuse now what would fail after the games, or would overwrite something that is read."""
        if self.title is not None and not self.report:
            raise Unreadable("--title is the title of the page that --report writes; add --report")
        taken = {os.path.realpath(path) for path in (*inputs, self.records) if path}
        for path in filter(None, (self.csv, self.report)):
            if os.path.realpath(path) in taken or path.suffix.lower() in (".jsonl", ".toml"):
                raise Unreadable(f"writing {path} could destroy other work; choose another name")
            taken.add(os.path.realpath(path))
            check_writable(path)
        if self.report:
            import splashbox.lab.html_report  # noqa: F401 (it needs an extra)

    @contextmanager
    def saving(self, studies: Sequence[Study]) -> Iterator[Callable[[Round], None]]:
        """Gives what writes the rows and records of the round that was tallied last."""
        tally = studies[0].tally
        folder = self.records and RecordFolder(self.records, studies)
        opened = spreadsheet(self.csv, [tally.game], tally.players) if self.csv else nullcontext()
        with opened as sheet:

            def save(results: Round) -> None:
                for index, result in enumerate(results):
                    if sheet:
                        sheet.add(studies[index], tally.games - 1, result)
                    if folder and result.record:
                        folder.add(index, tally.games - 1, result.record)

            yield save

    def write_report(self, studies: Sequence[Study], changes: Sequence[Change] | None) -> None:
        """Write the HTML report, if one is wanted and there is a game to tell of."""
        if self.report and studies and studies[0].tally.games:
            from splashbox.lab.html_report import html_report

            page = html_report(studies, changes, self.title)
            with writing(self.report):
                self.report.write_bytes(page.encode())

"""The files that the lab writes: a row and a record for each game, and the report."""

import csv
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple, TextIO

from splashbox.core.game import Game
from splashbox.core.refusals import Unreadable, printable
from splashbox.files.text import writing
from splashbox.lab.playing.results import Result
from splashbox.lab.playing.runner import Round
from splashbox.lab.reports.answers import Summary
from splashbox.lab.reports.writing import check_writable, drafting, write_record
from splashbox.lab.rule_sets import LETTERS
from splashbox.lab.statistics.study import Study

# A spreadsheet takes a cell for a formula by its first sign. In some countries it also starts a
# new cell at each semicolon.
_BEFORE_A_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")
_SUFFIXES_OF_INPUTS = (".json", ".jsonl", ".py", ".toml")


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
    site: str | None = None
    """The address that the report's links lead to."""

    def check(self, inputs: Sequence[str | None]) -> None:
        """Refuse now what would fail after the games, or would overwrite something that is read."""
        for flag, value in {"--title": self.title, "--site": self.site}.items():
            if value is not None and not self.report:
                raise Unreadable(f"{flag} is for the page that --report writes; add --report")
        taken = {os.path.realpath(path) for path in (*inputs, self.records) if path}
        for path in filter(None, (self.csv, self.report)):
            if os.path.realpath(path) in taken or path.suffix.lower() in _SUFFIXES_OF_INPUTS:
                raise Unreadable(f"writing {path} could destroy other work; choose another name")
            taken.add(os.path.realpath(path))
            check_writable(path)
        if self.report:
            import splashbox.lab.reports.html_report  # noqa: F401 (it needs an extra)

    @contextmanager
    def saving(self, studies: Sequence[Study]) -> Iterator[Callable[[Round], None]]:
        """Gives what writes the rows and records of the round that was tallied last."""
        tally, seats = studies[0].tally, max(study.tally.players for study in studies)
        folder = self.records and _RecordFolder(self.records, studies)
        with self.spreadsheet([tally.game], seats) as sheet:

            def save(results: Round) -> None:
                for index, result in enumerate(results):
                    if sheet:
                        sheet.add(studies[index], tally.games - 1, result)
                    if folder and result.record:
                        folder.add(index, tally.games - 1, result.record)

            yield save

    @contextmanager
    def spreadsheet(self, games: Iterable[Game[Any]], seats: int) -> Iterator["Spreadsheet | None"]:
        """The CSV file, if one is wanted, with columns for these games and so many seats.

        It replaces an earlier file only if it has a row, and the block ends well or by Ctrl-C.
        """
        if not self.csv:
            yield None
            return
        ctrl_c = None
        with drafting(self.csv, lambda: sheet.rows > 0) as draft:
            with writing(self.csv):  # The byte-order mark tells Excel that names are in UTF-8.
                file = draft.open("w", encoding="utf-8-sig", newline="")
            sheet = Spreadsheet(self.csv, file, games, seats)
            try:
                yield sheet
            except KeyboardInterrupt as pressed:
                ctrl_c = pressed
            finally:
                with writing(self.csv):
                    file.close()
        if ctrl_c:
            raise ctrl_c

    def write_report(self, summary: Summary) -> None:
        """Write the HTML report, if one is wanted and Ctrl-C did not come before the first game."""
        if self.report and all(study.tally.games for study in summary.studies):
            from splashbox.lab.reports.html_report import html_report

            page = html_report(summary, self.title, self.site)
            with writing(self.report), drafting(self.report) as draft:
                draft.write_bytes(page.encode())


class Spreadsheet:
    """One row a game."""

    def __init__(self, path: Path, file: TextIO, games: Iterable[Game[Any]], seats: int) -> None:
        columns = ["game", "rules", "physics", "seed", "source", "finished", "ending", "turns"]
        columns += ["minutes", "events", "comeback"]
        columns += [f"{key}_{seat}" for seat in range(seats) for key in ("player", "score", "win")]
        columns += {key: None for game in games for key in game.statistics.counts}
        columns += ["kind", "timed"]
        self.rows = 0
        self._path = path
        self._writer = csv.DictWriter(file, columns, quoting=csv.QUOTE_NONNUMERIC)
        self._writer.writeheader()

    def add(self, study: Study, source: int | str, result: Result) -> None:
        """Write a game, which is known by its number or by its record's file."""
        seconds = sum(result.seconds) or result.turns * study.assumed_turn_seconds
        row: dict[str, object] = {
            "game": study.rule_set.game.name,
            "rules": study.rule_set.name,
            "physics": study.physics,
            "seed": study.match.seed if study.match else None,
            "source": source,
            "ending": result.ending,
            "turns": result.turns,
            "minutes": round(seconds / 60, 2),
            "events": result.events,
            "comeback": int(result.is_comeback),
            **result.counts,
            "kind": study.kind,
            "timed": int(any(result.seconds)),
        }
        for seat, name in enumerate(result.names):
            row[f"player_{seat}"] = name
            row[f"score_{seat}"] = result.scores[seat]
            row[f"win_{seat}"] = result.win(seat) if result.ending else None
        with writing(self._path):
            self._writer.writerow({key: _inert(value) for key, value in row.items()})
        self.rows += 1


def _inert(value: object) -> object:
    return _BEFORE_A_FORMULA.sub("'", printable(value)) if isinstance(value, str) else value


class _RecordFolder:
    """A record for each game. In a comparison, each rule set has a folder named by its letter."""

    def __init__(self, path: Path, studies: Sequence[Study]) -> None:
        several = len(studies) > 1
        self._folders = [path / letter for letter in LETTERS[: len(studies)]] if several else [path]
        for folder in self._folders:
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
                TemporaryFile(dir=folder).close()
        match = studies[0].match
        assert match
        self._stem = f"{match.game.name}-{match.seed}"

    def add(self, rule_set: int, number: int, record: str) -> None:
        """Write one game of a rule set."""
        write_record(self._folders[rule_set] / f"{self._stem}-{number:06}.jsonl", record)

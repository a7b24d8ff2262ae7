"""The files that the lab writes while it plays: a row and a record for each game."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TextIO

from splashbox.core.game import Game
from splashbox.core.refusals import Refusal, printable
from splashbox.lab.results import Result
from splashbox.lab.rule_sets import LETTERS
from splashbox.lab.study import Study

# A spreadsheet takes a cell for a formula by its first sign. In some countries it also starts a
# new cell at each semicolon.
_BEFORE_A_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a full disk or a missing folder into a refusal that names the path."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror or error}") from error


def check_writable(path: Path) -> None:
    """Find out now, and without touching what is there, whether a file can be written later."""
    with writing(path), path.open("ab") if path.exists() else TemporaryFile(dir=path.parent):
        pass


@contextmanager
def spreadsheet(path: Path, games: Iterable[Game[Any]], seats: int) -> Iterator["Spreadsheet"]:
    """A new CSV file, with columns for these games and so many seats."""
    # The byte-order mark is what tells Excel that names are in UTF-8.
    with writing(path):
        file = path.open("w", encoding="utf-8-sig", newline="")
    try:
        yield Spreadsheet(path, file, games, seats)
    finally:
        with writing(path):
            file.close()


class Spreadsheet:
    """One row a game."""

    def __init__(self, path: Path, file: TextIO, games: Iterable[Game[Any]], seats: int) -> None:
        columns = ["game", "rules", "physics", "seed", "source", "finished", "ending", "turns"]
        columns += ["minutes", "events", "comeback"]
        columns += [f"{key}_{seat}" for seat in range(seats) for key in ("player", "score", "win")]
        columns += {key: None for game in games for key in game.statistics.counts}
        self._path = path
        self._writer = csv.DictWriter(file, columns, quoting=csv.QUOTE_NONNUMERIC)
        self._writer.writeheader()

    def add(self, study: Study, source: int | str, result: Result) -> None:
        """Write a game, which is known by its number or by its record's file."""
        row: dict[str, object] = {
            "game": study.rule_set.game.name,
            "rules": study.rule_set.name,
            "physics": study.physics,
            "seed": study.match.seed if study.match else None,
            "source": source,
            "ending": result.ending,
            "turns": result.turns,
            "minutes": round(result.turns * study.turn_seconds / 60, 2),
            "events": result.events,
            "comeback": int(result.is_comeback),
            **result.counts,
        }
        for seat, name in enumerate(result.names):
            row[f"player_{seat}"] = name
            row[f"score_{seat}"] = result.scores[seat]
            row[f"win_{seat}"] = result.win(seat) if result.ending else None
        with writing(self._path):
            self._writer.writerow({key: _inert(value) for key, value in row.items()})


def _inert(value: object) -> object:
    return _BEFORE_A_FORMULA.sub("'", printable(value)) if isinstance(value, str) else value


class RecordFolder:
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
        """Write one game. Its name holds the seed, so another seed's games are never replaced."""
        path = self._folders[rule_set] / f"{self._stem}-{number:06}.jsonl"
        with writing(path):
            path.write_bytes(record.encode())

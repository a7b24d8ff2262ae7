"""Runs the lab's commands: in this process where that will do, since it is much quicker."""

import csv
import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from splashbox.cli.main import main
from splashbox.games import GAMES
from splashbox.lab.playing.match import Match, named_entrants

ROOT = Path(__file__).parents[2]
OWN = "tests.lab.bots:"


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def arguments_of(line, *more):
    return [*line.split(), *map(str, more)]


def lab(line, *more):
    out, err = StringIO(), StringIO()
    with (
        mock.patch.object(sys, "argv", ["splashbox", *arguments_of(line, *more)]),
        mock.patch.dict(os.environ, COLUMNS="200"),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as stopped,
    ):
        main()
    return Ran(stopped.value.code, out.getvalue(), err.getvalue())


def json_of(line, *more):
    status, out, err = lab(line, *more, "--json")
    assert status == 0, err
    return json.loads(out)


def timeless(study):
    return study | {"seconds": None}


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def match_of(game, *bots, changes=None, **options):
    entrants = named_entrants(GAMES[game], bots)
    return Match(GAMES[game], GAMES[game].rules(changes=changes), entrants, **options)


@contextmanager
def started(arguments, **environment):
    """A Python process in a group of its own, as a terminal would start it."""
    with subprocess.Popen(
        [sys.executable, "-m", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | {key: str(value) for key, value in environment.items()},
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def until(condition):
    deadline = time.monotonic() + 240
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def dozing(path):
    """The id of the process in which the bot `Dozes` has fallen asleep."""
    return int(until(lambda: path.exists() and path.read_text()))

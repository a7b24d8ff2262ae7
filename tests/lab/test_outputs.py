"""An output replaces earlier work only with a result."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from splashbox.lab import playtests
from tests.lab.running import OWN, ROOT, lab, rows_of

RECORD = ROOT / "tests" / "golden" / "ice-classic.jsonl"
RULES = ROOT / "tests" / "golden" / "ice-beginner.toml"
PLAY = "simulate ice --games 2 --luck-games 0 --bots"
EARLIER = {"a.csv": "earlier rows", "a.html": "an earlier page"}


@pytest.fixture(autouse=True)
def earlier_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in EARLIER.items():
        (tmp_path / name).write_text(text)


def in_folder():
    return {path.name: path.read_text("utf-8") for path in Path().iterdir()}


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["report mistyped.json"], 1),
        (["report --bots clevr --against", RULES, RECORD], 1),
        ([f"{PLAY} easy,{OWN}Raises"], 1),
        ([f"{PLAY} easy,{OWN}PressesCtrlC"], 130),
    ],
)
def test_a_run_that_fails_or_has_no_game_leaves_the_earlier_files(words, status):
    assert lab(*words, "--csv", "a.csv", "--report", "a.html").status == status
    assert in_folder() == EARLIER


def test_ctrl_c_before_the_first_record_is_counted_leaves_the_earlier_files(monkeypatch):
    def press(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(playtests, "parse_record", press)
    assert lab("report --csv a.csv --report a.html", RECORD).status == 130
    assert in_folder() == EARLIER


def test_a_full_disk_leaves_the_earlier_report(monkeypatch):
    def full(path, _):
        path.write_text("half a page")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert "a.html: No space left" in lab(f"{PLAY} easy,easy --report a.html").err
    assert in_folder() == EARLIER


def test_a_replaced_file_keeps_its_links_and_its_permissions():
    Path("link.csv").symlink_to("a.csv")
    Path("a.csv").chmod(0o600)
    assert lab(f"{PLAY} easy,easy --csv link.csv").status == 0
    assert (len(rows_of(Path("a.csv"))), Path("a.csv").stat().st_mode & 0o777) == (2, 0o600)
    assert in_folder().keys() == {*EARLIER, "link.csv"}


@pytest.mark.skipif(os.name != "posix", reason="it needs /dev/stdin")
def test_a_record_may_come_from_a_pipe_and_the_rows_may_go_into_one():
    command = [sys.executable, "-m", "splashbox", "report", "/dev/stdin", "--csv", "/dev/stdout"]
    ran = subprocess.run(command, input=RECORD.read_bytes(), capture_output=True, check=True)
    assert b'"ice","classic"' in ran.stdout

import json
import os
import signal

import psutil
import pytest

from splashbox.lab.playing.interrupts import uninterrupted
from tests.lab.running import (
    OWN,
    arguments_of,
    dozing,
    json_of,
    lab,
    rows_of,
    started,
    timeless,
    until,
)


def test_parallel_jobs_play_different_games_and_the_same_ones_as_one_job(tmp_path):
    line = f"simulate ice --games 40 --bots random,{OWN}Forgetful --seed 4 --max-events 300"
    runs = []
    for jobs in (1, 3):
        folder, sheet = tmp_path / str(jobs), tmp_path / f"{jobs}.csv"
        study = json_of(line, "--jobs", jobs, "--records", folder, "--csv", sheet)
        records = {path.name: path.read_bytes() for path in folder.iterdir()}
        runs.append((timeless(study), records, sheet.read_bytes()))
    assert runs[0] == runs[1]
    assert len({record.partition(b"\n")[2] for record in runs[1][1].values()}) == 40


def test_jobs_settle_the_disc_exactly_as_one_process_does():
    line = "simulate pond --games 4 --bots random,easy --seed 2 --preset short"
    assert timeless(json_of(line, "--jobs", 2)) == timeless(json_of(line))


@pytest.mark.parametrize(("bot", "cause"), [("Raises", "ZeroDivisionError"), ("Crashes", "died")])
def test_a_bot_that_breaks_in_a_job_stops_the_run_with_its_cause(bot, cause):
    status, out, err = lab(f"simulate ice --games 50 --jobs 2 --bots easy,{OWN}{bot}")
    assert (status, out) == (1, "")
    assert cause in err


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_is_known_so_far_and_leaves_no_process(jobs, tmp_path):
    line = f"simulate ice --bots easy,{OWN}Chatty --seed 1"
    sheet, folder = tmp_path / "games.csv", tmp_path / "records"
    flags = ["--games", 10**9, "--jobs", jobs, "--json", "--csv", sheet, "--records", folder]
    with started(arguments_of(f"splashbox {line}", *flags)) as process:
        until(lambda: process.stderr.readline() and any(folder.glob("*")))
        children = psutil.Process(process.pid).children()
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=240)

    study = json.loads(out)
    assert (process.returncode, study["interrupted"]) == (130, True)
    assert "Traceback" not in err
    assert study["games"] == len(rows_of(sheet)) == len(list(folder.iterdir()))
    unhurried = json_of(line, "--games", study["games"])
    assert timeless(study) | {"interrupted": False} == timeless(unhurried)
    until(lambda: all(map(has_ended, children)))


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGKILL])
def test_a_job_that_is_lost_in_thought_ends_with_the_command(sign, tmp_path):
    line = f"splashbox simulate ice --games 99999 --jobs 2 --bots easy,{OWN}Dozes"
    with started(line.split(), DOZE_FILE=tmp_path / "pid") as process:
        job = psutil.Process(dozing(tmp_path / "pid"))
        children = psutil.Process(process.pid).children()
        assert job in children
        process.send_signal(sign)
        process.wait(timeout=240)
        until(lambda: all(map(has_ended, children)))


def test_ctrl_c_waits_until_a_game_is_counted():
    counted = []

    def count():
        with uninterrupted():
            signal.raise_signal(signal.SIGINT)
            counted.append("game")

    with pytest.raises(KeyboardInterrupt):
        count()
    assert counted == ["game"]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True

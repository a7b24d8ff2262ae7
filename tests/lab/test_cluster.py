"""A real Dask scheduler and two workers, each a process of its own on the loopback."""

import json
import os
import signal
import socket
from contextlib import ExitStack
from typing import NamedTuple

import distributed
import pytest

from splashbox.lab.playing import cluster as cluster_module
from tests.lab.running import OWN, arguments_of, dozing, json_of, lab, started, timeless, until

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster(NamedTuple):
    address: str
    scheduler: object
    workers: list


@pytest.fixture
def cluster(tmp_path):
    file = tmp_path / "scheduler.json"
    common = [*LOOPBACK, "--scheduler-file", str(file)]
    environment = {"DOZE_FILE": tmp_path / "pid", "DASK_TEMPORARY_DIRECTORY": tmp_path}
    with ExitStack() as stack:

        def start(program, *flags):
            arguments = [f"distributed.cli.dask_{program}", *common, *flags]
            return stack.enter_context(started(arguments, **environment))

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", threads) for threads in "12"]
        until(file.exists)
        with distributed.Client(scheduler_file=str(file), timeout=240) as client:
            client.wait_for_workers(2, timeout=240)
            address = client.scheduler.address
        yield Cluster(address, scheduler, workers)


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 240)


def test_a_cluster_gives_the_results_of_one_process_and_tells_what_went_wrong(
    cluster, tmp_path, monkeypatch
):
    there = ["--cluster", cluster.address]
    line = "compare pond classic wild --games 60 --bots easy,random --physics quick --seed 8"
    here, far = json_of(line), json_of(line, *there, "--records", tmp_path / "far")
    assert far["differences"] == here["differences"]
    assert [*map(timeless, far["rule_sets"])] == [*map(timeless, here["rule_sets"])]
    assert len(list(tmp_path.glob("far/*/*.jsonl"))) == 120

    exact = "simulate pond --games 4 --bots random,random --preset short --seed 8"
    assert timeless(json_of(exact, *there)) == timeless(json_of(exact))

    status, _, err = lab(f"simulate ice --games 9 --bots easy,{OWN}Raises", *there)
    assert (status, "ZeroDivisionError" in err) == (1, True)

    (tmp_path / "only_here.py").write_text("from tests.lab.bots import Anything")
    monkeypatch.syspath_prepend(tmp_path)
    status, _, err = lab("simulate ice --games 9 --bots easy,only_here:Anything", *there)
    assert (status, "No module named 'only_here'" in err) == (1, True)

    monkeypatch.setattr(cluster_module, "__version__", "99.0")
    status, _, err = lab("simulate ice --games 9 --bots easy,easy", *there)
    assert (status, "but this is 99.0" in err) == (1, True)


def test_a_worker_killed_in_the_middle_of_a_game_changes_no_result(cluster, tmp_path):
    line = f"simulate ice --games 150 --bots easy,{OWN}Dozes --seed 6 --csv"
    flags = [tmp_path / "far.csv", "--json", "--cluster", cluster.address]
    with started(arguments_of(f"splashbox {line}", *flags)) as process:
        sleeper = dozing(tmp_path / "pid")
        assert sleeper in [worker.pid for worker in cluster.workers]
        os.kill(sleeper, signal.SIGKILL)
        out, err = process.communicate(timeout=240)
    assert process.returncode == 0, err

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOZE_FILE", str(tmp_path / "pid"))  # It exists, so nobody dozes again.
        assert timeless(json.loads(out)) == timeless(json_of(line, tmp_path / "here.csv"))
    assert (tmp_path / "far.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


def test_ctrl_c_leaves_the_cluster_running_and_a_lost_scheduler_is_named(cluster, tmp_path):
    line = f"splashbox simulate ice --games 9999999 --bots easy,easy --cluster {cluster.address}"
    with started(arguments_of(line, "--records", tmp_path / "first")) as process:
        until(lambda: any(tmp_path.glob("first/*")))
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=240)
    assert (process.returncode, "Stopped early" in out, err.count("\n")) == (130, True, 1), err

    with started(arguments_of(line, "--records", tmp_path / "second")) as process:
        until(lambda: any(tmp_path.glob("second/*")))
        cluster.scheduler.kill()
        _, err = process.communicate(timeout=240)
    assert (process.returncode, "the cluster failed" in err, err.count("\n")) == (1, True, 2), err


def test_an_address_without_a_scheduler_is_refused(monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{ours.getsockname()[1]}"
        for wrong in (f"tcp://{address}", f"pigeon://{address}", " "):
            status, out, err = lab("simulate ice --games 2 --bots easy,easy --cluster", wrong)
            assert (status, out, err.count("\n")) == (1, "", 1)
            assert "scheduler" in err

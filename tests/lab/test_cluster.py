"""A real Dask scheduler and two workers, started by the commands that the manual gives."""

import json
import os
import re
import signal
import socket
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import distributed
import psutil
import pytest

from splashbox.lab.playing import cluster as cluster_module
from tests.lab.running import (
    OWN,
    ROOT,
    arguments_of,
    dozing,
    json_of,
    lab,
    started,
    timeless,
    until,
)


class Cluster(NamedTuple):
    address: str
    scheduler: psutil.Process
    nanny: psutil.Process
    """The process that starts the workers, and replaces a dead one."""
    doze_file: Path


def in_the_manual(program, port):
    manual = (ROOT / "docs" / "lab.md").read_text("utf-8").replace("\\\n", "")
    (flags,) = re.findall(rf"^dask {program} (.*) &$", manual, re.MULTILINE)
    return ["dask", program, *flags.replace("8786", str(port)).split()]


@contextmanager
def running(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    environment = {"DOZE_FILE": folder / "pid", "DASK_TEMPORARY_DIRECTORY": folder}
    with ExitStack() as stack:
        scheduler, nanny = (
            psutil.Process(stack.enter_context(started(command, **environment)).pid)
            for command in (in_the_manual("scheduler", port), in_the_manual("worker", port))
        )
        stack.callback(os.killpg, nanny.pid, signal.SIGKILL)
        with distributed.Client(address, timeout=240) as client:
            client.wait_for_workers(2, timeout=240)
        yield Cluster(address, scheduler, nanny, folder / "pid")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with running(tmp_path_factory.mktemp("cluster")) as shared:
        yield shared


@pytest.fixture
def own_cluster(tmp_path):
    with running(tmp_path) as own:
        yield own


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 240)


def test_a_cluster_gives_the_results_of_one_process_and_tells_what_went_wrong(
    cluster, tmp_path, monkeypatch
):
    ours = [cluster.scheduler, cluster.nanny, *cluster.nanny.children()]
    listening = [c.laddr for one in ours for c in one.net_connections() if c.status == "LISTEN"]
    assert {address.ip for address in listening} == {"127.0.0.1"}

    there = ["--cluster", cluster.address]
    line = "compare pond classic wild --games 60 --bots easy,random --physics quick --seed 8"
    line += " --luck-games 5"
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
        sleeper = dozing(cluster.doze_file)
        assert sleeper in [worker.pid for worker in cluster.nanny.children()]
        os.kill(sleeper, signal.SIGKILL)
        out, err = process.communicate(timeout=240)
    assert process.returncode == 0, err

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DOZE_FILE", str(cluster.doze_file))  # It exists, so nobody dozes again.
        assert timeless(json.loads(out)) == timeless(json_of(line, tmp_path / "here.csv"))
    assert (tmp_path / "far.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


def test_ctrl_c_leaves_the_cluster_running_and_a_lost_scheduler_is_named(own_cluster, tmp_path):
    cluster = own_cluster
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

"""Worker processes that hang, die, sleep or are interrupted."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from splashbox.server.workers import pool
from splashbox.server.workers.pool import ProcessRunner
from splashbox.table.operations.opening import read_record
from splashbox.table.refusals import TableRefusal
from splashbox.table.runner import JobFailed, JobLost, Priority
from tests.samples import case
from tests.serving import TIMEOUT, wait_until

INTERRUPTED_WHILE_A_WORKER_STARTS = """
import os, signal
from splashbox.server.workers.pool import Priority, Worker

signal.signal(signal.SIGINT, lambda *_: None)
starting = Worker(Priority.MOVE)
os.killpg(0, signal.SIGINT)  # As a terminal does. The test gave this process a session of its own.
starting.receive()
print(starting.ask(len, ("abc",)), flush=True)
print(starting.ask(os.getpid, ()), flush=True)
os._exit(0)
"""


def with_runner(scenario):
    async def run():
        with closing(ProcessRunner(1)) as runner:

            def ask(job, *arguments, priority=Priority.MOVE, timeout=TIMEOUT):
                return runner.run(priority, job, *arguments, timeout=timeout)

            await scenario(ask)

    asyncio.run(run())


def test_a_job_that_refuses_fails_or_prints_leaves_its_worker_working():
    async def scenario(ask):
        process = await ask(os.getpid)
        with pytest.raises(TableRefusal, match="at most 3 events"):
            await ask(read_record, case("ice-classic-2-players"), 3)
        with pytest.raises(JobFailed, match="ZeroDivisionError"):
            await ask(divmod, 1, 0)
        await ask(os.write, 1, b"a bot's chatter\n")
        assert await ask(os.getpid) == process

    with_runner(scenario)


def test_a_worker_that_hangs_is_stopped_or_dies_is_replaced():
    async def scenario(ask):
        os.kill(await ask(os.getpid), signal.SIGSTOP)
        with pytest.raises(JobLost, match=r"more than 0\.2 seconds"):
            await ask(len, "x" * 10**6, timeout=0.2)
        with pytest.raises(JobLost, match="died"):
            await ask(os._exit, 1)
        assert await ask(len, "abc") == 3

    with_runner(scenario)


def test_time_in_which_the_computer_slept_does_not_count_against_a_job():
    async def scenario(ask):
        process = await ask(os.getpid)
        os.kill(process, signal.SIGSTOP)
        job = asyncio.ensure_future(ask(os.getpid, timeout=3))
        await asyncio.sleep(0.05)
        time.sleep(3.5)  # Neither the server's loop nor its worker runs, as under a closed lid.
        await asyncio.sleep(0.05)
        os.kill(process, signal.SIGCONT)
        assert await job == process

    with_runner(scenario)


def test_a_move_waits_for_no_lesser_work_and_the_system_is_told_the_order():
    async def scenario(ask):
        niceness = [await ask(os.nice, 0, priority=priority) for priority in Priority]
        assert niceness == sorted(niceness)
        assert niceness[0] < niceness[-1]
        cores = len(os.sched_getaffinity(0))
        assert len(await ask(os.sched_getaffinity, 0, priority=Priority.FILE)) == max(cores - 1, 1)
        lesser = [asyncio.ensure_future(ask(time.sleep, 600, priority=p)) for p in Priority if p]
        await asyncio.sleep(0)
        assert await ask(len, "abc") == 3
        assert not any(job.done() for job in lesser)

    with_runner(scenario)


def test_stopping_cancels_running_and_queued_jobs_and_reports_no_failure():
    async def scenario():
        with closing(ProcessRunner(1)) as runner:
            await runner.run(Priority.HINT, len, "", timeout=TIMEOUT)
            asked = [runner.run(Priority.HINT, time.sleep, 600, timeout=600) for _ in range(2)]
            jobs = list(map(asyncio.ensure_future, asked))
            await asyncio.sleep(0.05)
        await asyncio.wait(jobs)
        assert all(job.cancelled() for job in jobs)

    asyncio.run(scenario())


def test_ctrl_c_passes_a_starting_worker_by_and_it_ends_with_its_server():
    command = [sys.executable, "-c", INTERRUPTED_WHILE_A_WORKER_STARTS]
    result = subprocess.run(command, capture_output=True, text=True, start_new_session=True)
    answer, process = map(int, result.stdout.split())
    assert (answer, result.stderr) == (3, "")

    def has_ended():
        try:
            return psutil.Process(process).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(has_ended, "the worker to end")


def test_on_windows_a_worker_gets_its_own_group_and_a_priority_class(monkeypatch):
    flags = {"CREATE_NEW_PROCESS_GROUP": 1, "NORMAL_PRIORITY_CLASS": 2}
    flags |= {"BELOW_NORMAL_PRIORITY_CLASS": 4, "IDLE_PRIORITY_CLASS": 8}
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        for name, flag in flags.items():
            windows.setattr(subprocess, name, flag, raising=False)
        options = [pool.process_options(priority) for priority in Priority]
    assert options == [{"creationflags": flag} for flag in (3, 5, 5, 9)]

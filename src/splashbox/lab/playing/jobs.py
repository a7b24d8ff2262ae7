"""Workers that are processes on this machine."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection
from threading import Event, Thread

from splashbox.core.refusals import Refusal
from splashbox.lab.playing.interrupts import handling_ctrl_c
from splashbox.lab.playing.match import Match
from splashbox.lab.playing.runner import THIS_PROCESS, Batch, Workers, play_batch

_MOST_ON_WINDOWS = 61

_playing = Event()


@contextmanager
def local_jobs(jobs: int) -> Iterator[Workers]:
    """So many processes, started and ready. They end with the block, or with this process."""
    if jobs == 1:
        yield THIS_PROCESS
        return
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_job, (lifeline,))
    try:
        with lifeline, pool, held_end:
            with handling_ctrl_c(signal.SIG_IGN):  # A new process inherits this.
                started = [pool.submit(os.getpid) for _ in range(jobs)]
            wait(started)
            yield Workers(lambda *batch: pool.submit(_play, *batch), lambda: 2 * jobs)
    except BrokenProcessPool as error:
        raise Refusal("a job's process died: it was killed, or a bot crashed it") from error


def _start_job(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # What a bot prints is no part of the results.
    Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    """End this process when the command closes its end of the pipe, or dies."""
    lifeline.poll(None)
    # A half-sent batch would hang the pool, so wait until this process is playing and not sending.
    _playing.wait(timeout=10)
    os._exit(0)


def _play(matches: Sequence[Match], numbers: range) -> Batch:
    _playing.set()
    try:
        return play_batch(matches, numbers)
    finally:
        _playing.clear()

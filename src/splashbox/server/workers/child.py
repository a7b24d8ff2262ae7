"""A worker process: it reads pickled jobs from its input, and writes their outcomes.

It is run as `python -m splashbox.server.workers.child PRIORITY`.
"""

import os
import pickle
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

import splashbox.table.rooms.jobs  # noqa: F401 (loaded before the first job's time begins)
from splashbox.table.runner import Priority, attempt

_NICENESS = {Priority.MOVE: 0, Priority.ROBOT: 3, Priority.HINT: 5, Priority.FILE: 8}


def main(priority: Priority) -> None:
    """Work until the server has gone."""
    # Whatever a job reads or prints, as someone's own bot may, must not touch the pipes.
    orders, outcomes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    _give_way(priority)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive, args=(orders, jobs), daemon=True).start()
    outcome = None  # The first says that the process is ready.
    try:
        while True:
            pickle.dump(pickle.dumps(outcome), outcomes)
            outcomes.flush()
            outcome = attempt(*pickle.loads(jobs.get()))
    except OSError:
        os._exit(0)


def _give_way(priority: Priority) -> None:
    """Lower this process's priority, and keep robots and files off the first core.

    Even a process of low priority keeps its core for a time slice, which would delay every move.
    Hints are short, so they may use all cores.
    """
    if sys.platform != "win32":
        os.nice(_NICENESS[priority])
    if sys.platform == "linux" and priority in (Priority.ROBOT, Priority.FILE):
        cores = sorted(os.sched_getaffinity(0))
        with suppress(OSError):
            os.sched_setaffinity(0, cores[1:] or cores)


def _receive(orders: BinaryIO, jobs: "SimpleQueue[bytes]") -> None:
    """In a thread of its own, so that the process ends with the server even in mid-job."""
    try:
        while True:
            jobs.put(pickle.load(orders))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(Priority[sys.argv[1]])

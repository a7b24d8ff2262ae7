"""Processes for work that would hold up the event loop, or starve it of the interpreter lock.

The standard library's process pool cannot stop one job that hangs, as someone's own bot may.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from splashbox.core.refusals import Refusal

Result = TypeVar("Result")

PATIENCE = 120.0
"""The seconds after which one of our own jobs counts as hung."""


class JobFailed(Exception):
    """A job raised an error, or its process died."""


class JobHung(JobFailed):
    """A job took too long, and its process was stopped."""


class Workers:
    """Up to `size` processes, started when first needed and replaced when lost."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(size, "worker")
        self._idle: list[_Worker] = []
        self._all: set[_Worker] = set()

    async def run(
        self, job: Callable[..., Result], *arguments: Any, patience: float = PATIENCE
    ) -> Result:
        """The job's result. A `Refusal` is passed on; any other failure is a `JobFailed`."""
        loop = asyncio.get_running_loop()
        outcome: Result = await loop.run_in_executor(
            self._threads, self._run, job, arguments, patience
        )
        return outcome

    def close(self) -> None:
        """Stop every process, whatever it is doing."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._all):
            worker.process.kill()

    def _run(self, job: Callable[..., Any], arguments: tuple[Any, ...], patience: float) -> Any:
        worker = None
        try:
            worker = self._take()
            outcome = worker.ask(job, arguments, patience)
        except (EOFError, OSError, JobHung) as error:
            if worker:
                self._drop(worker)
            raise error if isinstance(error, JobHung) else JobFailed("its process died") from error
        self._idle.append(worker)
        if isinstance(outcome, Refusal | JobFailed):
            raise outcome
        return outcome

    def _take(self) -> "_Worker":
        # The one used last: it has the game imported, and a bot in it remembers its plan.
        while True:
            try:
                worker = self._idle.pop()
            except IndexError:
                worker = _Worker(self._niceness)
                self._all.add(worker)
                return worker
            if worker.process.is_alive():
                return worker
            self._drop(worker)

    def _drop(self, worker: "_Worker") -> None:
        self._all.discard(worker)
        worker.process.kill()
        worker.process.join()
        worker.pipe.close()


class _Worker:
    def __init__(self, niceness: int) -> None:
        spawn = multiprocessing.get_context("spawn")
        self.pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=_work, args=(theirs, niceness), daemon=True)
        self.process.start()
        theirs.close()

    def ask(self, job: Callable[..., Any], arguments: tuple[Any, ...], patience: float) -> Any:
        self.pipe.send((job, arguments))
        self._receive(PATIENCE)  # Starting and importing do not count against the job.
        return self._receive(patience)

    def _receive(self, patience: float) -> Any:
        if not self.pipe.poll(patience):
            raise JobHung(f"it took more than {patience:g} seconds")
        return self.pipe.recv()


def _work(pipe: "Connection[Any, Any]", niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    try:
        while True:
            job, arguments = pipe.recv()
            pipe.send("started")
            pipe.send(_attempt(job, arguments))
    except (EOFError, OSError):
        return


def _attempt(job: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    try:
        return job(*arguments)
    except Refusal as refusal:
        return refusal
    except (Exception, SystemExit):
        return JobFailed(traceback.format_exc())


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)

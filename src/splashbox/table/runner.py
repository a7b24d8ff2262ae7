"""Long work, such as settling, thinking and reading files, and tasks that no request waits for."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Coroutine
from enum import IntEnum
from typing import Any, Protocol, TypeVar

from splashbox.core.refusals import Refusal
from splashbox.table.refusals import TableRefusal

Result = TypeVar("Result")

logger = logging.getLogger("splashbox")

RETRY_SECONDS = 1.0


class Priority(IntEnum):
    """The order of work. No job waits for one with a higher number."""

    MOVE = 0
    """Settles, and the bots that choose at once."""
    ROBOT = 1
    HINT = 2
    FILE = 3
    """Reading uploads, and the replay viewer's curves."""


TIMEOUTS = {Priority.MOVE: 8.0, Priority.ROBOT: 60.0, Priority.HINT: 60.0, Priority.FILE: 170.0}
"""The seconds after which a job counts as hung. Two tries of a move fit in the page's timeout."""


class JobFailed(Exception):
    """A job raised an error other than a `Refusal`."""


class JobLost(JobFailed):
    """A job gave no answer: its worker died, or it took too long and was stopped."""


class Runner(Protocol):
    """Runs jobs. A job, its arguments and its outcome can all be pickled."""

    async def run(
        self, priority: Priority, job: Callable[..., Result], *arguments: Any, timeout: float
    ) -> Result:
        """The job's result. Its `Refusal` is passed on, and any other failure is a `JobFailed`."""


def attempt(job: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """A job's outcome, for a worker to send back: its result, or the error to raise."""
    try:
        return job(*arguments)
    except Refusal as refusal:
        return refusal
    except (Exception, SystemExit):
        return JobFailed(traceback.format_exc())


def unwrap(outcome: Any) -> Any:
    """The result in an outcome of `attempt`. Raises the error if there is one instead."""
    if isinstance(outcome, Refusal | JobFailed):
        raise outcome
    return outcome


async def run_job(
    runner: Runner, priority: Priority, job: Callable[..., Result], *arguments: Any
) -> Result:
    """Run one of our jobs, once more if it is lost. A failure is logged and refused as busy."""
    timeout = TIMEOUTS[priority]
    try:
        try:
            return await runner.run(priority, job, *arguments, timeout=timeout)
        except JobLost as loss:
            logger.warning("%s is run again, since %s", job.__name__, loss)
            return await runner.run(priority, job, *arguments, timeout=timeout)
    except JobFailed as failure:
        logger.error("%s failed: %s", job.__name__, failure)
        raise TableRefusal("busy") from failure


class Background:
    """Keeps tasks until they end. If the store or a worker fails one, `recover` is called later."""

    def __init__(self, recover: Callable[[], None]) -> None:
        self._recover = recover
        self._tasks: set[asyncio.Task[object]] = set()
        self._recovering = False

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        """Begin a task."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def cancel(self) -> None:
        """Stop them all."""
        for task in self._tasks:
            task.cancel()

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.remove(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, TableRefusal):
            if error.temporary and not self._recovering:
                self._recovering = True
                self.start(self._recover_soon())
        elif error:
            raise error

    async def _recover_soon(self) -> None:
        await asyncio.sleep(RETRY_SECONDS)
        self._recovering = False
        self._recover()

"""A pool of processes for each priority. The system lets the more urgent ones run first."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import ceil
from typing import Any

from splashbox.table.runner import JobFailed, JobLost, Priority, Result, unwrap

_START_SECONDS = 60.0
_TICK_SECONDS = 0.25
_MOST_FILE_WORKERS = 2


def process_options(priority: Priority) -> dict[str, Any]:
    """For `Popen`. A process group of its own keeps Ctrl-C from a worker, even while it starts."""
    if sys.platform == "win32":
        classes = {
            Priority.MOVE: subprocess.NORMAL_PRIORITY_CLASS,
            Priority.FILE: subprocess.IDLE_PRIORITY_CLASS,
        }
        level = classes.get(priority, subprocess.BELOW_NORMAL_PRIORITY_CLASS)
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | level}
    return {"process_group": 0}


class Worker:
    """One process, seen from the server. All of its methods but `kill` block.

    The standard library's process pool is not used, because it cannot stop one job that hangs.
    """

    def __init__(self, priority: Priority) -> None:
        module = ["-P", "-m", "splashbox.server.workers.child", priority.name]
        # One thread is enough for NumPy: more would only take the cores from other rooms.
        environment = {"OPENBLAS_NUM_THREADS": "1", **os.environ}
        environment["PYTHONPATH"] = os.pathsep.join(sys.path)
        self._process = subprocess.Popen(
            [sys.executable, *module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            **process_options(priority),
        )

    @property
    def alive(self) -> bool:
        """Whether its process still runs."""
        return self._process.poll() is None

    def ask(self, job: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """The outcome of a job."""
        assert self._process.stdin
        with suppress(OSError):  # Then receiving finds that it is dead.
            pickle.dump(pickle.dumps((job, arguments)), self._process.stdin)
            self._process.stdin.flush()
        return self.receive()

    def receive(self) -> Any:
        """Its next message. The first says that it is ready."""
        assert self._process.stdout
        try:
            message = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.close()
            raise JobLost("its process died") from None
        return pickle.loads(message)

    def kill(self) -> None:
        """Stop its process. A thread that waits for it then gets a `JobLost`."""
        self._process.kill()

    def close(self) -> None:
        """Stop its process, and let go of the pipes."""
        with suppress(OSError), self._process:
            self.kill()


class ProcessRunner:
    """Up to `size` processes for each priority, started when first needed and replaced if lost."""

    def __init__(self, size: int) -> None:
        sizes = dict.fromkeys(Priority, size) | {Priority.FILE: min(size, _MOST_FILE_WORKERS)}
        self._pools = {priority: _Pool(priority, most) for priority, most in sizes.items()}
        self._waiting: set[asyncio.Task[Any]] = set()

    async def run(
        self, priority: Priority, job: Callable[..., Result], *arguments: Any, timeout: float
    ) -> Result:
        task = asyncio.current_task()
        assert task
        self._waiting.add(task)
        try:
            result: Result = unwrap(await self._pools[priority].run(job, arguments, timeout))
        finally:
            self._waiting.remove(task)
        return result

    def close(self) -> None:
        """Stop every process, whatever it is doing, and cancel whoever waits for one."""
        for task in self._waiting:
            task.cancel()
        for pool in self._pools.values():
            pool.close()


class _Pool:
    def __init__(self, priority: Priority, size: int) -> None:
        self._priority = priority
        self._places = asyncio.Semaphore(size)
        self._threads = ThreadPoolExecutor(size, "worker")
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()

    async def run(self, job: Callable[..., Any], arguments: tuple[Any, ...], timeout: float) -> Any:
        async with self._places:
            worker = self._take_idle() or await self._start()
            outcome = await self._wait(worker, lambda: worker.ask(job, arguments), timeout)
            self._idle.append(worker)
            return outcome

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._busy:
            worker.kill()
        while self._idle:
            self._idle.pop().close()

    def _take_idle(self) -> Worker | None:
        # The one used last: it has the game imported, and a bot in it remembers its plan.
        while self._idle:
            if (worker := self._idle.pop()).alive:
                return worker
            worker.close()
        return None

    async def _start(self) -> Worker:
        try:
            worker = await asyncio.wrap_future(self._threads.submit(Worker, self._priority))
        except OSError as error:
            raise JobFailed(f"no process could be started: {error}") from error
        await self._wait(worker, worker.receive, _START_SECONDS)
        return worker

    async def _wait(self, worker: Worker, call: Callable[[], Any], timeout: float) -> Any:
        """Wait for a worker. Time is counted in ticks, so a sleeping computer loses only one."""
        answer = asyncio.wrap_future(self._threads.submit(call))
        self._busy.add(worker)
        try:
            for _ in range(ceil(timeout / _TICK_SECONDS) + 1):
                await asyncio.wait([answer], timeout=_TICK_SECONDS)
                if answer.done():
                    return answer.result()
            raise JobLost(f"it took more than {timeout:g} seconds")
        except BaseException:
            answer.cancel()
            worker.kill()
            raise
        finally:
            self._busy.remove(worker)

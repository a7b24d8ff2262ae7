"""The table's runner in a browser: moves in its own worker, and all longer work in a second."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from operator import itemgetter
from typing import Any

from splashbox.device.jobs import Install, outcome_of
from splashbox.table.runner import JobLost, Priority, Result, unwrap

Think = Callable[[bytes], Awaitable[Any]]
"""Sends a pickled job to the second worker. Gives JavaScript's bytes, or None if it died."""


class BrowserRunner:
    """A `Runner` that leaves timeouts to the page, which alone can stop a worker."""

    def __init__(self, install: Install, think: Think) -> None:
        self._install = install
        self._think = think
        self._line: list[tuple[Priority, asyncio.Event]] = []
        """The job that the second worker has, and those that wait for it."""

    async def run(
        self, priority: Priority, job: Callable[..., Result], *arguments: Any, timeout: float
    ) -> Result:
        if priority is Priority.MOVE:
            await asyncio.sleep(0)
            outcome = await outcome_of(job, arguments, self._install)
        else:
            outcome = await self._send(priority, pickle.dumps((job, arguments)))
        result: Result = unwrap(outcome)
        return result

    async def _send(self, priority: Priority, job: bytes) -> Any:
        """One job at a time, the most urgent first."""
        turn = asyncio.Event()
        self._line.append((priority, turn))
        self._line[0][1].set()
        try:
            await turn.wait()
            outcome = await self._think(job)
        finally:
            self._line.remove((priority, turn))
            if turn.is_set() and self._line:
                self._line.sort(key=itemgetter(0))
                self._line[0][1].set()
        return JobLost("its worker died") if outcome is None else pickle.loads(outcome.to_bytes())

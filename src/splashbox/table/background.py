"""Tasks that no request waits for."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from splashbox.table.denials import Denied

RETRY_SECONDS = 1.0


class Background:
    """Keeps tasks until they end. A second after a temporary denial, `recover` is called once."""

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
        if isinstance(error, Denied):
            if error.temporary and not self._recovering:
                self._recovering = True
                self.start(self._recover_soon())
        elif error:
            raise error

    async def _recover_soon(self) -> None:
        await asyncio.sleep(RETRY_SECONDS)
        self._recovering = False
        self._recover()

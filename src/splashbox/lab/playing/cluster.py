"""Workers that belong to a Dask cluster."""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from functools import lru_cache, partial
from time import monotonic
from typing import Any

from splashbox import __version__
from splashbox.core.refusals import Refusal, Unreadable, quote
from splashbox.extras import needs_extra
from splashbox.lab.playing.match import Match
from splashbox.lab.playing.runner import Batch, Workers, play_batch

with needs_extra("lab"):
    import distributed

CONNECT_SECONDS = 10


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """The workers of the scheduler at this address, however many there are at each moment.

    When a worker dies, Dask hands its batches to another, which plays the very same games.
    """
    client = _connect(address)

    def submit(matches: Sequence[Match], numbers: range) -> Future[Batch]:
        # The task is a partial, because Dask would search and rebuild plain arguments.
        task = client.submit(partial(_play, __version__, matches, numbers), pure=False)
        # The futures of `client.get_executor()` would wait for ever when fetching a result fails.
        return asyncio.run_coroutine_threadsafe(_fetch(task), client.loop.asyncio_loop)

    @lru_cache(maxsize=1)
    def threads(_second: int) -> int:
        return sum(client.nthreads().values())

    try:
        if not threads(int(monotonic())):
            print("The cluster has no workers yet; waiting for one.", file=sys.stderr)
        yield Workers(submit, lambda: 2 * max(1, threads(int(monotonic()))))
    except Refusal:
        raise
    except distributed.KilledWorker as error:
        raise Refusal("the same games killed one worker after another; see their logs") from error
    except Exception as error:
        # A closed connection, a worker without Splashbox: Dask has no one class for its failures.
        cause = str(error).strip().partition("\n")[0] or "the scheduler is gone"
        raise Refusal(f"the cluster failed: {type(error).__name__}: {cause}") from error
    finally:
        client.close()


def _connect(address: str) -> Any:
    if not address.strip():  # Dask would start a cluster of its own.
        raise Unreadable('a cluster\'s address is written like "tcp://scheduler:8786"')
    for logger in ("distributed", "distributed.client"):  # We tell of a failure in one line.
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    client_class: Any = distributed.Client
    try:
        return client_class(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise Refusal(f"no Dask scheduler answers at {quote(address)}: {error}") from error


async def _fetch(task: Awaitable[Batch]) -> Batch:
    return await task


def _play(version: str, matches: Sequence[Match], numbers: range) -> Batch:
    if version != __version__:
        raise Refusal(f"a worker has Splashbox {__version__}, but this is {version}")
    return play_batch(matches, numbers)

"""Workers that belong to a Dask cluster."""

import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import lru_cache, partial
from time import monotonic
from typing import Any

from splashbox import __version__
from splashbox.core.refusals import Refusal, Unreadable, quote
from splashbox.extras import needs_extra
from splashbox.lab.match import Match
from splashbox.lab.runner import Batch, Workers, play_batch

with needs_extra("lab"):
    import distributed

PATIENCE = 10
"""Seconds to wait for the scheduler, at first and whenever the connection breaks."""


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """The workers of the scheduler at this address, however many there are at each moment.

    When a worker dies, Dask hands its batches to another, which plays the very same games.
    """
    client = _connect(address)
    # Dask would take two calls of a pure function for one, and hash the arguments to find out.
    executor = client.get_executor(pure=False)

    def submit(matches: Sequence[Match], numbers: range) -> Future[Batch]:
        # As a partial, because Dask searches plain arguments for futures and rebuilds them.
        batch: Future[Batch] = executor.submit(partial(_play, __version__, matches, numbers))
        return batch

    @lru_cache(maxsize=1)
    def threads(_second: int) -> int:
        return sum(client.nthreads().values())

    try:
        yield Workers(submit, lambda: 2 * max(1, threads(int(monotonic()))))
    except Refusal:
        raise
    except distributed.KilledWorker as error:
        raise Refusal("the same games killed one worker after another; see their logs") from error
    except (Exception, CancelledError) as error:
        # A closed connection, a worker without Splashbox: Dask has no one class for its failures.
        cause = str(error).strip().partition("\n")[0] or "the scheduler is gone"
        raise Refusal(f"the cluster failed: {type(error).__name__}: {cause}") from error
    finally:
        client.close()


def _connect(address: str) -> Any:
    if not address.strip():  # Dask would start a cluster of its own.
        raise Unreadable('a cluster\'s address is written like "tcp://scheduler:8786"')
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # We say it in one line.
    client_class: Any = distributed.Client
    try:
        return client_class(address.strip(), timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise Refusal(f"no Dask scheduler answers at {quote(address)}: {error}") from error


def _play(version: str, matches: Sequence[Match], numbers: range) -> Batch:
    if version != __version__:
        raise Refusal(f"a worker has Splashbox {__version__}, but this is {version}")
    return play_batch(matches, numbers)

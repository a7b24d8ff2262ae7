"""Ctrl-C is held back while a game is counted, and while processes start."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def handling_ctrl_c(handler: Callable[[int, object], None] | signal.Handlers) -> Iterator[None]:
    """Treat Ctrl-C differently for a while."""
    if threading.current_thread() is not threading.main_thread():  # No other thread hears it.
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put Ctrl-C off until the block has ended, so that no game is half counted."""
    pressed: list[int] = []
    with handling_ctrl_c(lambda number, _frame: pressed.append(number)):
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)

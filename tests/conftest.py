"""What holds for every test."""

import os
import signal
import sys


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Containers often forbid bytecode. Every server and command would compile Splashbox anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a browser's or a server's timers."""
    return (os.cpu_count() or 1) + 1

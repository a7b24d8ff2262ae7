"""One worker process, seen from the server. All of its methods but `kill` block."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from splashbox.table.runner import JobLost, Priority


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
    """The standard library's process pool cannot stop one job that hangs, so we keep our own."""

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

"""Servers that start in a tenth of the time, as forks of a process that has done the importing.

Each is still a process of its own that runs the real command, and is killed for real.
"""

import json
import subprocess
import sys

import psutil

from tests.serving import Server, wait_until

_PARENT = """
import json, os, signal, sys
import psycopg, sqlalchemy.dialects.postgresql, sqlalchemy.dialects.sqlite, uvicorn.loops.auto
import uvicorn.protocols.http.auto, uvicorn.protocols.websockets.auto
import splashbox.cli.main, splashbox.server.app

signal.signal(signal.SIGCHLD, signal.SIG_IGN)
for line in sys.stdin:
    if child := os.fork():
        print(child, flush=True)
        continue
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    sys.argv[1:], environment, log = json.loads(line)
    os.environ.clear()
    os.environ.update(environment)
    log = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.dup2(log, 1)
    os.dup2(log, 2)
    splashbox.cli.main.main()
"""


def start_parent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", _PARENT], text=True, **pipes)


class ForkedServer(Server):
    def __init__(self, parent, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self._parent = parent

    def _spawn(self, arguments):
        order = json.dumps([arguments, self.environment(), str(self._log)])
        print(order, file=self._parent.stdin, flush=True)
        return _Fork(int(self._parent.stdout.readline()))


class _Fork(psutil.Process):
    def poll(self):
        return None if self.is_running() else 1

    def wait(self):
        wait_until(self.poll, "a server to die")

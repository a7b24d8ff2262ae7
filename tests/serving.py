"""A real server process on a free loopback port, which a test may kill and restart.

with Server(tmp_path) as server:
    room = server.open_room("ice")
    server.kill()
    server.start()  # The same port and the same database.
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.server.schema import check_response

TIMEOUT = int(os.environ.get("TEST_TIMEOUT", "120"))
"""The seconds after which a wait fails. Nothing is timed by it."""


def wait_until(condition, what="a condition", timeout=TIMEOUT):
    """The condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return value


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Server:
    """`splashbox serve` with its data in `folder`.

    `flags` are more of the command's flags. `settings` become variables: `bot_pause=1` is
    SPLASHBOX_BOT_PAUSE. Bots do not pause, and clients are not limited, unless the test says so.
    Every answer to `http` is checked against the schema.
    """

    def __init__(self, folder, *flags, command="serve", limited=False, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.flags = [command, *map(str, flags), *([] if limited else ["--no-rate-limit"])]
        self.settings = {"data_dir": self.folder, "bot_pause": 0, **settings}
        self.program = [sys.executable, "-m", "splashbox"]
        self.port = 0
        self.process = None
        self.http = httpx.Client(timeout=TIMEOUT, trust_env=False, verify=False)
        self.http.event_hooks["response"] = [check_response]
        self._log = self.folder / f"server-{id(self)}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the process has printed and logged, over all its starts."""
        return self._log.read_text("utf-8", "replace") if self._log.exists() else ""

    def environment(self):
        hidden = ("SPLASHBOX_", "DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
        kept = {key: value for key, value in os.environ.items() if not key.startswith(hidden)}
        return kept | {f"SPLASHBOX_{key.upper()}": str(v) for key, v in self.settings.items()}

    def launch(self):
        """Start the process without waiting for it."""
        self._printed = len(self.output)
        self.process = self._spawn([*self.flags, "--port", str(self.port)])

    def _spawn(self, arguments):
        with self._log.open("ab") as log:
            return subprocess.Popen(
                [*self.program, *arguments],
                env=self.environment(),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def start(self):
        """Start the process, unless it is launched already, and wait until it answers."""
        if self.process is None:
            self.launch()

        def address():
            assert self.process.poll() is None, f"the server stopped:\n{self.output}"
            return re.search(r"http://127\.0\.0\.1:(\d+)\W", self.output[self._printed :])

        self.port = int(wait_until(address, "the server to start")[1])
        self.http.base_url = self.url
        self.http.get("/healthz").raise_for_status()
        return self

    def kill(self):
        """As `kill -9` does."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def restart(self):
        self.kill()
        return self.start()

    def open_room(self, game="ice", players=({"name": "Ada"}, {"name": "Bo"}), key=None, **more):
        """The new room's JSON, with its `token` and `invite`. `key` is a household's."""
        body = {"game": game, "players": list(players), **more}
        response = self.http.post("/api/rooms", json=body, headers=bearer(key))
        assert response.status_code == 201, response.text
        return response.json()

"""Fuzzes the routes of a server of its own, on loopback. No request may end in a server error.

Run, after `pip install schemathesis`: python -m tests.fuzz.routes [OPTIONS OF schemathesis run]
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.serving import Server

HOUSEHOLD = "the-fuzzers-household"
CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


def fuzz(server, game):
    """Aim at a real room with its real token, so that requests get past the first refusal."""
    room = server.open_room(game, [{"name": "Ada"}, {"remote": True}], key=HOUSEHOLD)
    settings = server.folder / "schemathesis.toml"
    settings.write_text(f'[parameters]\n"path.id" = "{room["id"]}"\n', encoding="utf-8")
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "--config-file", settings, "run"),
        *(f"{server.url}/openapi.json", "--checks", CHECKS, "--exclude-method", "DELETE"),
        *("--header", f"Authorization: Bearer {HOUSEHOLD}", *sys.argv[1:]),
    ]
    return subprocess.run(command, cwd=server.folder, check=False).returncode


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        failed = [fuzz(server, game) for game in ("ice", "pond")]
        print(server.output)
        sys.exit(any(failed) or "Traceback" in server.output)

"""Fuzzes the routes of a server of its own, on loopback. No request may end in a server error.

Run, after `pip install schemathesis`: python -m tests.fuzz.routes [OPTIONS OF schemathesis run]
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.serving import Server

HOUSEHOLD = "the-fuzzers-household"
ANSWERED = r'_count{route="(\w+)",status="(\d+)"} (\d+)'
CHECKS = (
    "not_a_server_error,status_code_conformance,response_schema_conformance,"
    "allow_header_conformance"
)


def fuzz(server, game):
    """Aim at a real room with its real token, so that requests get past the first refusal."""
    room = server.open_room(game, key=HOUSEHOLD, rules={"rounds": 5})
    settings = server.folder / "schemathesis.toml"
    settings.write_text(f'[parameters]\n"path.id" = "{room["id"]}"\n', encoding="utf-8")
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "--config-file", settings, "run"),
        *(f"{server.url}/openapi.json", "--checks", CHECKS, "--exclude-method", "DELETE"),
        *("--header", f"Authorization: Bearer {HOUSEHOLD}", *sys.argv[1:]),
    ]
    environment = os.environ | {"SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("hooks.py"))}
    return subprocess.run(command, cwd=server.folder, env=environment, check=False).returncode


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        failed = [fuzz(server, game) for game in ("ice", "pond")]
        metrics = server.http.get("/metrics").text
        for route, status, count in sorted(re.findall(ANSWERED, metrics)):
            print(f"{route} answered {status} {count} times")
        print(server.output)
        sys.exit(any(failed) or "Traceback" in server.output)

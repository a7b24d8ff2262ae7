"""Runs the real `splashbox` command."""

import os
import subprocess
import sys


def splashbox(*arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "splashbox", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
        check=False,
    )

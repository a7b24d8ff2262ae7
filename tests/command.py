"""Runs the real `splashbox` command, or a program, in a process of its own."""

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


def python(code, folder):
    """What a program prints. It must succeed."""
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, capture_output=True, encoding="utf-8", check=False
    )
    assert result.returncode == 0, result.stderr
    return result.stdout

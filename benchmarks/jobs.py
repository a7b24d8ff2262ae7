"""`splashbox simulate` with two jobs, beside one job. It needs two free cores.

Run: python -m benchmarks.jobs
"""

import json
import subprocess
import sys
from statistics import median
from time import perf_counter
from typing import NamedTuple

TARGET = 1.8
ROUNDS = 3
WORK = (
    "ice --games 6000 --bots random,random",
    "pond --games 250 --bots random,random --physics exact",
)


class Timing(NamedTuple):
    """The seconds of one run: those that it reports, and those from its start to its end."""

    playing: float
    command: float


def simulate(work: str, jobs: int) -> Timing:
    """Run the command once."""
    command = [sys.executable, "-m", "splashbox", "simulate", *work.split()]
    command += ["--seed", "1", "--jobs", str(jobs), "--json"]
    start = perf_counter()
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    return Timing(json.loads(printed)["seconds"], perf_counter() - start)


def main() -> None:
    """Print each kind of work's median speed-up."""
    for work in WORK:
        rounds = [(simulate(work, 1), simulate(work, 2)) for _ in range(ROUNDS)]
        playing = median(one.playing / two.playing for one, two in rounds)
        command = median(one.command / two.command for one, two in rounds)
        print(
            f"{work}: {median(one.playing for one, _ in rounds):.1f} s with one job; "
            f"ratio {playing:.2f}, target {TARGET:g}; {command:.2f} with start-up"
        )


if __name__ == "__main__":
    main()

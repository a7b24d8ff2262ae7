"""How replaying grows with a record's length, and how long `splashbox --version` takes.

Run: python -m benchmarks.growth
"""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from timeit import timeit

import splashbox
from splashbox.pond.material.events import AnyPut
from splashbox.pond.quick import unshaken
from splashbox.pond.rules.position import PondPosition

# Rules under which a game goes on for as long as we like, if nobody hacks.
ENDLESS: dict[str, dict[str, object]] = {"ice": {}, "pond": {"stiffness": 0.5}}


def long_record(game: str, events: int) -> str:
    """A record of random play. The disc always holds, so that nobody is splashed."""
    record, rng = splashbox.new_record(game, ["Ada", "Bo"], rules=ENDLESS[game]), Random(1)
    while len(record.events) < events:
        position = record.position
        if position.awaits == "player":
            event = rng.choice([event for event in position.legal() if event.do != "hack"])
            record.play(event.at_random(rng) if isinstance(event, AnyPut) else event)
        elif isinstance(position, PondPosition) and position.awaits == "rest":
            record.play(unshaken(position))
        else:
            record.play(splashbox.nature(position, rng))
    return record.text()


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """How long something takes, on average."""
    return timeit(work, "gc.enable()", number=repeats) / repeats


if __name__ == "__main__":
    for name in ENDLESS:
        few, many = (partial(splashbox.parse_record, long_record(name, n)) for n in (10**4, 10**5))
        rounds = [(seconds(few, 10), seconds(many)) for _ in range(5)]
        short, long = map(median, zip(*rounds, strict=True))
        ratio = median(second / first for first, second in rounds)
        print(f"{name}: 10,000 events {short:.2f} s, 100,000 {long:.2f} s; ratio {ratio:.1f}")
    command = [sys.executable, "-m", "splashbox", "--version"]
    version = partial(subprocess.run, command, check=True, capture_output=True)
    print(f"splashbox --version: {median(seconds(version) for _ in range(9)):.2f} s")

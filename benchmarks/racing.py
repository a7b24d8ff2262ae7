"""Speeds as ratios to a peer's. They take turns, so a busy moment slows both alike."""

from collections.abc import Callable, Sequence
from statistics import median
from time import process_time

Runner = Callable[[], float]
"""Does some work, and tells how many steps a second it managed."""

ROUNDS = 15


def timed(play: Callable[[], int], seconds: float = 0.5) -> Runner:
    """A runner that repeats `play`, which counts its own steps, for some CPU time."""

    def run() -> float:
        start, steps = process_time(), 0
        while (elapsed := process_time() - start) < seconds:
            steps += play()
        return steps / elapsed

    return run


def race(peer: tuple[str, Runner], entrants: Sequence[tuple[str, Runner, float]]) -> None:
    """Print each entrant's median speed, and its median ratio to the peer beside its target."""
    peer_name, run_peer = peer
    for name, run, target in entrants:
        rounds = [(run(), run_peer()) for _ in range(ROUNDS)]
        ours, theirs = (median(speeds) for speeds in zip(*rounds, strict=True))
        ratio = median(own / other for own, other in rounds)
        print(
            f"{name}: {ours:,.0f} a second; {peer_name}: {theirs:,.0f}; "
            f"ratio {ratio:.2f}, target {target:g}"
        )

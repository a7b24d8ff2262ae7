"""Whether a rest is a rest, and whether a still disc is waited for.

    python -m benchmarks.rests [--moves N] [--stiffness K ...]

Each rest of some bots' games goes on for three more seconds, with every piece a free box. None may
lose a piece, and at most 0.1% may move one over 2 mm. In each move's frames, the disc may not look
still for more than half a second.
"""

from argparse import ArgumentParser
from math import ceil, dist, inf
from typing import NamedTuple

from benchmarks.pond_free_boxes import FreeBoxes
from benchmarks.pond_moves import LEVELS, exact_moves
from splashbox.pond.material.disc import DISC_RADIUS, OFF_DISC
from splashbox.pond.material.events import Rest
from splashbox.pond.physics import settle_with_frames
from splashbox.pond.physics.frames import PondFrames
from splashbox.pond.physics.layout import REACH, Layout
from splashbox.pond.physics.model import STEP_MS
from splashbox.pond.rules.position import PondPosition

STIFFNESSES = (0.03, 0.06, 0.075, 0.1, 0.25, 0.5)
"""From one end of the house rule's range to the other."""
CROWDED_FROM = 0.25
"""A disc this stiff is played with 24 animals, which make the most heaps."""
AFTERWARD_MS = 3000
MOST_DRIFT = 2.0
MOST_DRIFTING = 0.001
LOOKS_STILL = 0.5
"""Millimetres."""
LONGEST_WAIT_MS = 500


def drift(rest: Rest, stiffness: float) -> float:
    """The furthest that a piece of a rest gets in three more seconds. Infinite if one is lost."""
    assert rest.tilt is not None
    boxes = FreeBoxes(Layout(list(rest.poses), rest.tilt, None), stiffness)
    boxes.step(AFTERWARD_MS // STEP_MS)
    ways = [
        inf if new.field == OFF_DISC else dist(old[1:4], new[1:4])
        for old, new in zip(rest.poses, boxes.poses(), strict=True)
    ]
    return max(ways, default=0)


def longest_wait_ms(frames: PondFrames) -> int:
    """The longest stretch of frames in which nothing gets visibly away from where it began."""
    disc, longest = frames["disc"], 0

    def differ(a: int, b: int) -> bool:
        ways = [2 * dist(disc[a], disc[b]) * DISC_RADIUS]
        for piece, track in frames["pieces"].items():
            if b < len(track):
                turning = 2 * dist(track[a][3:], track[b][3:]) * REACH[piece]
                ways += dist(track[a][:3], track[b][:3]), turning
        return max(ways) > LOOKS_STILL

    for start in range(len(disc)):
        end = next((end for end in range(start + 1, len(disc)) if differ(start, end)), len(disc))
        longest = max(longest, end - 1 - start)
    return longest * frames["step_ms"]


class Finding(NamedTuple):
    """What became of one move."""

    drift: float
    wait_ms: int


def _examine(level: str, stiffness: float, count: int) -> list[Finding]:
    waits = []

    def settle(position: PondPosition) -> Rest:
        rest, frames = settle_with_frames(position)
        waits.append(longest_wait_ms(frames))
        return rest

    each = 8 if stiffness >= CROWDED_FROM else 4
    rules = {"stiffness": stiffness, "frogs": each, "butterflies": each, "bees": each, "rounds": 30}
    moves = list(exact_moves(level, "classic", count, f"lasting/{stiffness}", settle, **rules))
    return list(map(Finding, [drift(rest, stiffness) for _, rest in moves], waits))


def _report(name: str, findings: list[Finding]) -> bool:
    """Print a row, and tell whether it meets the targets."""
    drifts, waits = zip(*findings, strict=True)
    lost, drifting = drifts.count(inf), sum(way > MOST_DRIFT for way in drifts)
    print(
        f"| {name} | {len(findings):,} | {lost} | {drifting} ({drifting / len(findings):.2%}) "
        f"| {max(waits) / 1000:.2f} s |",
        flush=True,
    )
    return not lost and drifting <= MOST_DRIFTING * len(findings) and max(waits) <= LONGEST_WAIT_MS


def main() -> None:
    """Print a row for each stiffness, and fail if all together miss a target."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=10_000, help="in all")
    parser.add_argument("--stiffness", type=float, nargs="+", default=STIFFNESSES)
    given, levels = parser.parse_args(), (*LEVELS, "hasty")
    each = ceil(given.moves / len(levels) / len(given.stiffness))
    print("| stiffness | moves | lose a piece | move one over 2 mm | longest still stretch |")
    print("| --- " * 5 + "|")
    everything: list[Finding] = []
    for stiffness in given.stiffness:
        findings = [found for level in levels for found in _examine(level, stiffness, each)]
        _report(str(stiffness), findings)
        everything += findings
    if not _report("all", everything):
        raise SystemExit("a target is missed")


if __name__ == "__main__":
    main()

"""The CPU time of a settle, beside compiling a fresh MuJoCo model and stepping it from Python.

python -m benchmarks.settle [--moves N]
"""

from argparse import ArgumentParser
from collections.abc import Callable
from statistics import mean, quantiles
from time import process_time

from benchmarks.pond_free_boxes import FreeBoxes
from benchmarks.pond_moves import LEVELS, STIFFNESS_PRESETS, exact_moves
from splashbox.pond.material.disc import IN_POND, OFF_DISC
from splashbox.pond.material.events import Rest
from splashbox.pond.material.pieces import GRAMS, Pose
from splashbox.pond.material.statics import GRAVITY
from splashbox.pond.physics import settle
from splashbox.pond.physics.layout import Layout, lay_out
from splashbox.pond.physics.model import GRAM, STEP_MS
from splashbox.pond.physics.motion import HANDOVER_MS, LONGEST_MS, STILL_MS, STILL_SPEED
from splashbox.pond.rules.position import PondPosition


def settle_plainly(position: PondPosition) -> Rest:
    """The baseline: the same scene and values, but every piece a free box from start to end."""
    layout = lay_out(position)
    fell: list[str] = []
    while True:
        poses, tilt = _run(layout, position.rules.stiffness)
        fell += [pose.piece for pose in poses if pose.field == OFF_DISC]
        in_pond = [pose.piece for pose in poses if fell and pose.field == IN_POND]
        fell += in_pond
        layout = Layout([pose for pose in poses if pose.piece not in fell], tilt, None)
        if not in_pond:
            return Rest(tuple(layout.poses), tuple(fell), tilt)


def _run(layout: Layout, stiffness: float) -> tuple[list[Pose], tuple[float, float]]:
    boxes, moved_at = FreeBoxes(layout, stiffness), HANDOVER_MS
    for now in range(0, LONGEST_MS, STEP_MS):
        if layout.in_hand and now <= HANDOVER_MS:
            weight = GRAMS[layout.in_hand] * GRAM * GRAVITY
            boxes.data.xfrc_applied[-1, 2] = weight * (1 - now / HANDOVER_MS)
        boxes.step()
        if boxes.top_speed() >= STILL_SPEED:
            moved_at = max(moved_at, now)
        elif now - moved_at >= STILL_MS:
            break
    return boxes.poses(), boxes.tilt()


def _timed(method: Callable[[PondPosition], Rest], position: PondPosition) -> tuple[float, bool]:
    start = process_time()
    rest = method(position)
    return (process_time() - start) * 1000, bool(rest.fell)


def main() -> None:
    """Settle the moves of bots' games both ways, by turns."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=200, help="for each level and stiffness")
    moves = parser.parse_args().moves
    results = {
        level: [
            (*_timed(settle_plainly, position), *_timed(settle, position))
            for preset in STIFFNESS_PRESETS
            for position, _ in exact_moves(level, preset, moves, "settle")
        ]
        for level in LEVELS
    }
    results["all"] = [row for rows in results.values() for row in rows]
    print("| games of | moves | falls | baseline ms | ours ms | ours, p99 | ratio | same outcome |")
    print("| --- " * 8 + "|")
    for level, rows in results.items():
        plain, plain_fell, ours, ours_fell = zip(*rows, strict=True)
        same = mean(a == b for a, b in zip(plain_fell, ours_fell, strict=True))
        print(
            f"| {level} | {len(rows)} | {mean(plain_fell):.1%} | {mean(plain):.1f} "
            f"| {mean(ours):.1f} | {quantiles(ours, n=100)[-1]:.0f} "
            f"| {mean(plain) / mean(ours):.2f} | {same:.1%} |"
        )


if __name__ == "__main__":
    main()

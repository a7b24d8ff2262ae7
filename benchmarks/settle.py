"""The CPU time of a settle, beside compiling a fresh MuJoCo model and stepping it from Python.

python -m benchmarks.settle [--moves N]
"""

from argparse import ArgumentParser
from collections.abc import Callable
from statistics import mean, quantiles
from time import process_time

import mujoco
import numpy as np

from benchmarks.pond_moves import STIFFNESS_PRESETS, exact_moves
from splashbox.pond.disc import DISC_RADIUS, IN_POND, OFF_DISC
from splashbox.pond.events import Rest
from splashbox.pond.physics import settle, settling
from splashbox.pond.physics.hinges import hinges_at, rotation_at, tilt_at
from splashbox.pond.physics.layout import REACH, Layout, lay_out
from splashbox.pond.physics.model import (
    GRAM,
    MM,
    STEP_MS,
    scene_xml,
)
from splashbox.pond.physics.spatial import compose, inverse, rotate, scaled
from splashbox.pond.pieces import BODIES, GRAMS, KIND_OF, Pose, pose_of
from splashbox.pond.position import PondPosition
from splashbox.pond.statics import GRAVITY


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
    pieces = [pose.piece for pose in layout.poses]
    boxes = [BODIES[KIND_OF[piece]] for piece in pieces]
    model = mujoco.MjModel.from_xml_string(scene_xml(boxes, stiffness))
    data = mujoco.MjData(model)
    data.qpos[:2] = hinges_at(layout.tilt)
    disc = rotation_at(data.qpos)
    places, speeds = data.qpos[2:].reshape(-1, 7), data.qvel
    for place, pose in zip(places, layout.poses, strict=True):
        place[:] = *scaled(rotate(disc, pose[1:4]), MM), *compose(disc, pose.facing)
    to_mm = np.array([DISC_RADIUS] * 2 + [s for p in pieces for s in [1 / MM] * 3 + [REACH[p]] * 3])

    moved_at = settling.HANDOVER_MS
    for now in range(0, settling.LONGEST_MS, STEP_MS):
        if layout.in_hand and now <= settling.HANDOVER_MS:
            weight = GRAMS[layout.in_hand] * GRAM * GRAVITY
            data.xfrc_applied[-1, 2] = weight * (1 - now / settling.HANDOVER_MS)
        mujoco.mj_step(model, data)
        speed = np.abs(speeds) * to_mm
        speed[2:].reshape(-1, 6)[places[:, 2] < settling.FALLEN_ALTITUDE * MM] = 0
        if speed.max() >= settling.STILL_SPEED:
            moved_at = max(moved_at, now)
        elif now - moved_at >= settling.STILL_MS:
            break

    back = inverse(rotation_at(data.qpos))
    poses = []
    for piece, place in zip(pieces, places.tolist(), strict=True):
        pose = pose_of(piece, *scaled(rotate(back, place[:3]), 1 / MM), compose(back, place[3:]))
        fallen = place[2] < settling.FALLEN_ALTITUDE * MM
        poses.append(pose._replace(field=OFF_DISC) if fallen else settling.rounded(pose))
    return poses, tilt_at(data.qpos)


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
        for level in ("random", "easy", "clever")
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

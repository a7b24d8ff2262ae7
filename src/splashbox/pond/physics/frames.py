"""A settle as frames for the page. They are never part of a record.

Time in which nothing can be seen to move is cut out.
"""

from collections.abc import Iterator, Sequence

from typing_extensions import TypedDict

from splashbox.pond.physics.motion import FRAME_MS
from splashbox.pond.physics.scene import VISIBLE, Snapshot, shift
from splashbox.pond.physics.spatial import compose, rotate


class PondFrames(TypedDict):
    """One settle, sampled evenly.

    The world is in millimetres, with its origin at the disc's pivot, z up, and x and y as on a
    level disc. Quaternions are w, x, y, z.
    """

    step_ms: int
    """The time from one frame to the next."""
    disc: list[list[float]]
    """The disc's quaternion in each frame."""
    pieces: dict[str, list[list[float]]]
    """Each piece's x, y, z and quaternion in the world, frame by frame.

    A piece's own x axis points out of its face. The list of a piece that falls, or is taken out of
    the pond after a fall, stops early, at the frame in which it leaves the scene.
    """


_STILL_FRAMES = 3  # How many are kept after each visible change, so that a swing turns smoothly.


def frames_of(snapshots: Sequence[Snapshot]) -> PondFrames:
    """The snapshots in the world's frame, without the pauses. The last one is always kept."""
    frames = PondFrames(step_ms=FRAME_MS, disc=[], pieces={})
    for rotation, poses in (*_without_pauses(snapshots[:-1]), snapshots[-1]):
        frames["disc"].append([round(part, 4) for part in rotation])
        for piece, x, y, z, facing, _ in poses:
            place = [round(part, 1) for part in rotate(rotation, (x, y, z))]
            turn = [round(part, 3) for part in compose(rotation, facing)]
            frames["pieces"].setdefault(piece, []).append(place + turn)
    return frames


def _without_pauses(snapshots: Sequence[Snapshot]) -> Iterator[Snapshot]:
    changed_at = 0
    for index, snapshot in enumerate(snapshots):
        if shift(snapshots[changed_at], snapshot) > VISIBLE:
            changed_at = index
        if index <= changed_at + _STILL_FRAMES:
            yield snapshot

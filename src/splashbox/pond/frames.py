"""The disc's motion as the page plays it back. Frames are never part of a record."""

from typing_extensions import TypedDict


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

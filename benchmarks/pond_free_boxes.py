"""The disc in plain MuJoCo: a fresh model in which every piece is a free box from start to end."""

import mujoco
import numpy as np

from splashbox.pond.material.disc import DISC_RADIUS, OFF_DISC
from splashbox.pond.material.pieces import BODIES, KIND_OF, Pose, pose_of
from splashbox.pond.physics.layout import REACH, Layout
from splashbox.pond.physics.model import MM, Disc, scene_xml
from splashbox.pond.physics.motion import FALLEN_ALTITUDE
from splashbox.pond.physics.spatial import (
    compose,
    hinges_at,
    inverse,
    rotate,
    rotation_at,
    scaled,
    tilt_at,
)


class FreeBoxes:
    """It shares the scene's XML with the product, and nothing of how the product runs it."""

    def __init__(self, layout: Layout, stiffness: float) -> None:
        self._pieces = [pose.piece for pose in layout.poses]
        boxes = [BODIES[KIND_OF[piece]] for piece in self._pieces]
        self.model = mujoco.MjModel.from_xml_string(scene_xml(boxes, Disc(stiffness)))
        self.data = mujoco.MjData(self.model)
        self.data.qpos[:2] = hinges_at(layout.tilt)
        disc = rotation_at(self.data.qpos)
        self._places = self.data.qpos[2:].reshape(-1, 7)
        for place, pose in zip(self._places, layout.poses, strict=True):
            place[:] = *scaled(rotate(disc, pose[1:4]), MM), *compose(disc, pose.facing)
        scales = [scale for piece in self._pieces for scale in [1 / MM] * 3 + [REACH[piece]] * 3]
        self._to_mm = np.array([DISC_RADIUS] * 2 + scales)

    def step(self, count: int = 1) -> None:
        """Let time pass."""
        mujoco.mj_step(self.model, self.data, count)

    def top_speed(self) -> float:
        """In millimetres a second, of the rim and of the pieces that have not fallen."""
        speed = np.abs(self.data.qvel) * self._to_mm
        speed[2:].reshape(-1, 6)[self._places[:, 2] < FALLEN_ALTITUDE * MM] = 0
        return float(speed.max())

    def tilt(self) -> tuple[float, float]:
        """As a rest gives it."""
        return tilt_at(self.data.qpos)

    def poses(self) -> list[Pose]:
        """In the disc's frame. A fallen piece is `OFF_DISC`, even right under it."""
        back, poses = inverse(rotation_at(self.data.qpos)), []
        for piece, place in zip(self._pieces, self._places.tolist(), strict=True):
            at = scaled(rotate(back, place[:3]), 1 / MM)
            pose = pose_of(piece, *at, compose(back, place[3:]))
            poses.append(pose._replace(field=OFF_DISC) if place[2] < FALLEN_ALTITUDE * MM else pose)
        return poses

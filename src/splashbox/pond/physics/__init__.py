"""The disc coming to rest, simulated by MuJoCo.

A settle depends on the position alone and owns its model and data, so threads may settle at once.
"""

from splashbox.pond.events import Rest
from splashbox.pond.frames import PondFrames
from splashbox.pond.physics.scene import Scene
from splashbox.pond.physics.settling import FRAME_MS, Settling
from splashbox.pond.physics.spatial import compose, rotate
from splashbox.pond.position import PondPosition


def settle(position: PondPosition) -> Rest:
    """The rest that the position awaits."""
    return Settling(position, lambda _scene: None).rest()


def settle_with_frames(position: PondPosition) -> tuple[Rest, PondFrames]:
    """The same rest as `settle` gives, with the motion that leads to it."""
    frames = PondFrames(step_ms=FRAME_MS, disc=[], pieces={})

    def shoot(scene: Scene) -> None:
        frames["disc"].append([round(part, 4) for part in scene.rotation])
        for piece, x, y, z, facing, _ in scene.poses.values():
            place = [round(part, 1) for part in rotate(scene.rotation, (x, y, z))]
            turn = [round(part, 3) for part in compose(scene.rotation, facing)]
            frames["pieces"].setdefault(piece, []).append(place + turn)

    return Settling(position, shoot).rest(), frames

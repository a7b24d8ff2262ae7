"""The disc and its pieces as a MuJoCo model, in metres and kilograms.

Its bodies are the world, the disc, the cargo that stands for all riders, and a box for each loose
piece. One compiled model serves all scenes with as many boxes: it is patched to fit each.
"""

from collections.abc import Sequence
from functools import cache
from math import atan2, cos, hypot, sin, sqrt, tau
from typing import NamedTuple

from splashbox.pond.material.disc import DISC_RADIUS
from splashbox.pond.material.pieces import BODIES, GRAMS, HALF_SIZE, KIND_OF, Body, Pose
from splashbox.pond.material.statics import DISC_GRAMS, DISC_THICKNESS, FRICTION, GRAVITY
from splashbox.pond.physics.rig import Patch, Rig, rig_for, takes_cylinders
from splashbox.pond.physics.spatial import HINGES, scaled

MM = GRAM = 0.001
STEP_MS = 4
IMPRATIO = 10
"""MuJoCo's contacts are soft, so pieces creep on a slope, in inverse proportion to this."""

_CARGO = 2
_CORNERS = 16
_ARENA_KB, _ARENA_KB_A_BOX = 256, 96  # Over five times what heaps use. The default is 14 MB.
_DAMPING_RATIO = 0.5
_TYPICAL_INERTIA = 0.0009
_LARGEST_BOX = Body(1, (20, 13.6, 7))
"""What every box is compiled as, so that its bounds hold any piece that it is patched to."""


class Disc(NamedTuple):
    """What may differ from disc to disc."""

    stiffness: float
    radius: float = DISC_RADIUS
    impratio: float = IMPRATIO


def scene_xml(boxes: Sequence[Body], disc: Disc, *, cylinder: bool = True) -> str:
    """The disc, with these boxes free above it.

    The cargo starts off centre and turned. Otherwise MuJoCo would compile it as a simple body, and
    ignore the centre and the rotation that are patched in later.
    """
    spring = f'stiffness="{disc.stiffness}" damping="{_damping(disc.stiffness)}"'
    half = DISC_THICKNESS / 2 * MM
    radius = disc.radius * MM
    shape = f'type="cylinder" size="{radius} {half}"' if cylinder else 'type="mesh" mesh="disc"'
    bodies = "".join(
        f"""<body><freejoint/><geom type="box" mass="{grams * GRAM}"
            size="{x * MM} {y * MM} {z * MM}"/></body>"""
        for grams, (x, y, z) in boxes
    )
    return f"""
    <mujoco>
      <size memory="{_ARENA_KB + _ARENA_KB_A_BOX * len(boxes)}K"/>
      <option timestep="{STEP_MS / 1000}" gravity="0 0 {-GRAVITY}" integrator="implicitfast"
              cone="elliptic" impratio="{disc.impratio}"/>
      <default><geom friction="{FRICTION}" solref="0.01 1"/></default>
      <asset>{"" if cylinder else _prism(radius, half)}</asset>
      <worldbody>
        <body>
          <joint axis="1 0 0" {spring}/>
          <joint axis="0 1 0" {spring}/>
          <geom {shape} pos="0 0 {-half}" mass="{DISC_GRAMS * GRAM}"/>
          <body><inertial pos="0.01 0.02 0.03" quat="4 3 2 1" mass="1e-9"
                          diaginertia="2e-12 3e-12 4e-12"/></body>
        </body>
        {bodies}
      </worldbody>
    </mujoco>"""


def _prism(radius: float, half: float) -> str:
    """The mesh that stands in for a cylinder. It has the face that MuJoCo gives one in contacts."""
    angles = [tau * corner / _CORNERS for corner in range(_CORNERS)]
    points = [f"{radius * cos(a)} {radius * sin(a)} {z}" for a in angles for z in (-half, half)]
    return f'<mesh name="disc" vertex="{" ".join(points)}"/>'


def _damping(stiffness: float) -> float:
    return 2 * _DAMPING_RATIO * sqrt(stiffness * _TYPICAL_INERTIA)


@cache
def _xml_with(boxes: int, radius: float, impratio: float, cylinder: bool) -> str:
    return scene_xml([_LARGEST_BOX] * boxes, Disc(1, radius, impratio), cylinder=cylinder)


def fitted_rig(
    loose: Sequence[str],
    riders: Sequence[Pose],
    disc: Disc,
    qpos: list[float],
    qvel: list[float],
) -> Rig:
    """A rig with a box for each loose piece. It is the caller's until this thread asks again."""
    mass, centre, inertia, axes = _cargo(riders)
    patches: list[Patch] = [
        ("jnt_stiffness", 0, [disc.stiffness] * HINGES),
        ("dof_damping", 0, [_damping(disc.stiffness)] * HINGES),
        ("body_mass", _CARGO, [mass, *[GRAMS[piece] * GRAM for piece in loose]]),
        ("body_inertia", 3 * _CARGO, [*inertia, *[n for piece in loose for n in _INERTIA[piece]]]),
        ("body_ipos", 3 * _CARGO, centre),
        ("body_iquat", 4 * _CARGO, axes),
        ("geom_size", 3, [half * MM for piece in loose for half in HALF_SIZE[piece]]),
    ]
    rig = rig_for(_xml_with(len(loose), disc.radius, disc.impratio, takes_cylinders()))
    rig.reset(patches, qpos, qvel)
    return rig


def _box_inertia(body: Body) -> tuple[float, float, float]:
    x, y, z = scaled(body.half_size, MM)
    return scaled((y * y + z * z, x * x + z * z, x * x + y * y), body.grams * GRAM / 3)


_INERTIA = {piece: _box_inertia(BODIES[kind]) for piece, kind in KIND_OF.items()}


def _cargo(riders: Sequence[Pose]) -> tuple[float, list[float], list[float], list[float]]:
    """The riders' mass, centre of mass, principal inertias, and the rotation of those axes.

    The riders lie nearly in a plane, so one principal axis is taken to be the disc's own.
    A piece's inertia about its own centre is about 1% of the whole, and is taken as a ball's.
    """
    points = [(GRAMS[piece] * GRAM, x * MM, y * MM, z * MM) for piece, x, y, z, _, _ in riders]
    mass = sum([point[0] for point in points], 0.0)
    centre = [sum([p[0] * p[axis] for p in points]) / (mass or 1) for axis in (1, 2, 3)]
    xx = yy = zz = xy = 0.0
    for m, x, y, z in points:
        x, y, z = x - centre[0], y - centre[1], z - centre[2]
        xx, yy, zz, xy = xx + m * x * x, yy + m * y * y, zz + m * z * z, xy + m * x * y
    own = sum([sum(_INERTIA[pose.piece][:2]) for pose in riders]) / 2
    mean, spread, bearing = (xx + yy) / 2, hypot((xx - yy) / 2, xy), atan2(2 * xy, xx - yy) / 2
    inertia = [mean - spread + zz + own, mean + spread + zz + own, xx + yy + own]
    return mass, centre, inertia, [cos(bearing / 2), 0.0, 0.0, sin(bearing / 2)]

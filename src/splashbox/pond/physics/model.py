"""The disc and its pieces as MuJoCo sees them, in metres and kilograms."""

import threading
from collections.abc import Iterable, Sequence
from math import asin, atan2, cos, degrees, hypot, radians, sin, sqrt

import mujoco
import numpy as np

from splashbox.pond.disc import DISC_RADIUS
from splashbox.pond.physics.spatial import Numbers, Quaternion, compose, scaled
from splashbox.pond.pieces import BODIES, KIND_OF, Body, Pose
from splashbox.pond.statics import DISC_GRAMS, DISC_THICKNESS, FRICTION, GRAVITY

MM = GRAM = 0.001
STEP_MS = 4
HINGES = 2
CARGO = 2
"""The body that stands for all riders. The loose pieces' bodies follow it."""

_DAMPING_RATIO = 0.5
_TYPICAL_INERTIA = 0.0009

# By default a warning from MuJoCo leaves MUJOCO_LOG.TXT in the working directory.
_log = mujoco.MjLogConfig.get()
_log.logto_file = False
_log.set()


def scene_xml(boxes: Iterable[Body], stiffness: float) -> str:
    """The disc, with these boxes free above it."""
    spring = f'stiffness="{stiffness}" damping="{_damping(stiffness)}"'
    half = DISC_THICKNESS / 2 * MM
    bodies = "".join(
        f"""<body><freejoint/><geom type="box" mass="{grams * GRAM}"
            size="{x * MM} {y * MM} {z * MM}"/></body>"""
        for grams, (x, y, z) in boxes
    )
    return f"""
    <mujoco>
      <option timestep="{STEP_MS / 1000}" gravity="0 0 {-GRAVITY}" integrator="implicitfast"
              cone="elliptic" impratio="10"/>
      <default><geom friction="{FRICTION}" solref="0.01 1"/></default>
      <worldbody>
        <body>
          <joint axis="1 0 0" {spring}/>
          <joint axis="0 1 0" {spring}/>
          <geom type="cylinder" size="{DISC_RADIUS * MM} {half}" pos="0 0 {-half}"
                mass="{DISC_GRAMS * GRAM}"/>
          <body/>
        </body>
        {bodies}
      </worldbody>
    </mujoco>"""


def _damping(stiffness: float) -> float:
    return 2 * _DAMPING_RATIO * sqrt(stiffness * _TYPICAL_INERTIA)


class _Rigs(threading.local):
    """Each thread's own models and data, by the number of free boxes.

    Making a pair costs about as much as 300 steps, so they are refitted instead.
    """

    def __init__(self) -> None:
        self.by_boxes: dict[int, tuple[mujoco.MjModel, mujoco.MjData]] = {}


_RIGS = _Rigs()


def rig_for(
    loose: Sequence[str], riders: Sequence[Pose], stiffness: float
) -> tuple[mujoco.MjModel, mujoco.MjData]:
    """A model with free boxes for some pieces and the others as cargo, and its data, reset.

    They are the caller's until the same thread asks again.
    """
    if len(loose) not in _RIGS.by_boxes:
        model = mujoco.MjModel.from_xml_string(scene_xml([BODIES["bee"]] * len(loose), stiffness))
        _RIGS.by_boxes[len(loose)] = model, mujoco.MjData(model)
    model, data = _RIGS.by_boxes[len(loose)]
    mujoco.set_mjcb_time(None)  # Each new MjData turns on a profiler, which slows every step.
    model.jnt_stiffness[:HINGES] = stiffness
    model.dof_damping[:HINGES] = _damping(stiffness)
    if loose:
        boxes = np.array([_BOXES[piece] for piece in loose])
        model.body_mass[CARGO + 1 :] = boxes[:, 0]
        model.body_inertia[CARGO + 1 :] = boxes[:, 1:4]
        model.geom_size[1:] = boxes[:, 4:]
    _load_cargo(model, riders)
    mujoco.mj_setConst(model, data)  # Which makes new masses and sizes safe to use.
    mujoco.mj_resetData(model, data)
    return model, data


def _box(body: Body) -> tuple[float, ...]:
    """A box's mass, its three inertias and its three half sizes."""
    mass, (x, y, z) = body.grams * GRAM, scaled(body.half_size, MM)
    return mass, *scaled((y * y + z * z, x * x + z * z, x * x + y * y), mass / 3), x, y, z


_BOXES = {piece: _box(BODIES[kind]) for piece, kind in KIND_OF.items()}


def _load_cargo(model: mujoco.MjModel, riders: Sequence[Pose]) -> None:
    """Give the cargo body the riders' joint mass and inertia."""
    masses = np.array([_BOXES[pose.piece][0] for pose in riders])
    places = np.array([pose[1:4] for pose in riders]).reshape(-1, 3) * MM
    mass = masses.sum()
    centre = masses @ places / (mass or 1)
    places -= centre
    spread = (places.T * masses) @ places
    # A piece's inertia about its own centre is about 1% of the whole, and is taken as a ball's.
    own = sum([_BOXES[pose.piece][1] + _BOXES[pose.piece][2] for pose in riders]) / 2
    inertia = ((spread.trace() + own) * np.eye(3) - spread).ravel()
    mujoco.mju_eig3(model.body_inertia[CARGO], np.empty(9), model.body_iquat[CARGO], inertia)
    model.body_mass[CARGO] = mass
    model.body_ipos[CARGO] = centre


def rotation_at(hinges: Numbers) -> Quaternion:
    """The disc's rotation. Two hinges in a row are not one turn about the tilt's axis."""
    a, b = hinges[0] / 2, hinges[1] / 2
    return compose((cos(a), sin(a), 0, 0), (cos(b), 0, sin(b), 0))


def hinges_at(tilt: tuple[float, float]) -> tuple[float, float]:
    """The hinges' angles for a tilt."""
    steepness, bearing = radians(hypot(*tilt)), atan2(tilt[1], tilt[0])
    x, y = sin(steepness) * cos(bearing), sin(steepness) * sin(bearing)
    return -asin(y), atan2(x, cos(steepness))


def tilt_at(hinges: Numbers) -> tuple[float, float]:
    """The tilt at these angles of the hinges."""
    a, b = hinges[:2]
    x, y = cos(a) * sin(b), -sin(a)
    steepness, bearing = degrees(atan2(hypot(x, y), cos(a) * cos(b))), atan2(y, x)
    return steepness * cos(bearing), steepness * sin(bearing)

"""The disc and its pieces as MuJoCo sees them, in metres and kilograms."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from math import asin, atan2, cos, degrees, hypot, radians, sin, sqrt

import mujoco
import numpy as np

from splashbox.pond.disc import DISC_RADIUS
from splashbox.pond.physics.spatial import Numbers, Quaternion, compose
from splashbox.pond.pieces import BODIES, KIND_OF, Pose
from splashbox.pond.statics import DISC_GRAMS, DISC_THICKNESS, FRICTION, GRAMS, GRAVITY

MM = GRAM = 0.001
STEP_MS = 4
CARGO = 2
"""The body that stands for all riders. The loose pieces' bodies follow it."""

_DAMPING_RATIO = 0.5
_TYPICAL_INERTIA = 0.0009

# By default a warning from MuJoCo leaves MUJOCO_LOG.TXT in the working directory.
_log = mujoco.MjLogConfig.get()
_log.logto_file = False
_log.set()


def scene_xml(kinds: Iterable[str], stiffness: float) -> str:
    """The disc, with a free box for each of these kinds of piece."""
    damping = 2 * _DAMPING_RATIO * sqrt(stiffness * _TYPICAL_INERTIA)
    half = DISC_THICKNESS / 2 * MM
    boxes = "".join(
        f"""<body><freejoint/><geom type="box" mass="{grams * GRAM}"
            size="{x * MM} {y * MM} {z * MM}"/></body>"""
        for grams, (x, y, z) in map(BODIES.__getitem__, kinds)
    )
    return f"""
    <mujoco>
      <option timestep="{STEP_MS / 1000}" gravity="0 0 {-GRAVITY}" integrator="implicitfast"
              cone="elliptic" impratio="10"/>
      <default><geom friction="{FRICTION}" solref="0.01 1"/></default>
      <worldbody>
        <body>
          <joint axis="1 0 0" stiffness="{stiffness}" damping="{damping}"/>
          <joint axis="0 1 0" stiffness="{stiffness}" damping="{damping}"/>
          <geom type="cylinder" size="{DISC_RADIUS * MM} {half}" pos="0 0 {-half}"
                mass="{DISC_GRAMS * GRAM}"/>
          <body/>
        </body>
        {boxes}
      </worldbody>
    </mujoco>"""


def model_for(loose: Iterable[str], riders: Sequence[Pose], stiffness: float) -> mujoco.MjModel:
    """A model of the caller's own, with free boxes for some pieces and the others as cargo."""
    model = copy(_compiled(tuple([KIND_OF[piece] for piece in loose]), stiffness))
    if riders:
        _load_cargo(model, riders)
    return model


@lru_cache(maxsize=512)
def _compiled(kinds: tuple[str, ...], stiffness: float) -> mujoco.MjModel:
    """Shared between threads, so only ever copied."""
    model = mujoco.MjModel.from_xml_string(scene_xml(kinds, stiffness))
    model.body_sameframe[CARGO] = 0  # The cargo's centre of mass will not be at its origin.
    return model


def _load_cargo(model: mujoco.MjModel, riders: Sequence[Pose]) -> None:
    """Give the cargo body the riders' joint mass and inertia."""
    masses = np.array([GRAMS[pose.piece] for pose in riders]) * GRAM
    places = np.array([pose[1:4] for pose in riders]) * MM
    mass = masses.sum()
    centre = masses @ places / mass
    places -= centre
    spread = (places.T * masses) @ places
    # A piece's inertia about its own centre is about 1% of the whole, and is taken as a ball's.
    own = sum([_OWN_INERTIA[KIND_OF[pose.piece]] for pose in riders])
    inertia = (spread.trace() + own) * np.eye(3) - spread
    mujoco.mju_eig3(
        model.body_inertia[CARGO], np.empty(9), model.body_iquat[CARGO], inertia.ravel()
    )
    model.body_mass[CARGO] = mass
    model.body_ipos[CARGO] = centre
    model.body_subtreemass[: CARGO + 1] += mass


_OWN_INERTIA = {
    kind: grams * GRAM * ((x * x + y * y) / 2 + z * z) / 3 * MM**2
    for kind, (grams, (x, y, z)) in BODIES.items()
}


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

"""The one interface through which the physics reaches MuJoCo, and the choice of what implements it.

By default that is MuJoCo's Python package. In a browser it is MuJoCo's WebAssembly build.
"""

import threading
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import Protocol

from splashbox.core.refusals import NotInstalled

Patch = tuple[str, int, list[float]]
"""The name of an array of `mjModel`, an index into it when flat, and the numbers to write there."""


class Rig(Protocol):
    """One compiled MuJoCo model with its data."""

    def reset(self, patches: Sequence[Patch], qpos: list[float], qvel: list[float]) -> None:
        """Patch the model, call `mj_setConst` and `mj_resetData`, and write `qpos` and `qvel`."""

    def step(self, count: int, forces: list[float]) -> list[float]:
        """Write `qfrc_applied`, call `mj_step` so often, and give `qpos + qvel + qacc`."""


def _native_rig(xml: str) -> Rig:
    try:
        from splashbox.pond.physics.native import NativeRig
    except (ImportError, OSError) as error:
        raise _no_physics() from error
    return NativeRig(xml)


class _Rigs(threading.local):
    """Each thread's own rigs by their XML, since threads must not share MuJoCo's data."""

    def __init__(self, make: Callable[[str], Rig], *, cylinders: bool = True) -> None:
        self.make = make
        self.cylinders = cylinders
        self.by_xml: dict[str, Rig] = {}


_rigs = _Rigs(_native_rig)


def install_rig(make: Callable[[str], Rig], *, cylinders: bool = True) -> None:
    """Use these rigs from now on. `make` compiles a model from its XML, when it is needed.

    MuJoCo before 4.2 needs `cylinders` off. It gives a box's edge on a cylinder's face a single
    contact, so leaning pieces rock and fall.
    """
    global _rigs
    _rigs = _Rigs(make, cylinders=cylinders)


def takes_cylinders() -> bool:
    """Whether the disc may be a cylinder in the installed rigs."""
    return _rigs.cylinders


def rig_for(xml: str) -> Rig:
    """This thread's rig of a model. It is kept, because compiling costs as much as 300 steps."""
    if xml not in _rigs.by_xml:
        _rigs.by_xml[xml] = _rigs.make(xml)
    return _rigs.by_xml[xml]


def check_installed() -> None:
    """Raise `NotInstalled` if no rig can be made. This does not load MuJoCo."""
    if _rigs.make is _native_rig and find_spec("mujoco") is None:
        raise _no_physics()


def _no_physics() -> NotInstalled:
    return NotInstalled(
        "Wobbly Pond needs the physics engine MuJoCo, which is missing on this computer. "
        "Ice Fishing plays without it, and the Splashbox site plays both in a browser",
        "no-physics",
    )

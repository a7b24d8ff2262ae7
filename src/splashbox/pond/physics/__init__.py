"""The disc coming to rest, simulated by MuJoCo.

A settle depends on the position alone, and each thread has rigs of its own, so threads may settle
at once.
"""

from splashbox.pond.material.events import Rest
from splashbox.pond.physics.frames import PondFrames, frames_of
from splashbox.pond.physics.layout import lay_out
from splashbox.pond.physics.settling import come_to_rest
from splashbox.pond.rules.state import PondState


def settle(position: PondState) -> Rest:
    """The rest that the position awaits."""
    rest, _ = come_to_rest(lay_out(position), position.rules.stiffness)
    return rest


def settle_with_frames(position: PondState) -> tuple[Rest, PondFrames]:
    """The same rest as `settle` gives, with the motion that leads to it."""
    rest, snapshots = come_to_rest(lay_out(position), position.rules.stiffness)
    return rest, frames_of(snapshots)

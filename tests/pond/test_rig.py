"""The seam between the physics and MuJoCo."""

import subprocess
import sys

import pytest

from benchmarks.pond_moves import exact_moves
from splashbox.pond.material.events import Put
from splashbox.pond.physics import rig, settle
from splashbox.pond.physics.native import NativeRig
from tests.pond.staging import Staged

PLAY_WITHOUT_LIBRARIES = """
import random, sys
sys.modules["mujoco"] = sys.modules["numpy"] = None
import splashbox
from splashbox.core.refusals import NotInstalled
from splashbox.games import GAMES

pond, rng = GAMES["pond"], random.Random(1)
rolled = splashbox.new_game("pond").apply(pond.tutorial.script(splashbox.new_game("pond")))
for level in ("random", "easy", "clever"):
    moving = rolled.apply(splashbox.make_bot("pond", level).choose(rolled, rng))
    pond.view.position(moving.apply(splashbox.nature(moving, rng, "quick")))
for needs_mujoco in (pond.check_installed, lambda: splashbox.nature(moving, rng)):
    try:
        needs_mujoco()
    except NotInstalled as refusal:
        print(refusal.code)
"""


def test_without_mujoco_and_numpy_only_a_settle_is_refused():
    command = [sys.executable, "-c", PLAY_WITHOUT_LIBRARIES]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["no-physics", "no-physics"]


@pytest.fixture
def _native_afterward(monkeypatch):
    monkeypatch.setattr(rig, "_rigs", rig._rigs)


@pytest.mark.usefixtures("_native_afterward")
def test_an_installed_rig_is_used_and_gets_only_plain_floats():
    numbers = []

    class Watched(NativeRig):
        def reset(self, patches, qpos, qvel):
            numbers.extend([*qpos, *qvel, *(n for _, _, patch in patches for n in patch)])
            super().reset(patches, qpos, qvel)

        def step(self, count, forces):
            numbers.extend(forces)
            return super().step(count, forces)

    moving = Staged().place("frog", 0).roll("bee", "red").position.apply(Put(70, 20, 0.5))
    native = settle(moving)
    rig.install_rig(Watched)
    assert settle(moving) == native
    assert set(map(type, numbers)) == {float}


@pytest.mark.usefixtures("_native_afterward")
def test_the_prism_that_stands_in_for_the_cylinder_gives_the_same_falls():
    moves = list(exact_moves("random", "classic", 100, "prism"))
    rig.install_rig(NativeRig, cylinders=False)
    again = [settle(position) for position, _ in moves]
    same = [
        bool(rest.fell) == bool(other.fell) for (_, rest), other in zip(moves, again, strict=True)
    ]
    assert sum(same) >= 0.97 * len(moves)
    assert again != [rest for _, rest in moves]

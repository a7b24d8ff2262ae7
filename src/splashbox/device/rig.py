"""The pond's rig on MuJoCo's WebAssembly build, which web/site/worker/rig.ts drives."""

from collections.abc import Sequence

from pyodide.ffi import to_js

from splashbox.pond.physics.rig import Patch


class BrowserRig:
    """See `Rig`. Lists are copied whole, since a proxy would cross over number by number."""

    def __init__(self, xml: str) -> None:
        import mujoco_wasm  # It is missing at first, and that error starts its download.

        rig = mujoco_wasm.compile(xml)
        self._reset, self._step = rig.reset, rig.step

    def reset(self, patches: Sequence[Patch], qpos: list[float], qvel: list[float]) -> None:
        self._reset(to_js([patches, qpos, qvel]))

    def step(self, count: int, forces: list[float]) -> list[float]:
        state: list[float] = self._step(count, to_js(forces)).to_py()
        return state

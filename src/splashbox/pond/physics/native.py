"""The rig on MuJoCo's Python package. Nothing else in Splashbox imports MuJoCo."""

from collections.abc import Sequence

import mujoco

# By default a warning from MuJoCo leaves MUJOCO_LOG.TXT in the working directory.
_log = mujoco.MjLogConfig.get()
_log.logto_file = False
_log.set()


class NativeRig:
    """See `Rig`."""

    def __init__(self, xml: str) -> None:
        self._model = mujoco.MjModel.from_xml_string(xml)
        self._data = mujoco.MjData(self._model)

    def reset(
        self, patches: Sequence[tuple[str, int, list[float]]], qpos: list[float], qvel: list[float]
    ) -> None:
        model, data = self._model, self._data
        mujoco.set_mjcb_time(None)  # Each new MjData turns on a profiler, which slows every step.
        for name, start, numbers in patches:
            getattr(model, name).ravel()[start : start + len(numbers)] = numbers
        mujoco.mj_setConst(model, data)
        mujoco.mj_resetData(model, data)
        data.qpos[:], data.qvel[:] = qpos, qvel

    def step(self, count: int, forces: list[float]) -> list[float]:
        data = self._data
        data.qfrc_applied[:] = forces
        mujoco.mj_step(self._model, data, count)
        return [*data.qpos.tolist(), *data.qvel.tolist(), *data.qacc.tolist()]

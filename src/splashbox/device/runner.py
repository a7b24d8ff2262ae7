"""Running the table's jobs in a browser: moves in its own worker, and longer work in a second.

A worker gets NumPy and MuJoCo only when a job asks for them.
"""

import asyncio
import pickle
from collections.abc import Awaitable, Callable, Sequence
from operator import itemgetter
from typing import Any

from pyodide.ffi import to_js

from splashbox.pond.physics.rig import Patch, install_rig
from splashbox.table.runner import JobFailed, Priority, Result, attempt, unwrap

Install = Callable[[str], Awaitable[None]]
"""Downloads one of `PARTS`, and makes it importable."""

Think = Callable[[bytes], Awaitable[Any]]
"""Sends a pickled job to the second worker. Gives JavaScript's bytes, or None if it gave up."""

PARTS = ("numpy", "mujoco_wasm")


class BrowserRunner:
    """A `Runner` that leaves timeouts and second tries to the page, which can stop a worker."""

    def __init__(self, install: Install, think: Think) -> None:
        self._install = install
        self._think = think
        self._line: list[tuple[Priority, asyncio.Event]] = []
        """The job that the second worker has, and those that wait for it."""

    async def run(
        self, priority: Priority, job: Callable[..., Result], *arguments: Any, timeout: float
    ) -> Result:
        if priority is Priority.MOVE:
            await asyncio.sleep(0)
            outcome = await _outcome_of(job, arguments, self._install)
        else:
            outcome = await self._send(priority, pickle.dumps((job, arguments)))
        result: Result = unwrap(outcome)
        return result

    async def _send(self, priority: Priority, job: bytes) -> Any:
        """One job at a time, the most urgent first."""
        turn = asyncio.Event()
        self._line.append((priority, turn))
        self._line[0][1].set()
        try:
            await turn.wait()
            outcome = await self._think(job)
        finally:
            self._line.remove((priority, turn))
            if turn.is_set() and self._line:
                self._line.sort(key=itemgetter(0))
                self._line[0][1].set()
        if outcome is None:
            return JobFailed("it ended every worker that tried it")
        return pickle.loads(outcome.to_bytes())


class _Missing(BaseException):
    """Carries a part's name past `attempt`, which turns any `Exception` into an outcome."""


def _run(job: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    try:
        return job(*arguments)
    except ModuleNotFoundError as error:
        if error.name in PARTS:
            raise _Missing(error.name) from error
        raise


async def _outcome_of(job: Callable[..., Any], arguments: tuple[Any, ...], install: Install) -> Any:
    """The job's outcome. A job changes nothing, so it starts again after a part is installed."""
    for _ in PARTS:
        try:
            return attempt(_run, (job, arguments))
        except _Missing as missing:
            await install(str(missing))
    return attempt(job, arguments)


async def think(pickled: Any, install: Install) -> bytes:
    """The pickled outcome of a job, which comes as a JavaScript array of bytes."""
    job, arguments = pickle.loads(pickled.to_bytes())
    return pickle.dumps(await _outcome_of(job, arguments, install))


class BrowserRig:
    """The pond's `Rig` on MuJoCo's WebAssembly build, which web/site/worker/rig.ts drives.

    Lists are copied whole, since a proxy would cross over number by number.
    """

    def __init__(self, xml: str) -> None:
        import mujoco_wasm  # It is missing at first, and that error starts its download.

        rig = mujoco_wasm.compile(xml)
        self._reset, self._step = rig.reset, rig.step

    def reset(self, patches: Sequence[Patch], qpos: list[float], qvel: list[float]) -> None:
        self._reset(to_js([patches, qpos, qvel]))

    def step(self, count: int, forces: list[float]) -> list[float]:
        state: list[float] = self._step(count, to_js(forces)).to_py()
        return state


install_rig(BrowserRig, cylinders=False)  # The newest MuJoCo on npm is 4.1.

"""Running a job in a worker, which gets NumPy and MuJoCo only when a job asks for them."""

import pickle
from collections.abc import Awaitable, Callable
from typing import Any

from splashbox.device.rig import BrowserRig
from splashbox.pond.physics.rig import install_rig
from splashbox.table.runner import attempt

Install = Callable[[str], Awaitable[None]]
"""Downloads one of `PARTS`, and makes it importable."""

PARTS = ("numpy", "mujoco_wasm")

install_rig(BrowserRig, cylinders=False)  # The newest MuJoCo on npm is 4.1.


class _Missing(BaseException):
    """Carries a part's name past `attempt`, which turns any `Exception` into an outcome."""


def _run(job: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    try:
        return job(*arguments)
    except ModuleNotFoundError as error:
        if error.name in PARTS:
            raise _Missing(error.name) from error
        raise


async def outcome_of(job: Callable[..., Any], arguments: tuple[Any, ...], install: Install) -> Any:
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
    return pickle.dumps(await outcome_of(job, arguments, install))

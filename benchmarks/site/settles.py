"""The same settles in the table's worker, and on CPython with native MuJoCo."""

import pickle
from statistics import mean
from typing import Any

import mujoco
from playwright.sync_api import Browser

from benchmarks.pond_moves import STIFFNESS_PRESETS, exact_moves
from benchmarks.site.playing import new_tab, start_game
from tests.browser.site.files import FileServer

BATCH = 20

SETTLE = """
import pickle, time
from splashbox.pond.physics import settle_with_frames

def settle_each(pickled):
    results = []
    for position in pickle.loads(bytes.fromhex(pickled)):
        start = time.perf_counter()
        rest, _ = settle_with_frames(position)
        results.append([1000 * (time.perf_counter() - start), bool(rest.fell)])
    return results
"""
"""Both sides run this."""


def report(browser: Browser, moves: int) -> None:
    """Each side is warmed by one batch, and then they take turns."""
    positions = [
        position
        for level in ("random", "easy", "clever")
        for preset in STIFFNESS_PRESETS
        for position, _ in exact_moves(level, preset, moves, "site")
    ]
    native: dict[str, Any] = {}
    exec(SETTLE, native)
    page = new_tab(browser)
    with FileServer() as files:
        start_game(page, files.url, "pond")
        worker = next(worker for worker in page.workers if worker.evaluate("name") == "table")
        while not worker.evaluate(
            "python.runPython(\"'mujoco_wasm' in __import__('sys').modules\")"
        ):
            page.wait_for_timeout(200)
    worker.evaluate("(source) => python.runPython(source)", SETTLE)
    ours, theirs = [], []
    for first in [0, *range(0, len(positions), BATCH)]:
        batch = pickle.dumps(positions[first : first + BATCH]).hex()
        ours += worker.evaluate("(batch) => python.globals.get('settle_each')(batch).toJs()", batch)
        theirs += native["settle_each"](batch)
    page.context.close()
    ours, theirs = ours[-len(positions) :], theirs[-len(positions) :]
    here, there = (mean(ms for ms, _ in results) for results in (ours, theirs))
    same = mean(own[1] == other[1] for own, other in zip(ours, theirs, strict=True))
    print(
        f"a settle: {here:.1f} ms; native MuJoCo {mujoco.__version__}: {there:.1f} ms; "
        f"ratio {here / there:.2f}, target 3; "
        f"the same fall-or-not in {same:.1%}, target 99% (means of {len(ours)}, "
        f"{mean(fell for _, fell in theirs):.0%} with a fall)"
    )

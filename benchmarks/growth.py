"""How the work grows with a record's length, and with the number of games in a file.

python -m benchmarks.growth [records] [server] [site] [--games 50 500 5000]
"""

import json
import subprocess
import sys
import threading
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from timeit import timeit

import httpx
import psutil
from playwright.sync_api import sync_playwright

import splashbox
from benchmarks.load.clients import serving
from splashbox.files.shelf import write_shelf
from splashbox.pond.material.events import AnyPut
from splashbox.pond.quick import unshaken
from splashbox.pond.rules.position import PondPosition
from tests.browser.conftest import FLAGS
from tests.browser.site.files import FileServer
from tests.programs import chromium

# Rules under which a game goes on for as long as we like, if nobody hacks.
ENDLESS: dict[str, dict[str, object]] = {"ice": {}, "pond": {"stiffness": 0.5}}

_ASKING = Path(__file__).parents[1] / "tests/browser/site/reaching.js"
_CHOOSER = "Object.assign(document.createElement('input'), { type: 'file' })"
_IMPORT = """async ({ files: [file] }) => askTable({
  route: "POST /api/shelf", params: {}, seated: true, body: new Uint8Array(await file.arrayBuffer())
})"""

Import = Callable[[str], object]
"""Imports a file's text, and gives the counts."""


def long_record(game: str, events: int) -> str:
    """A record of random play. The disc always holds, so that nobody is splashed."""
    record, rng = splashbox.new_record(game, ["Ada", "Bo"], rules=ENDLESS[game]), Random(1)
    while len(record.events) < events:
        position = record.position
        if position.awaits == "player":
            event = rng.choice([event for event in position.legal() if event.do != "hack"])
            record.play(event.at_random(rng) if isinstance(event, AnyPut) else event)
        elif isinstance(position, PondPosition) and position.awaits == "rest":
            record.play(unshaken(position))
        else:
            record.play(splashbox.nature(position, rng))
    return record.text()


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """How long something takes, on average."""
    return timeit(work, "gc.enable()", number=repeats) / repeats


def report_records() -> None:
    """Replaying ten times the events, and starting the command."""
    for name in ENDLESS:
        few, many = (partial(splashbox.parse_record, long_record(name, n)) for n in (10**4, 10**5))
        rounds = [(seconds(few, 10), seconds(many)) for _ in range(5)]
        short, long = map(median, zip(*rounds, strict=True))
        ratio = median(second / first for first, second in rounds)
        print(f"{name}: 10,000 events {short:.2f} s, 100,000 {long:.2f} s; ratio {ratio:.1f}")
    command = [sys.executable, "-m", "splashbox", "--version"]
    version = partial(subprocess.run, command, check=True, capture_output=True)
    print(f"splashbox --version: {median(seconds(version) for _ in range(9)):.2f} s")


def whole_game(game: str, rng: Random) -> str:
    """The record of a classic game between two `easy` bots."""
    record, bot = splashbox.new_record(game, ["Ada", "Bo"]), splashbox.make_bot(game, "easy")
    while awaited := record.position.awaits:
        if awaited == "player":
            record.play(bot.choose(record.position, rng))
        else:
            record.play(splashbox.nature(record.position, rng, "quick"))
    return record.text()


def shelf_of(games: int) -> str:
    """A file of all games, in which ten games of each kind stand under many ids."""
    rng = Random(1)
    records = [whole_game(game, rng) for _ in range(10) for game in ENDLESS]
    saved = ({"id": f"game-{n}", "record": records[n % len(records)]} for n in range(games))
    return write_shelf({"games": map(json.dumps, saved)})


@contextmanager
def on_a_server() -> Iterator[Import]:
    """A new server on SQLite."""
    with serving() as server:
        url, key = f"http://127.0.0.1:{server.port}/api/shelf", {"Authorization": "Bearer family"}
        with httpx.Client(headers=key, timeout=None, trust_env=False) as client:
            yield lambda text: client.post(url, content=text).json()


@contextmanager
def on_the_site() -> Iterator[Import]:
    """A new browser with the site, which must be built.

    Its profile and the file are on disk, as a family's are. A private window would keep the whole
    store in memory, and text that is passed to the page is copied many times on its way.
    """
    with sync_playwright() as playwright, FileServer() as files, TemporaryDirectory() as folder:
        page = playwright.chromium.launch_persistent_context(
            Path(folder, "profile"), executable_path=chromium(), args=FLAGS, service_workers="block"
        ).new_page()
        page.add_init_script(path=_ASKING)
        page.goto(f"{files.url}/")
        chooser, file = page.evaluate_handle(_CHOOSER).as_element(), Path(folder, "games.json")
        assert chooser

        def import_text(text: str) -> object:
            file.write_text(text)
            chooser.set_input_files(file)
            return json.loads(chooser.evaluate(_IMPORT)[1])

        yield import_text
        page.context.close()


def _usage() -> tuple[float, float]:
    """The CPU seconds and the resident megabytes of the processes that this one has started."""
    cpu = memory = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            cpu += sum(process.cpu_times()[:2])
            memory += process.memory_info().rss / 1e6
    return cpu, memory


def measure_import(import_text: Import, text: str, games: int) -> tuple[float, float]:
    """The CPU seconds of an import, and by how many megabytes it raises the memory at most."""
    import_text(shelf_of(2).replace('"game-', '"warming-up-'))
    cpu_before, memory_before = _usage()
    done, samples = threading.Event(), [memory_before]

    def sample() -> None:
        while not done.wait(0.05):
            samples.append(_usage()[1])

    threading.Thread(target=sample, daemon=True).start()
    counts = import_text(text)
    done.set()
    assert counts == {"added": games, "continued": 0, "unchanged": 0}, counts
    return _usage()[0] - cpu_before, max(samples) - memory_before


def report_imports(place: str, sizes: Sequence[int]) -> None:
    """Each size in a new table, against the size before it."""
    before = None
    for games in sizes:
        text = shelf_of(games)
        with {"server": on_a_server, "site": on_the_site}[place]() as import_text:
            cpu, memory = measure_import(import_text, text, games)
        line = f"{place}: {games:,} games in {len(text) / 1e6:.1f} MB take {cpu:.1f} s of CPU"
        line += f" and {memory:.0f} MB more memory"
        if before:
            line += f"; ratios {cpu / before[0]:.1f} and {memory / before[1]:.1f} (target 12)"
        print(line, flush=True)
        before = cpu, memory


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", default=["records", "server", "site"])
    parser.add_argument("--games", type=int, nargs="+", default=[50, 500, 5000])
    asked = parser.parse_args()
    for measure in asked.measures:
        if measure == "records":
            report_records()
        else:
            report_imports(measure, asked.games)

"""How soon the site takes a tap, and answers one. Ours and its peer take turns."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from benchmarks.site.playing import NOTE_READY, READY, make_a_move, new_tab, start_game
from tests.browser.site.files import SITE, TYPES, FileServer
from tests.serving import Server

BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const start = performance.now();
await loadPyodide();
postMessage(performance.now() - start);"""

BARE_START = """() => new Promise((resolve) => {
  new Worker("bare.js", { type: "module" }).onmessage = ({ data }) => resolve(data);
})"""

NOTE_ANSWERS = """window.answers = [];
let tappedAt;
addEventListener("pointerup", () => { tappedAt = performance.now() }, true);
new MutationObserver(() => {
  if (tappedAt) answers.push(performance.now() - tappedAt);
  tappedAt = undefined;
}).observe(document, { subtree: true, attributeFilter: ["data-version"] });"""


def _print(what: str, ours: list[float], peer: str, theirs: list[float], target: float) -> None:
    print(
        f"{what}: {median(ours):.1f} ms; {peer}: {median(theirs):.1f} ms; "
        f"ratio {median(ours) / median(theirs):.2f}, target {target:g} (medians of {len(ours)})"
    )


def report_start(browser: Browser, rounds: int) -> None:
    """Ours counts from the navigation, with the file server stopped; the peer only its one call."""
    page = new_tab(browser, offline=True)
    context = page.context
    with FileServer() as files:
        start_game(page, files.url)
        for _ in range(30):
            make_a_move(page)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    game = page.url
    page.close()
    context.add_init_script(NOTE_READY)
    ours, theirs = [], []
    with TemporaryDirectory() as scratch:
        stock = SITE.parent / "web/site/node_modules/pyodide"
        folder = Path(shutil.copytree(stock, scratch, dirs_exist_ok=True))
        (folder / "index.html").touch()
        (folder / "bare.js").write_text(BARE_WORKER, encoding="utf-8")
        with FileServer(folder, TYPES | {".mjs": TYPES[".js"]}) as bare:
            for _ in range(rounds):
                with context.new_page() as page:
                    page.goto(game)
                    page.locator(READY).wait_for()
                    ours.append(page.evaluate("readyAt"))
                with context.new_page() as page:
                    page.goto(f"{bare.url}/")
                    theirs.append(page.evaluate(BARE_START))
    context.close()
    _print("from opening to a resumed game", ours, "a bare loadPyodide", theirs, 1.3)


def report_taps(browser: Browser, taps: int) -> None:
    """From the lift of the finger until the page has the saved room. The server has SQLite."""
    with TemporaryDirectory() as scratch, FileServer() as files, Server(scratch) as server:
        tabs: dict[Page, str] = {new_tab(browser): host.url for host in (files, server)}
        for page, url in tabs.items():
            page.add_init_script(NOTE_ANSWERS)
            start_game(page, url)
        for _ in range(taps):
            for page, url in tabs.items():
                make_a_move(page)
                if page.locator("dialog.winner").count():
                    start_game(page, url)
        ours, theirs = (page.evaluate("answers") for page in tabs)
        for page in tabs:
            page.context.close()
    _print("from a tap to its saved answer", ours, "a loopback server", theirs, 3)

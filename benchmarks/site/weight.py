"""How much is downloaded, gzipped."""

from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.site.playing import make_a_move, new_tab, start_game
from tests.browser.site.files import SITE, FileServer, gzipped


def _megabytes(files: Iterable[Path]) -> float:
    return sum(len(gzipped(file.read_bytes())) for file in files if file.is_file()) / 1e6


def report(browser: Browser) -> None:
    """The first move is made without the service worker, which fetches the rest behind it."""
    page = new_tab(browser)
    with FileServer() as files:
        page.goto(f"{files.url}/")
        start_game(page, files.url)
        make_a_move(page)
        names = set(files.sent)
    page.context.close()
    parts = [name for name in names if "numpy" in name or "mujoco" in name]
    print(
        f"before the first move on the ice: {_megabytes(SITE / name for name in names):.2f} MB, "
        f"target 5.5; of NumPy and MuJoCo: {', '.join(parts) or 'nothing'}"
    )
    print(f"the whole site: {_megabytes(SITE.rglob('*')):.2f} MB, target 11")

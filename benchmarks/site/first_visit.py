"""A first visit over a line of 10 Mbit/s, from opening the link until the tutorial takes a tap."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.site.playing import NOTE_READY, READY, new_tab
from tests.browser.site.files import SITE, TYPES, gzipped

BYTES_PER_SECOND = 10e6 / 8
ROUND_TRIP_SECONDS = 0.02
CHUNK = 8192

OPEN_THE_TUTORIAL = """new MutationObserver((_, observer) => {
  const learn = document.querySelector('[aria-label="Learn Ice Fishing"]');
  if (learn) observer.disconnect(), learn.click();
}).observe(document, { subtree: true, childList: true });"""


class Transfer(NamedTuple):
    """One file's way over the line."""

    name: str
    size: int
    began: float
    ended: float


class Line(ThreadingHTTPServer):
    """Serves the site gzipped and cacheable, as GitHub Pages does. All files share one line."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.transfers: list[Transfer] = []
        self._free_at = 0.0
        self._lock = threading.Lock()

    def wait_to_send(self, size: int, ready_at: float) -> float:
        """Sleep until so many bytes have passed the line, and give that time."""
        with self._lock:
            self._free_at = sent_at = max(self._free_at, ready_at) + size / BYTES_PER_SECOND
        time.sleep(max(0, sent_at - time.monotonic()))
        return sent_at

    def handle_error(self, *_: object) -> None:
        """The browser hangs up when its tab is closed."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Line

    def do_GET(self) -> None:
        name, began = self.path[1:] or "index.html", time.monotonic()
        content = gzipped((SITE / name).read_bytes())
        time.sleep(ROUND_TRIP_SECONDS)
        self.send_response(200)
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        sent_at = began + ROUND_TRIP_SECONDS
        for start in range(0, len(content), CHUNK):
            chunk = content[start : start + CHUNK]
            sent_at = self.server.wait_to_send(len(chunk), sent_at)
            self.wfile.write(chunk)
        self.server.transfers.append(Transfer(name, len(content), began, time.monotonic()))

    def log_message(self, *_: object) -> None:
        pass


def _visit(browser: Browser) -> tuple[float, list[Transfer]]:
    """The seconds until the tap, and the files that came before the offline copy began."""
    page = new_tab(browser, offline=True)
    page.add_init_script(NOTE_READY + OPEN_THE_TUTORIAL)
    with Line() as line:
        threading.Thread(target=line.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{line.server_port}/")
        page.locator(READY).wait_for()
        seconds = page.evaluate("readyAt") / 1000
        page.context.close()
        line.shutdown()
    transfers = sorted(line.transfers, key=lambda transfer: transfer.began)
    copy_began = [each.began for each in transfers if each.name == "service-worker.js"]
    until = min([transfers[0].began + seconds, *copy_began])
    return seconds, [each for each in transfers if each.began < until]


def report(browser: Browser, visits: int) -> None:
    """Also lists the last visit's larger files, with the seconds at which each began and ended."""
    for file in SITE.rglob("*.*"):
        gzipped(file.read_bytes())
    results = [_visit(browser) for _ in range(visits)]
    seconds, transfers = median(each for each, _ in results), results[-1][1]
    size = sum(transfer.size for transfer in transfers)
    wire = size / BYTES_PER_SECOND
    print(
        f"a first visit until the tutorial takes a tap: {seconds:.2f} s; its {size / 1e6:.2f} MB "
        f"on the wire: {wire:.2f} s; ratio {seconds / wire:.2f}, target 1.3 (median of {visits})"
    )
    start = transfers[0].began
    for name, size, began, ended in transfers:
        if size > 5000:
            print(f"  {began - start:5.2f} to {ended - start:5.2f} s  {size // 1000:5} KB  {name}")

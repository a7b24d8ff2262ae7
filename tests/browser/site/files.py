"""A plain file server for the built site, under a sub-path, which a test may stop or hinder."""

import gzip
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

SITE = Path(__file__).parents[3] / "site"
SUB_PATH = "/school/year-1"
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
}


@cache
def gzipped(content):
    return gzip.compress(content, 6)


class FileServer:
    """`tamper(name, content)` may give other content for a file, or None to break off halfway."""

    def __init__(self, folder=SITE, types=TYPES):
        assert (folder / "index.html").exists(), "the site is not built: run `make site`"
        self.folder = folder
        self.types = types
        self.tamper = lambda _name, content: content
        self.lacks = lambda _name: False
        """Whether to answer 404 for a file."""
        self.sent = []
        """The name of each file that was sent whole."""
        self.port = 0
        self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.files = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """Browsers hang up when tests close them."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        files, path = self.server.files, urlsplit(self.path).path
        name = path.removeprefix(f"{SUB_PATH}/") or "index.html"
        file = (files.folder / name).resolve()
        is_there = file.is_relative_to(files.folder.resolve()) and file.is_file()
        if not is_there or files.lacks(name):
            return self.send_error(404)
        whole = file.read_bytes()
        content = files.tamper(name, whole)
        self.send_response(200)
        self.send_header("Content-Type", files.types.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", len(whole if content is None else content))
        self.end_headers()
        self.wfile.write(whole[: len(whole) // 2] if content is None else content)
        if content is not None:
            files.sent.append(name)
        return None

    def log_message(self, *_):
        pass

"""What a test takes for its server on the site: HTTP requests go to the page's own worker."""

import json
import re
from functools import cache
from pathlib import Path

import httpx

from splashbox.server.openapi import document

REACHING = Path(__file__).with_name("reaching.js").read_text(encoding="utf-8")

ASK = """({ file, ...question }) =>
  askTable(file ? { ...question, body: new Uint8Array(file) } : question)"""

NO_PAUSES = """() => python.runPython(
  "object.__setattr__(host.table.settings, 'bot_pause', 0)")"""


@cache
def routes():
    """The method, the path's pattern, the name and the status of success of each operation."""
    return [
        (
            method.upper(),
            re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", path),
            operation["operationId"].partition("_api_")[0],
            min(map(int, filter(str.isdecimal, operation["responses"]))),
        )
        for path, methods in document()["paths"].items()
        for method, operation in methods.items()
    ]


class StandIn:
    """Set `device` before use. Robots do not pause, as on the tests' servers."""

    def __init__(self, files):
        self.files = files
        self.url = files.url
        self.device = None
        mounts = {"all://table": httpx.MockTransport(self._answer)}
        self.http = httpx.Client(base_url="http://table", mounts=mounts, trust_env=False)
        self._hurried = None

    def ask(self, operation, params=(), **more):
        """The worker's reply, as in web/src/device/protocol.ts."""
        if self.device.page.url == "about:blank":
            self.device.visit()
        question = {"operation": operation, "params": dict(params), "seated": True, **more}
        reply = self.device.page.evaluate(ASK, question)
        self._hurry()
        return reply

    def table_worker(self):
        """Playwright's handle on it, once it has started."""
        self.ask("get_catalogue")
        return self._hurried

    def _hurry(self):
        if self._hurried not in (workers := self.device.page.workers):
            self._hurried = next(w for w in workers if w.evaluate("name") == "table")
            self._hurried.evaluate(NO_PAUSES)

    def _answer(self, request):
        if not request.url.path.startswith("/api/"):
            return httpx.get(self.url + request.url.path, trust_env=False)
        [(name, status, found)] = [
            (name, status, found)
            for method, pattern, name, status in routes()
            if method == request.method and (found := re.fullmatch(pattern, request.url.path))
        ]
        params = found.groupdict() | dict(request.url.params)
        params = {key: int(text) if text.isdecimal() else text for key, text in params.items()}
        more = {"seated": "authorization" in request.headers}
        if request.headers.get("content-type") == "application/json":
            more["body"] = request.content.decode()
        elif request.content:
            more["file"] = list(request.content)
        match self.ask(name, params, **more):
            case ["refusal", problem]:
                missing = json.loads(problem)["code"] == "no-room"
                return httpx.Response(404 if missing else 422, text=problem)
            case [_, *answer]:
                return httpx.Response(status, text="".join(answer))

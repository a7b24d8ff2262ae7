"""Asking either table for an operation by its name, beside what the page asks."""

import json
from functools import cache

from splashbox.table.operations import OPERATIONS
from tests.serving import bearer

ASK = """({ file, ...question }) =>
  askTable(file ? { ...question, body: new Uint8Array(file) } : question)"""

NO_PAUSES = """() => python.runPython(
  "object.__setattr__(host.table.settings, 'bot_pause', 0)")"""


class Refused(Exception):
    """The table said no. The message starts with the refusal's code."""

    def __init__(self, refusal):
        super().__init__(f"{refusal['code']}: {refusal['detail']}")


@cache
def _routes(server):
    """The method and the path of each operation, as the server's own schema gives them."""
    return {
        operation["operationId"]: (method, path)
        for path, methods in server.http.get("/openapi.json").json()["paths"].items()
        for method, operation in methods.items()
    }


class ServerTable:
    """A server's table, over HTTP."""

    def __init__(self, server):
        self.server = server

    def ask(self, operation, body=None, *, token=None, **params):
        """The answer, as JSON's value, as text or as None. A body of bytes is a file."""
        method, path = _routes(self.server)[operation]
        response = self.server.http.request(
            method,
            path.format(**params),
            params={name: value for name, value in params.items() if f"{{{name}}}" not in path},
            headers=bearer(token),
            **{"content" if isinstance(body, bytes) else "json": body},
        )
        if response.is_error:
            raise Refused(response.json())
        is_file = "content-disposition" in response.headers
        return response.text if is_file else json.loads(response.text or "null")


def ask_worker(page, operation, body=None, *, token=None, **params):
    """As `ServerTable.ask`. The site has one household, and any token is its key."""
    route = f"{OPERATIONS[operation].method} {OPERATIONS[operation].path}"
    question = {"route": route, "params": params, "seated": token is not None}
    if isinstance(body, bytes):
        question["file"] = list(body)
    elif body is not None:
        question["body"] = json.dumps(body)
    match page.evaluate(ASK, question):
        case ["refusal", refusal]:
            raise Refused(json.loads(refusal))
        case ["json", answer]:
            return json.loads(answer)
        case ["text", text]:
            return text
    return None


class SiteTable:
    """The table in a device's worker. Its robots do not pause, as on the tests' servers."""

    def __init__(self, device):
        self.device = device
        self._hurried = None

    def ask(self, operation, body=None, **more):
        if self.device.page.url == "about:blank":
            self.device.visit()
        answer = ask_worker(self.device.page, operation, body, **more)
        self._hurry()
        return answer

    def worker(self):
        """Playwright's handle on the table's worker, once that has started."""
        self.ask("get_catalogue")
        return self._hurried

    def _hurry(self):
        page = self.device.page
        owner = page.opener() if page.evaluate("workers.table.isWarm") else page
        if self._hurried not in owner.workers:
            self._hurried = next(w for w in owner.workers if w.evaluate("name") == "table")
            self._hurried.evaluate(NO_PAUSES)

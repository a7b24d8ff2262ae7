"""What can go wrong on a tablet, made to happen in Chromium."""

import contextlib

from playwright.sync_api import Error

from tests.serving import wait_until

HOLD_AND_NOTE_ENDS = """{
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.terminate = function () { this.ended = true; terminate.call(this) };
  Worker.prototype.postMessage = function hold(message) {
    const waits = message.method === "give" && this === workers.table && !this.met;
    if (waits) setTimeout(() => hold.call(this, message), 20);
    else postMessage.call(this, message);
  };
}"""
"""Runs before the page. A new table gets no Python until its storage has been broken as wished."""

FATAL_ERROR = "import os; os.abort()"
ENDLESS_LOOP = "while True: pass"
PYTHON_ERRORS = r"(?i)fatal|abort|Stack \(most recent|File \"|unreachable|^$|Uncaught"
"""What a dying Python prints."""

BREAK_STORAGE = """(name) => {
  const kinds = [IDBObjectStore, IDBDatabase, IDBFactory];
  const [store, database, factory] = kinds.map((kind) => kind.prototype);
  self.works ??= [store.add, database.transaction, factory.open];
  [store.add, database.transaction, factory.open] = works;
  const fail = () => { throw new DOMException("The storage says no", name) };
  if (name === "QuotaExceededError") store.add = fail;
  else if (name) database.transaction = factory.open = fail;
}"""

EMPTY_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"


class Faults:
    """Make it before the device's first visit."""

    def __init__(self, device):
        self.page = device.page
        self.loads = self.tables = 0
        """How often the page has loaded, and how many tables it has started."""
        self._workers = {}
        self._storage_error = None
        self._until_reload = False
        device.context.add_init_script(HOLD_AND_NOTE_ENDS)
        device.allow_errors(PYTHON_ERRORS)
        self.page.on("worker", self._meet)
        self.page.on("load", self._note_load)

    def _meet(self, worker):
        with contextlib.suppress(Error):  # It may have ended already.
            role = worker.evaluate("name")
            self._workers[role] = worker
            if role == "table":
                self.tables += 1
                worker.evaluate(BREAK_STORAGE, self._storage_error)
                self.page.evaluate("workers.table.met = true")

    def _note_load(self, _):
        self.loads += 1
        if self._until_reload:
            self._storage_error, self._until_reload = None, False

    def worker(self, role):
        """The page's present worker, once its Python runs. None if it has none."""

        def running():
            if not self.page.evaluate("(role) => workers[role] && !workers[role].ended", role):
                return [None]
            with contextlib.suppress(Error, KeyError):
                return self._workers[role].evaluate("!!self.python") and [self._workers[role]]

        return wait_until(running, f"the {role}'s Python")[0]

    def run(self, role, code):
        """Have a worker run Python that ends it. `has_ended` then says whether the page noticed."""
        worker = self.worker(role)
        self.page.evaluate("(role) => { window.struck = workers[role] }", role)
        worker.evaluate("(code) => void setTimeout(() => python.runPythonAsync(code))", code)
        del self._workers[role]

    def has_ended(self):
        return self.page.evaluate("!!window.struck.ended")

    def break_storage(self, name, *, lasts="for good"):
        """IndexedDB throws the exception of this name: "for good", "in this worker" or "until a
        reload". None mends it."""
        self._storage_error = None if lasts == "in this worker" else name
        self._until_reload = lasts == "until a reload"
        if worker := self.worker("table"):
            worker.evaluate(BREAK_STORAGE, name)

    def empty_caches(self):
        self.page.evaluate(EMPTY_CACHES)

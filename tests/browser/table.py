"""One browser at a table: a tablet, a phone or a laptop, as a test drives it."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.operations import ServerTable, SiteTable
from tests.serving import TIMEOUT, wait_until

TABLET, UPRIGHT, PHONE, PHONE_ON_ITS_SIDE = (1180, 820), (820, 1180), (360, 740), (740, 360)
SIZES = (TABLET, UPRIGHT, PHONE, PHONE_ON_ITS_SIDE)

ADA_AND_BO = ({"name": "Ada"}, {"name": "Bo"})
NETWORK_ERRORS = r"net::ERR_|WebSocket connection to"

expect.set_options(timeout=TIMEOUT * 1000)


class Device:
    """A browser with storage of its own. It notes every error and every request elsewhere.

    Without a `server` it is on the site.
    """

    def __init__(self, page, origin, household, server=None):
        self.page = page
        self.context = page.context
        self.origin = origin
        self.household = household
        self.server = server
        self.table = ServerTable(server) if server else SiteTable(self)
        self.room_id = None
        self.errors = []
        self.requests = []
        self._allowed = []
        self._listeners = {
            "console": self._note_message,
            "weberror": lambda failure: self.errors.append(repr(failure.error)),
            "request": lambda request: self.requests.append(request.url),
        }
        self.context.set_default_timeout(TIMEOUT * 1000)
        for event, listener in self._listeners.items():
            self.context.on(event, listener)
        page.on("websocket", lambda socket: self.requests.append(socket.url))

    def stop_noting(self):
        for event, listener in self._listeners.items():
            self.context.remove_listener(event, listener)

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def allow_errors(self, pattern):
        """Chromium logs every refused request: allow those that a test provokes, such as "409"."""
        self._allowed.append(pattern)

    def faults(self):
        """The errors that were not allowed, and the requests that went to another host."""
        errors = [e for e in self.errors if not any(re.search(ok, e) for ok in self._allowed)]
        hosts = ("", urlsplit(self.origin).netloc)
        return errors + [url for url in self.requests if urlsplit(url).netloc not in hosts]

    def ask(self, operation, body=None, **params):
        """Ask the table as this device's household, without the page knowing of it."""
        return self.table.ask(operation, body, token=self.household, **params)

    def visit(self, route=""):
        """Go to a route such as "setup/ice", having come in as `splashbox play` does."""
        if self.page.url == "about:blank":
            self.page.goto(f"{self.origin}/#household={self.household}")
            self.page.wait_for_url("**/#/")
        self.page.goto(f"{self.origin}/#/{route}")

    def enter(self, room_id, screen="room"):
        self.room_id = room_id
        self.visit(f"{screen}/{room_id}")
        self.settle()

    def open_room(self, game="ice", players=ADA_AND_BO, **more):
        """Make a room of this device's household and sit down at it. Gives the room's JSON."""
        return self._open("create_room", game=game, players=list(players), **more)

    def open_record(self, record, **more):
        """Continue a record, given as text or as its lines' objects."""
        text = record if isinstance(record, str) else "\n".join(map(json.dumps, record))
        return self._open("create_room", record=text, **more)

    def open_tutorial(self, game):
        return self._open("create_tutorial", game=game)

    def _open(self, operation, **body):
        room = self.ask(operation, body)
        self.enter(room["id"])
        return room

    def join(self, room):
        """Take a free seat in a room that another device opened."""
        seated = self.table.ask("take_seat", {"invite": room["invite"]}, id=room["id"])
        seat = {"room": room["id"], "token": seated["token"], "at": 0}
        self.visit()
        self.page.evaluate(
            "seat => localStorage['splashbox.1.seats'] = JSON.stringify([seat])", seat
        )
        self.enter(room["id"])

    def room(self):
        """The room as the server has saved it."""
        return self.table.ask("get_room", id=self.room_id)

    def events(self):
        """The events of the room's record."""
        record = self.ask("get_record", id=self.room_id)
        return [json.loads(line) for line in record.splitlines()[1:]]

    def until(self, expression, argument=None):
        """Wait for a script to give a true value. Playwright's own way needs `unsafe-eval`."""
        return wait_until(lambda: self.page.evaluate(expression, argument), expression)

    def settle(self):
        """Wait until the screen shows all that the server has saved, and give that room."""

        def caught_up():
            assert not self.faults()
            shown = self.page.evaluate("({...document.querySelector('.table')?.dataset})")
            if (shown.get("room"), shown.get("settled")) != (self.room_id, "true"):
                return None
            room = self.room()
            return room if room["version"] == int(shown["version"]) else None

        return wait_until(caught_up, "the table to show the saved room")

    def wait_ready(self):
        """Wait until this device may act or the game is over, and give the room."""

        def ready():
            room = self.settle()
            mine = self.page.locator(f".table[data-ready=true][data-version='{room['version']}']")
            return room if room["over"] or mine.count() else None

        return wait_until(ready, "this device's turn")

    def roll(self):
        self.page.locator(".dice[aria-disabled=false]").click()
        return self.settle()

    def end_turn(self):
        self.page.locator(".control-end[aria-disabled=false]").click()
        return self.settle()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    @property
    def caption(self):
        return self.page.locator(".caption > p")

    @property
    def winner(self):
        return self.page.locator("dialog.winner")

    def spoken(self):
        """All that the voice has been asked to say since the page loaded."""
        return self.page.evaluate("spoken.map((utterance) => utterance.text)")

    def hear(self, words):
        """Wait until the voice has said something with these words in it."""
        wait_until(lambda: any(words in text for text in self.spoken()), f"the voice: {words}")

    def resize(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))

    def check_screen(self, sizes=None):
        """No axe violation; and at each size no scrolling, and buttons that are easy to hit."""
        checks.assert_accessible(self.page)
        for size in sizes or [tuple(self.page.viewport_size.values())]:
            self.resize(size)
            checks.assert_fits(self.page)
            checks.assert_text_fits(self.page)
            checks.assert_targets(self.page)

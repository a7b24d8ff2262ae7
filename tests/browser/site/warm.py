"""Keeping the site's Python running from one test to the next, since it takes seconds to start.

The workers belong to a page that stays open, the keeper. Each test gets a new page, which borrows
them in place of starting its own. Afterwards its games are deleted, and its settings cleared.
"""

from functools import partial
from pathlib import Path

from tests.browser.operations import ask_worker

KEEPER = Path(__file__).with_name("keeper.js").read_text(encoding="utf-8")


class Keeper:
    def __init__(self, context, url):
        self.context = context
        self.url = url
        self._page = context.new_page()
        html = f'<link rel="icon" href="data:,"><script>{KEEPER}</script>'
        self._page.route(
            "**/keeper", lambda route: route.fulfill(body=html, content_type="text/html")
        )
        self._page.goto(f"{url}/keeper")
        self._page.unroute_all()

    def open_page(self):
        """A blank page, which reaches the keeper as its `opener`."""
        with self._page.expect_popup() as popup:
            self._page.evaluate("void open()")
        return popup.value

    def take_back(self):
        for page in self.context.pages:
            if page is not self._page:
                page.close()
        self.context.unroute_all()
        self.context.clear_permissions()
        if self._page.evaluate("endWatches()"):
            self._delete_games()
        self._page.evaluate("localStorage.clear(), takeBack()")

    def _delete_games(self):
        ask = partial(ask_worker, self._page, token="any")
        while rooms := ask("list_rooms"):
            ask("delete_room", id=rooms[0]["id"])

"""Starting a game on the ice, and tapping through it."""

from playwright.sync_api import Browser, Page

from tests.browser.fingers import middle

READY = ".table[data-ready=true]"
TO_TAP = (".dice[aria-disabled=false]", "[data-target] [data-middle]", ".control-end")

NOTE_READY = f"""new MutationObserver(() => {{
  if (document.querySelector("{READY}")) window.readyAt ??= performance.now();
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});"""


def new_tab(browser: Browser, *, offline: bool = False) -> Page:
    """A tablet without animations. Only one that is to play `offline` gets the service worker."""
    context = browser.new_context(
        viewport={"width": 1180, "height": 820},
        locale="en-GB",
        reduced_motion="reduce",
        service_workers="allow" if offline else "block",
    )
    context.set_default_timeout(120_000)
    context.add_init_script("localStorage['splashbox.1.brisk'] = true")
    return context.new_page()


def start_game(page: Page, url: str, game: str = "ice") -> None:
    """Start the game that set-up offers, for two children."""
    page.goto(f"{url}/#/setup/{game}")
    page.locator(".line-up li > button").first.wait_for()
    page.locator(".setup-go .button-big").click()
    page.locator(READY).wait_for()


def make_a_move(page: Page) -> None:
    """Roll, or tap a target, or end the turn, and wait until the next tap is due."""
    version = page.locator(READY).get_attribute("data-version")
    place = next(found for selector in TO_TAP if (found := page.locator(selector)).count())
    page.mouse.click(*middle(place.first))
    page.locator(f"{READY}:not([data-version='{version}']), dialog.winner").wait_for()

"""Whole games in Firefox and in WebKit, the engine of every browser on an iPad."""

import os
from pathlib import Path

import pytest

from tests.browser.site.engines import ENGINES, follower
from tests.browser.site.following import SHORT
from tests.serving import wait_until

NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
}"""


@pytest.fixture(scope="module", params=ENGINES)
def driver(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as started:
        yield started


@pytest.mark.parametrize("host", ["server", "files"])
def test_a_game_of_each_kind_is_played_to_the_winner(driver, host, request, tmp_path):
    """SPLASHBOX_SCREENSHOTS names a folder for the pictures, which are for people to look at."""
    folder = Path(os.environ.get("SPLASHBOX_SCREENSHOTS", tmp_path))
    serving, child = request.getfixturevalue(host), follower(driver)

    def photograph(moment):
        driver.save_screenshot(folder / f"{request.node.callspec.id}-{moment}.png")

    driver.get(f"{serving.url}/")
    child.run(
        "() => { localStorage['splashbox.1.brisk'] = localStorage['splashbox.1.calm'] = true }"
    )
    driver.refresh()
    child.run(NOTE_ERRORS)
    try:
        for game in SHORT:
            child.set_up(game)
            for _ in range(4):
                child.move()
            photograph(f"{game}-play")
            child.play_out()
            photograph(f"{game}-winner")
            if host == "files":  # The site's second game has no network.
                wait_until(lambda: child.run("() => !!navigator.serviceWorker.controller"))
                serving.stop()
    except AssertionError:
        photograph("failure")
        raise
    assert child.run("() => errors") == []

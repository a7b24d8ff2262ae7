"""Whole games in Firefox and in WebKit, the engine of every browser on an iPad."""

import os
from pathlib import Path

import pytest

from tests.browser.site.engines import ENGINES, end_network_process, firefox, follower
from tests.browser.site.following import SHORT, STATE
from tests.serving import wait_until

NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
}"""

COPY_IS_WHOLE = """() => {
  navigator.serviceWorker.addEventListener("message", ({ data }) => { window.copy = data.copy });
  navigator.serviceWorker.controller?.postMessage({ script: "" });
  return window.copy?.state === "ready";
}"""

QUICKLY = "() => { localStorage['splashbox.1.brisk'] = localStorage['splashbox.1.calm'] = true }"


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
    child.run(QUICKLY)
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
                wait_until(lambda: child.run(COPY_IS_WHOLE), "the offline copy")
                serving.stop()
    except AssertionError:
        photograph("failure")
        raise
    assert child.run("() => errors") == []


@pytest.mark.parametrize("driver", ["webkit"], indirect=True)
def test_the_game_goes_on_when_webkit_loses_its_database_connection(driver, files):
    child = follower(driver)
    driver.get(f"{files.url}/")
    child.run(QUICKLY)
    driver.refresh()
    child.set_up("ice")
    for _ in range(4):
        child.move()
    game, shown = driver.current_url, int(child.run(STATE)["version"])

    child.run("() => { window.notReloaded = true }")
    end_network_process(driver)
    wait_until(lambda: child.run("() => !window.notReloaded"), "the page to reload")
    child.see(".table[data-version]")
    assert driver.current_url == game
    assert int(child.run(STATE)["version"]) >= shown
    child.play_out()


def test_blocked_site_data_is_named(files, tmp_path):
    with firefox(tmp_path, blocks_site_data=True) as driver:
        driver.get(f"{files.url}/")
        child = follower(driver)
        child.see("[role=alert]")
        assert "blocks this site" in child.run("() => document.body.innerText")

"""Whole games in Firefox and in WebKit, the engine of every browser on an iPad."""

import json
import os
import re
from pathlib import Path

import pytest

from tests.browser.conftest import REACHING
from tests.browser.site.engines import (
    ENGINES,
    end_network_process,
    firefox,
    follower,
    webkit_without_driver,
)
from tests.browser.site.following import SHORT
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

WATCH_ROBOTS = """(async (game) => {
  localStorage["splashbox.1.brisk"] = localStorage["splashbox.1.calm"] = true;
  let last;
  addEventListener("error", ({ error }) => console.log(`shown: error ${error?.stack}`));
  setInterval(() => {
    const version = document.querySelector(".table")?.dataset.version;
    const now = document.querySelector("dialog.winner") ? "winner" : version;
    if (now && now !== last) console.log(`shown: ${(last = now)}`);
  }, 50);
  console.log("shown: page");
  if (location.hash.includes("room")) return;
  const question = { route: "POST /api/rooms", params: {}, seated: true };
  const [, room] = await askTable({ ...question, body: JSON.stringify(game) });
  location.hash = `#/room/${JSON.parse(room).id}`;
})"""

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


def test_a_game_goes_on_to_its_end_when_webkit_loses_its_database_connection(files, tmp_path):
    game = {"game": "ice", "players": [{"bot": "easy"}] * 2, "rules": SHORT["ice"]}
    script = f"<script>{REACHING}{WATCH_ROBOTS}({json.dumps(game)})</script>".encode()
    # The page's policy would forbid that script.
    files.tamper = lambda name, content: (
        content.replace(b"Content-Security-Policy", b"") + script
        if name == "index.html"
        else content
    )

    def shown():
        console = (tmp_path / "console").read_text(encoding="utf-8")
        return re.findall(r"shown: (\w+)", console)

    with webkit_without_driver(tmp_path, f"{files.url}/") as browser:
        wait_until(lambda: "3" in shown(), "some moves")
        end_network_process(browser)
        wait_until(lambda: "winner" in shown(), "the winner")
    versions = [int(each) for each in shown() if each.isdecimal()]
    assert versions == sorted(versions)
    assert shown().count("page") == 2
    assert "error" not in shown()


def test_blocked_site_data_is_named(files, tmp_path):
    with firefox(tmp_path, blocks_site_data=True) as driver:
        driver.get(f"{files.url}/")
        child = follower(driver)
        child.see("[role=alert]")
        assert "blocks this site" in child.run("() => document.body.innerText")

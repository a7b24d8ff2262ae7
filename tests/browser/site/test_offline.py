"""After one visit the site needs no network, and a new version comes whole and between games."""

import base64
import hashlib
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.home import as_parent
from tests.browser.moves import make_a_move
from tests.browser.site.faults import EMPTY_CACHES
from tests.browser.site.files import SITE
from tests.browser.site.following import SHORT, follower

MARK = b"<i id=new-version></i>"
READY = "Ready to play without a network"

OPEN_A_GAME_AS_IT_TAKES_OVER = """(room) => {
  const { postMessage } = ServiceWorker.prototype;
  ServiceWorker.prototype.postMessage = function (message) {
    postMessage.call(this, message);
    if (message === "take-over") location.hash = `#/room/${room}`;
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => { window.changed = true });
  navigator.serviceWorker.ready.then((registration) => registration.update());
}"""

LOOK_FOR_AN_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
  return worker.state;
}"""

DROP_THE_SCRIPTS = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const key of await cache.keys()) if (key.url.endsWith(".js")) await cache.delete(key);
}"""


def install(device):
    as_parent(device)
    note(device, READY)


def note(device, words):
    expect(device.page.locator(".notes").first).to_contain_text(words)


def is_new(page):
    return page.locator("#new-version").count() == 1


@pytest.fixture
def new_version(tmp_path):
    """A copy of the site in which two files differ."""
    folder = shutil.copytree(SITE, tmp_path / "new")
    worker = folder / "service-worker.js"
    for file in (folder / "index.html", folder / "licences.txt"):
        old = file.read_bytes()
        file.write_bytes(new := old + MARK)
        hashes = (base64.b64encode(hashlib.sha256(content).digest()) for content in (old, new))
        worker.write_bytes(worker.read_bytes().replace(*hashes))
    return folder


def test_both_games_are_played_without_a_network_though_the_caches_were_once_cleared(
    open_device, files, tmp_path
):
    """The host adds a comment to the page, as some add scripts."""
    files.tamper = lambda name, content: content + b"<!-- sent -->" * (name == "index.html")
    first = open_device(profile=tmp_path, service_workers="allow")
    install(first)
    first.allow_errors("404")
    first.page.goto(f"{files.url}/../another-app/")
    first.page.evaluate(EMPTY_CACHES)
    install(first)
    first.context.close()
    files.stop()

    device = open_device((640, 480), profile=tmp_path, service_workers="allow", locale="it-IT")
    device.page.goto(f"{files.url}/?from=a-friend")
    expect(device.page.locator("html")).to_have_attribute("lang", "it")
    child = follower(device)
    for game in SHORT:
        child.set_up(game)
        child.play_out()
    rooms = device.ask("list_rooms")
    assert [(room["game"], room["over"]) for room in rooms] == [("pond", True), ("ice", True)]
    assert all(any(player["bot"] for player in room["players"]) for room in rooms)


def test_an_update_comes_whole_or_not_at_all_and_waits_for_every_game(
    open_device, files, new_version
):
    device = open_device(service_workers="allow")
    install(device)
    files.folder = new_version

    for broken in (None, b"Log in to use this wifi."):
        files.tamper = lambda name, content, b=broken: b if name == "licences.txt" else content
        assert device.page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"
    note(device, re.compile("A new version cannot be fetched.*licences.txt"))
    device.allow_errors("Failed to fetch|net::ERR_")
    files.stop()
    device.page.reload()
    assert not is_new(device.page)
    device.open_room("ice")
    make_a_move(device)

    files.tamper, files.sent = lambda _name, content: content, []
    files.start()
    assert device.page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    assert not any(name.startswith("assets/") for name in files.sent)
    files.stop()
    at_home = device.context.new_page()
    at_home.goto(f"{files.url}/")
    expect(at_home.locator(".lids")).to_be_visible()
    room = make_a_move(device)
    assert not is_new(device.page)
    assert not is_new(at_home)

    with device.page.expect_event("load"), at_home.expect_event("load"):
        device.button("Home").click()
    assert is_new(device.page)
    assert is_new(at_home)
    device.page.locator(".saved").click()
    assert device.settle()["version"] == room["version"]


def test_a_copy_with_gaps_does_not_hold_a_device_to_the_page_of_an_old_version(
    open_device, files, new_version
):
    device = open_device(service_workers="allow")
    install(device)
    device.page.goto(f"{files.url}/licences.txt")
    device.page.evaluate(DROP_THE_SCRIPTS)
    files.folder = new_version
    device.page.goto(f"{files.url}/")
    assert is_new(device.page)


def test_an_update_does_not_reload_a_game_that_has_just_been_opened(
    open_device, files, new_version
):
    device = open_device(service_workers="allow")
    room = device.open_room("ice")
    install(device)
    device.visit()
    files.folder = new_version
    device.page.evaluate(OPEN_A_GAME_AS_IT_TAKES_OVER, room["id"])
    device.until("window.changed")
    make_a_move(device)
    assert not is_new(device.page)
    with device.page.expect_event("load"):
        device.button("Home").click()
    assert is_new(device.page)


def test_it_is_ready_only_while_its_own_copy_is_whole(open_device, files):
    """Another app has a service worker at the parent path."""
    device = open_device(service_workers="allow")
    device.allow_errors("net::ERR_|Failed to fetch|fetching the script")
    other = {"body": "onactivate = () => clients.claim()", "content_type": "text/javascript"}
    device.context.route("**/school/other*", lambda route: route.fulfill(**other))
    device.page.goto(f"{files.url}/../other")
    device.page.evaluate("navigator.serviceWorker.register('other.js').then(() => {})")
    device.until("!!navigator.serviceWorker.controller")
    device.context.unroute_all()

    files.tamper = lambda name, content: None if name == "licences.txt" else content
    as_parent(device)
    note(device, "Part of Splashbox is missing")
    files.tamper = lambda _name, content: content
    device.visit("parent/settings")
    device.visit("parent/games")
    note(device, READY)

    files.stop()
    device.page.evaluate(EMPTY_CACHES)
    device.page.reload()
    expect(device.page.get_by_text("Check the wifi")).to_be_visible()
    files.start()
    expect(device.page.locator(".gate")).to_be_visible()


def test_a_file_that_the_host_lacks_is_named_until_it_is_mended(open_device, files, new_version):
    device = open_device(service_workers="allow")
    device.allow_errors("404")
    files.folder = new_version
    [mujoco] = new_version.glob("assets/mujoco*.wasm")
    hidden = mujoco.rename(new_version / "hidden")
    as_parent(device)
    note(device, re.compile(f"The website has a missing or changed file.*{mujoco.name}"))
    hidden.rename(mujoco)
    device.visit("parent/settings")
    device.visit("parent/games")
    note(device, READY)


@pytest.mark.parametrize("estimate", ["honest", "untrue"])
def test_the_games_come_before_a_copy_that_does_not_fit(open_device, files, estimate):
    lie = b"navigator.storage.estimate = async () => ({ quota: 1e10, usage: 0 });"
    if estimate == "untrue":
        files.tamper = lambda name, content: lie * (name == "service-worker.js") + content
    device = open_device(service_workers="allow")
    quota = {"origin": f"http://127.0.0.1:{files.port}", "quotaSize": 8_000_000}
    device.context.new_cdp_session(device.page).send("Storage.overrideQuotaForOrigin", quota)
    as_parent(device)
    note(device, re.compile(r"needs 2\d MB of free room"))
    assert device.page.evaluate("navigator.storage.estimate()")["usage"] < 2e6
    device.open_room("ice")
    make_a_move(device)

"""After one visit the site needs no network, and a new version comes whole and between games."""

import base64
import hashlib
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.home import as_parent
from tests.browser.moves import make_a_move
from tests.browser.site.files import SITE
from tests.browser.site.following import SHORT, follower

MARK = b"<i id=new-version></i>"

LOOK_FOR_AN_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
  return worker.state;
}"""


def install(device):
    as_parent(device)
    expect(device.page.get_by_text("Ready to play without a network")).to_be_visible()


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


def test_after_one_visit_both_games_are_played_without_a_network(open_device, files, tmp_path):
    first = open_device(profile=tmp_path, service_workers="allow")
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
    assert all(room["players"][1]["bot"] for room in rooms)


def test_an_update_comes_whole_or_not_at_all_and_waits_for_every_game(
    open_device, files, new_version
):
    device = open_device(service_workers="allow")
    install(device)
    files.folder = new_version

    for broken in (None, b"Log in to use this wifi."):
        files.tamper = lambda name, content, b=broken: b if name == "licences.txt" else content
        assert device.page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"
    device.allow_errors("integrity|Failed to fetch|net::ERR_")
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

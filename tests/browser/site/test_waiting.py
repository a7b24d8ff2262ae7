"""Home and set-up never wait for the engine, and any wait that is left is shown and spoken."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.home import arrive
from tests.browser.moves import make_a_move
from tests.browser.setting_up import ask_for_game, face


def test_set_up_needs_no_engine_and_the_wait_after_it_shows_real_progress(device, files):
    held = threading.Event()
    files.tamper = lambda name, content: ("library" not in name or held.wait(120)) and content
    ask_for_game(device, "ice")

    device.hear("The game is on its way")
    # All has come but the library, and Python starts without it.
    progress = device.page.get_by_role("progressbar")
    expect(progress).to_have_attribute("aria-valuenow", re.compile(r"^8\d$"))
    device.check_screen([(360, 740), (740, 360), (1180, 820)])
    held.set()
    arrive(device)
    make_a_move(device)
    expect(progress).to_have_count(0)
    assert not [name for name in files.sent if re.search("numpy|mujoco", name)]


def test_a_trail_that_waits_for_the_engine_says_so_and_then_opens(device, files):
    held = threading.Event()
    files.tamper = lambda name, content: ("library" not in name or held.wait(120)) and content
    device.visit("trail/ice")
    face(device, "Fox").click()
    device.hear("The game is on its way")
    held.set()
    expect(device.button("Puzzle 1, your next")).to_be_visible()


def test_a_failed_download_says_so_has_a_way_home_and_mends_itself(device, files):
    device.allow_errors("net::ERR_")
    files.types = files.types | {".wasm": "application/octet-stream"}  # As on older file servers.
    files.tamper = lambda name, content: None if "boot" in name else content
    ask_for_game(device, "ice")
    device.hear("Ask a grown-up")
    expect(device.page.locator(".waiting")).to_contain_text("Check the wifi")
    device.check_screen([(360, 740), (740, 360), (1180, 820)])
    device.page.locator(".waiting").get_by_role("button", name="Home").click()
    expect(device.page.locator(".lids")).to_be_visible()
    expect(device.page.locator(".waiting")).to_have_count(0)

    ask_for_game(device, "ice")
    files.tamper = lambda name, content: b"Not here." if "boot" in name else content
    expect(device.page.locator(".waiting")).to_contain_text("The website has a missing or changed")
    files.tamper = lambda _name, content: content
    arrive(device)


@pytest.mark.parametrize("cut", [r"index-.*\.js", r"index-.*\.css", "catalogue", "Parent-"])
def test_a_cut_in_the_pages_own_files_names_the_network_and_mends_itself(device, files, cut):
    device.allow_errors("net::ERR_|dynamically imported|preload|Cannot read properties of null")
    files.tamper = lambda name, content: None if re.search(cut, name) else content
    device.page.goto(f"{files.url}/#/parent")
    expect(device.page.get_by_text("Check the wifi")).to_be_visible()
    files.tamper = lambda _name, content: content
    expect(device.page.locator(".gate")).to_be_visible()


@pytest.mark.parametrize("lacking", [r"index-.*\.js", r"main-.*\.js"], ids=["page", "worker"])
def test_a_script_that_the_host_lacks_is_not_blamed_on_the_wifi(device, files, lacking):
    device.allow_errors("404|fetching the script")
    files.lacks = lambda name: re.search(lacking, name)
    device.page.goto(f"{files.url}/#/parent")
    expect(device.page.get_by_text("The website has a missing or changed file")).to_be_visible()
    files.lacks = lambda _name: False
    expect(device.page.get_by_text("The website has a missing")).to_have_count(0)
    expect(device.page.locator(".gate")).to_be_visible()


def test_a_page_that_cannot_start_though_its_files_arrive_blames_the_host(device, files):
    device.allow_errors("MIME type")
    files.types = files.types | {".js": "text/plain"}
    device.page.goto(files.url + "/")
    expect(device.page.get_by_text("The website has a missing or changed file")).to_be_visible()
    assert device.page.evaluate("sessionStorage['splashbox.1.start-reloads']") == "2"

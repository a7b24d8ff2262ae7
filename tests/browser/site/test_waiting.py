"""Home and set-up never wait for the engine, and any wait that is left is shown and spoken."""

import re
import threading

from playwright.sync_api import expect

from tests.browser.home import arrive
from tests.browser.moves import make_a_move
from tests.browser.setting_up import ask_for_game


def test_set_up_needs_no_engine_and_the_wait_after_it_shows_real_progress(device, files):
    held = threading.Event()
    files.tamper = lambda name, content: (not name.endswith(".wasm") or held.wait(120)) and content
    ask_for_game(device, "ice")

    device.hear("The game is on its way")
    # The library has come, and the interpreter, which is most of the bytes, has not.
    progress = device.page.get_by_role("progressbar")
    expect(progress).to_have_attribute("aria-valuenow", re.compile(r"^([5-9]|1\d)$"))
    device.check_screen([(360, 740), (740, 360), (1180, 820)])
    held.set()
    arrive(device)
    make_a_move(device)
    expect(progress).to_have_count(0)
    assert not [name for name in files.sent if re.search("numpy|mujoco", name)]


def test_a_failed_download_says_so_has_a_way_home_and_mends_itself(device, files):
    device.allow_errors("net::ERR_")
    files.types = files.types | {".wasm": "application/octet-stream"}  # As on older file servers.
    files.tamper = lambda name, content: None if "python" in name else content
    ask_for_game(device, "ice")
    device.hear("Ask a grown-up")
    device.check_screen([(360, 740), (740, 360), (1180, 820)])
    device.page.locator(".waiting").get_by_role("button", name="Home").click()
    expect(device.page.locator(".lids")).to_be_visible()
    expect(device.page.locator(".waiting")).to_have_count(0)

    ask_for_game(device, "ice")
    expect(device.page.locator(".waiting")).to_be_visible()
    files.tamper = lambda _name, content: content
    arrive(device)

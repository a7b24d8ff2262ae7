"""Real Chromium against a real server. Any console error or foreign request fails the test."""

import json
import secrets
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import splashbox
from tests.browser.table import TABLET, Device
from tests.programs import chromium
from tests.serving import Server

PAGE = Path(splashbox.__file__).parent / "server/page/index.html"
FLAGS = [
    "--disable-quic",
    "--enable-unsafe-swiftshader",  # WebGL without a graphics card.
    "--no-proxy-server",
    "--host-resolver-rules=MAP family.test 127.0.0.1",  # Loopback, but not a secure context.
]


def pytest_configure(config):
    config.addinivalue_line("markers", "needs_server: a browser test that the site cannot pass")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by all tests. One that kills its server starts its own."""
    assert PAGE.exists(), "the page is not built: run `make page`"
    with Server(tmp_path_factory.mktemp("server"), "--allow-host", "family.test") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright keeps an event loop running, which other tests would meet."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=FLAGS)


@pytest.fixture
def open_device(browser, server):
    """Makes devices, each of a household of its own, and checks them when the test is over.

    A `calm` one has reduced motion and no pauses, which makes it quick. `script` runs before the
    page does, and other options are those of Playwright's `new_context`.
    """
    devices = []

    def make(size=TABLET, *, calm=True, script="", server=server, origin=None, **options):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="reduce" if calm else "no-preference",
            **{"locale": "en-GB", **options},
        )
        listening = Path(__file__).with_name("listening.js").read_text(encoding="utf-8")
        brisk = f"try {{ localStorage['splashbox.1.brisk'] ??= {json.dumps(calm)} }} catch {{}}"
        context.add_init_script(f"{listening}\n{brisk}\n{script}")
        devices.append(Device(context, server, secrets.token_urlsafe(24), origin))
        return devices[-1]

    yield make
    faults = [fault for device in devices for fault in device.faults()]
    for device in devices:
        device.context.close()
    assert not faults


@pytest.fixture
def device(open_device):
    """A tablet on its side."""
    return open_device()

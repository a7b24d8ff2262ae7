"""Real Chromium against a real server, and against the built site.

A test runs on the server, or on the site if it is in the folder `site`. Mark it `both_transports`
if it is the test of something that the two do differently: an operation, a file, a link, storage
or the physics. Any console error or foreign request fails the test.
"""

import json
import secrets
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import splashbox
from tests.browser.site.files import FileServer
from tests.browser.site.stand_in import REACHING, StandIn
from tests.browser.table import TABLET, Device
from tests.programs import chromium
from tests.serving import Server

HERE = Path(__file__).parent
PAGE = Path(splashbox.__file__).parent / "server/page/index.html"
FLAGS = [
    "--disable-quic",
    "--enable-unsafe-swiftshader",  # WebGL without a graphics card.
    "--font-render-hinting=none",  # Text as wide as on a tablet.
    "--no-proxy-server",
    "--host-resolver-rules=MAP family.test 127.0.0.1",  # Loopback, but not a secure context.
]


def pytest_configure(config):
    config.addinivalue_line("markers", "both_transports: runs on the site as well as the server")


def pytest_itemcollected(item):
    item.add_marker("browser")


def pytest_generate_tests(metafunc):
    if "place" not in metafunc.fixturenames:
        return
    test = metafunc.definition
    if test.path.parent == HERE / "site":
        places = ["site"]
    elif test.get_closest_marker("both_transports"):
        places = ["server", "site"]
    else:
        places = ["server"]
    metafunc.parametrize("place", places)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by all tests. One that kills its server starts its own."""
    assert PAGE.exists(), "the page is not built: run `make page`"
    with Server(tmp_path_factory.mktemp("server"), "--allow-host", "family.test") as running:
        yield running


@pytest.fixture
def files():
    """The site's file server."""
    with FileServer() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright keeps an event loop running, which other tests would meet."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=FLAGS)


@pytest.fixture
def open_device(browser, place, request):
    """Makes devices, each of a household of its own, and checks them when the test is over.

    A `calm` one has reduced motion and no pauses, which makes it quick. `script` runs before the
    page does. With a `profile` folder it is a browser of its own, which keeps its storage there.
    Other options are those of Playwright's `new_context`.
    """
    devices = []

    def make(size=TABLET, *, calm=True, script="", server=None, origin=None, profile=None, **more):
        options = {
            "viewport": {"width": size[0], "height": size[1]},
            "reduced_motion": "reduce" if calm else "no-preference",
            "locale": "en-GB",
            "service_workers": "block",  # The tests of offline play allow them.
            **more,
        }
        if profile:
            context = browser.browser_type.launch_persistent_context(
                profile, executable_path=chromium(), args=FLAGS, **options
            )
        else:
            context = browser.new_context(**options)
        listening = (HERE / "listening.js").read_text(encoding="utf-8")
        brisk = f"try {{ localStorage['splashbox.1.brisk'] ??= {json.dumps(calm)} }} catch {{}}"
        context.add_init_script(f"{listening}\n{brisk}\n{script}")
        if server is None and place == "site":
            context.add_init_script(REACHING)
            server = StandIn(request.getfixturevalue("files"))
        server = server or request.getfixturevalue("server")
        devices.append(Device(context, server, secrets.token_urlsafe(24), origin))
        if isinstance(server, StandIn):
            server.device = devices[-1]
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

"""Real Chromium against a real server, and against the built site.

A test runs on the server, or on the site if it is in the folder `site`. Mark it `both_transports`
if it is the test of something that the two do differently: an operation, a file, a link, storage
or the physics. Any console error or foreign request fails the test.

A marked test borrows the site's Python from the test before it. Those in `site` start their own.
"""

import json
import secrets
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import splashbox
from tests.browser.site.files import FileServer
from tests.browser.site.warm import Keeper
from tests.browser.table import TABLET, Device
from tests.programs import chromium
from tests.serving import Server

HERE = Path(__file__).parent
PAGE = Path(splashbox.__file__).parent / "server/page/index.html"
LISTENING = (HERE / "listening.js").read_text(encoding="utf-8")
REACHING = (HERE / "site/reaching.js").read_text(encoding="utf-8")
FLAGS = [
    "--disable-quic",
    "--enable-unsafe-swiftshader",  # WebGL without a graphics card.
    "--font-render-hinting=none",  # Text as wide as on a tablet.
    "--no-proxy-server",
    "--host-resolver-rules=MAP family.test 127.0.0.1",  # Loopback, but not a secure context.
]
USUAL = {"locale": "en-GB", "service_workers": "block"}
"""A context's options. The tests of offline play allow service workers."""


def pytest_configure(config):
    config.addinivalue_line("markers", "both_transports: runs on the site as well as the server")


def pytest_itemcollected(item):
    item.add_marker("browser")


def is_about_the_site(test):
    return test.path.parent == HERE / "site"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The site's tests take longest. If they came last, one process would run them alone."""
    items.sort(key=lambda item: not is_about_the_site(item))


def pytest_generate_tests(metafunc):
    if "place" not in metafunc.fixturenames:
        return
    test = metafunc.definition
    if is_about_the_site(test):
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


@pytest.fixture(scope="session")
def shared_files():
    """The site's file server, for the tests that run on both transports."""
    with FileServer() as running:
        yield running


@pytest.fixture
def files():
    """A file server of the site that a test may stop or hinder."""
    with FileServer() as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    """Not for the session: Playwright keeps an event loop running, which other tests would meet."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=FLAGS)


@pytest.fixture(scope="package")
def keeper_for(browser, shared_files):
    """Gives the keeper of the site's workers, with a touch screen or without one."""
    url = shared_files.url
    return cache(lambda touch: Keeper(browser.new_context(**USUAL, has_touch=touch), url))


@pytest.fixture
def open_device(browser, place, request):
    """Makes devices, each of a household of its own, and checks them when the test is over.

    A `calm` one has reduced motion and no pauses, which makes it quick. `script` runs before the
    page does. With a `profile` folder it is a browser of its own, which keeps its storage there.
    Other options are those of Playwright's `new_context`.
    """
    devices = []
    own_site = is_about_the_site(request.node)

    def warm_page(script, has_touch=False):
        keeper = request.getfixturevalue("keeper_for")(has_touch)
        closing.callback(keeper.take_back)
        page = keeper.open_page()
        page.add_init_script(script)
        return page, keeper.url

    def cold_page(script, profile=None, **options):
        if profile:
            context = browser.browser_type.launch_persistent_context(
                profile, executable_path=chromium(), args=FLAGS, **USUAL | options
            )
        else:
            context = browser.new_context(**USUAL | options)
        closing.callback(context.close)
        context.add_init_script(script)
        return context.new_page()

    def make(size=TABLET, *, calm=True, script="", server=None, origin=None, **options):
        brisk = f"try {{ localStorage['splashbox.1.brisk'] ??= {json.dumps(calm)} }} catch {{}}"
        script = f"{LISTENING}\n{brisk}\n{script}"
        screen = {
            "viewport": {"width": size[0], "height": size[1]},
            "reduced_motion": "reduce" if calm else "no-preference",
        }
        if server or place == "server":
            server = server or request.getfixturevalue("server")
            page, url = cold_page(script, **screen | options), server.url
        elif own_site or devices or options.keys() - {"has_touch"}:
            url = request.getfixturevalue("files" if own_site else "shared_files").url
            page = cold_page(f"{REACHING}\n{script}", **screen | options)
        else:
            page, url = warm_page(f"{REACHING}\n{script}", **options)
            page.set_viewport_size(screen["viewport"])
            page.emulate_media(reduced_motion=screen["reduced_motion"])
        devices.append(Device(page, origin or url, secrets.token_urlsafe(24), server))
        closing.callback(devices[-1].stop_noting)
        return devices[-1]

    with ExitStack() as closing:
        yield make
        assert not [fault for device in devices for fault in device.faults()]


@pytest.fixture
def device(open_device):
    """A tablet on its side."""
    return open_device()

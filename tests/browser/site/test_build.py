"""What the site's folder holds, and what the server's page does not."""

import json

from tests.browser.conftest import PAGE
from tests.browser.site.files import SITE, gzipped


def weight(files):
    return sum(len(gzipped(file.read_bytes())) for file in files if file.is_file())


def test_the_whole_site_weighs_under_11_mb():
    assert 5e6 < weight(SITE.rglob("*")) < 11e6


def test_home_weighs_under_150_kb_and_comes_without_the_engine(open_device, files):
    device = open_device(locale="de-DE", script="Worker = class { postMessage() {} }")
    device.allow_errors("net::ERR_")
    files.tamper = lambda name, content: None if name.endswith(".wasm") else content
    device.visit()
    device.page.locator(".lids").wait_for()
    device.until("document.fonts.status === 'loaded'")
    assert 50e3 < weight(SITE / name for name in set(files.sent)) < 150e3


def test_the_built_catalogue_is_the_servers(server):
    [file] = SITE.glob("assets/catalogue-*.json")
    assert (
        json.loads(file.read_bytes())["games"] == server.http.get("/api/catalogue").json()["games"]
    )


def test_the_servers_page_has_none_of_the_engine():
    for folder, has_it in ((SITE, True), (PAGE.parent, False)):
        scripts = [file.read_text(encoding="utf-8") for file in folder.rglob("*.js")]
        for sign in ("pyodide", "service-worker.js", "WebAssembly.instantiate"):
            assert any(sign in script for script in scripts) == has_it

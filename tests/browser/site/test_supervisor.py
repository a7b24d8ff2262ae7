"""What would end Python again and again is refused or given up, and the page never loops."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.home import alert, as_parent, upload
from tests.browser.moves import make_a_move
from tests.browser.site.faults import FATAL_ERROR, Faults
from tests.browser.site.tapping import begin_a_move
from tests.serving import wait_until

NESTED = "[" * 5000 + "]" * 5000
HEADER = '{"splashbox": 1, "game": "ice", "players": ["A", "B"], "rules": {}}'

ABORT_IN = """
import os
from splashbox.{module} import {owner}
{owner}.{function} = lambda *_, **__: os.abort()
"""

IN_EVERY_TABLE = """;
if (self.name === "table") {{
  let python;
  const set = (started) => (python = started).runPython({code!r});
  Object.defineProperty(self, "python", {{ get: () => python, set }});
}}"""

COUNT_WASM_GC = b"""{
  const { compile, Module } = WebAssembly;
  const TESTS_A_REFERENCE = /(^|,)251,20,/;
  self.modules = { wasmGc: 0, emptied: 0 };
  function counted(bytes) {
    modules.wasmGc += TESTS_A_REFERENCE.test(bytes.join());
    modules.emptied += bytes.length === 0;
    return bytes;
  }
  WebAssembly.compile = (bytes) => compile(counted(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(counted(bytes)) });
}"""


def abort_in(files, module, owner, function):
    """Serve a table whose Python has a fatal error whenever this function is called."""
    code = ABORT_IN.format(module=module, owner=owner, function=function)
    added = IN_EVERY_TABLE.format(code=code).encode()
    files.tamper = lambda name, content: content + added * name.startswith("assets/main-")


def test_deep_nesting_in_a_link_or_a_file_is_refused_and_python_lives(device):
    worker = device.table.worker()
    device.visit("setup/ice?rules=" + quote(f'{{"board": {NESTED}}}'))
    expect(alert(device)).to_contain_text("nested")
    as_parent(device)
    upload(device, "nested.jsonl", f"{HEADER}\n{NESTED}".encode("utf-32"))
    expect(alert(device)).to_contain_text("nested")
    assert worker.evaluate("python.runPython('1 + 1')") == 2


def test_a_request_that_kills_python_is_given_up_and_others_are_answered(device, files):
    faults = Faults(device)
    abort_in(files, "device.store", "BrowserStore", "open_room")
    device.visit()
    device.page.get_by_role("button", name="Learn").first.click()
    expect(alert(device)).to_contain_text("The game has stopped")
    as_parent(device)
    expect(device.page.get_by_text("No games")).to_be_visible()
    assert faults.tables == 4


def test_what_the_page_asks_by_itself_is_not_sent_again_once_it_is_given_up(device, files):
    faults = Faults(device)
    abort_in(files, "device.store", "BrowserStore", "summaries")
    device.visit()
    expect(alert(device)).to_contain_text("The game has stopped")

    def no_new_table_for_several_polls():
        before = faults.tables
        device.page.wait_for_timeout(6000)
        return before == faults.tables

    wait_until(no_new_table_for_several_polls)


def test_a_robots_turn_that_kills_python_gets_one_reload_and_is_then_named(device, files):
    faults = Faults(device)
    abort_in(files, "table.rooms.bots", "Bots", "_act")
    begin_a_move(device, device.open_room("ice", [{}, {"bot": "easy"}]))
    named = device.page.get_by_role("dialog").filter(has_text=re.compile("stopped|stopping")).last
    expect(named).to_be_visible()
    assert faults.loads == 2
    named.get_by_role("button", name="Home").click()
    expect(device.page.locator(".saved")).to_be_visible()
    expect(device.page.locator(".waiting")).to_have_count(0)


def test_a_connection_that_a_reload_does_not_bring_back_is_named(device):
    faults = Faults(device)
    room = device.open_room("ice")
    with device.page.expect_event("load"):
        faults.break_storage("UnknownError")
    expect(device.page.locator("[data-cause]")).to_contain_text("lost its connection")
    wait_until(lambda: device.page.title() and faults.tables == 4, "two tables a load")
    faults.worker("table")
    device.page.wait_for_timeout(2500)  # The new table tries twice.
    assert faults.loads == 2
    faults.break_storage(None)
    expect(device.page.get_by_role("dialog")).to_have_count(0)
    assert make_a_move(device)["version"] > room["version"]


def test_a_new_table_gets_the_engine_and_the_physics_without_downloading_them_again(device, files):
    faults = Faults(device)
    device.open_room("pond")
    has_physics = "python.runPython(\"'mujoco_wasm' in __import__('sys').modules\")"
    for _ in range(2):
        worker = faults.worker("table")
        while not worker.evaluate(has_physics):
            device.page.wait_for_timeout(100)
        faults.run("table", FATAL_ERROR)
        device.until("struck.ended")
    assert len([name for name in files.sent if name.endswith(".wasm")]) == 2


def test_pyodides_two_wasm_gc_modules_are_never_compiled(device, files):
    files.tamper = lambda name, content: COUNT_WASM_GC * name.startswith("assets/main-") + content
    assert device.table.worker().evaluate("modules") == {"wasmGc": 0, "emptied": 2}

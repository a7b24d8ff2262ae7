"""The store in IndexedDB: its contract, two tabs, a full or refused storage, its golden copy."""

import json
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.home import alert
from tests.browser.moves import make_a_move
from tests.browser.operations import ServerTable
from tests.browser.setting_up import ask_for_game
from tests.browser.site.faults import Faults
from tests.store.contract import CHECKS

TESTS = Path(__file__).parents[2]

RUN_CHECKS = """async (source) => {
  const checks = python.toPy({ __name__: "contract" });
  python.runPython(source, { globals: checks });
  const store = python.runPython("host.table.store");
  const passed = [];
  for (const check of checks.get("CHECKS")) {
    await new Promise((resolve) => { indexedDB.deleteDatabase("splashbox").onsuccess = resolve });
    await check(store);
    passed.push(check.__name__);
  }
  return passed;
}"""

NOTE_PERSIST = "if (navigator.storage) navigator.storage.persist = async () => window.asked = true"

RESTORE = """({ version, stores }) => new Promise((resolve) => {
  const opening = indexedDB.open("splashbox", version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const { name, keyPath, unique } of indexes) store.createIndex(name, keyPath, { unique });
      for (const row of rows) store.add(row);
    }
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def test_indexeddb_keeps_the_stores_contract(device):
    source = (TESTS / "store/contract.py").read_text(encoding="utf-8")
    passed = device.table.worker().evaluate(RUN_CHECKS, source)
    assert passed == [check.__name__ for check in CHECKS]


def test_two_tabs_show_each_others_moves_and_save_one_of_two_at_once(device):
    device.open_room("ice")
    first, second = device.page, device.context.new_page()
    device.page = second
    device.enter(device.room_id)
    room = make_a_move(device)
    expect(first.locator(".table")).to_have_attribute("data-version", str(room["version"]))

    send = "(question) => { window.reply = askTable(question) }"
    for tab, hole in ((first, "a8"), (second, "j8")):
        # A tab that is frozen hears nothing of the other.
        next(w for w in tab.workers if w.evaluate("name") == "table").evaluate(
            "() => { BroadcastChannel.prototype.postMessage = () => {} }"
        )
        body = json.dumps({"version": room["version"], "event": {"do": "start", "hole": hole}})
        question = {
            "route": "POST /api/rooms/{id}/events",
            "params": {"id": room["id"]},
            "body": body,
        }
        tab.evaluate(send, question | {"seated": True})
    replies = sorted(tab.evaluate("reply") for tab in (first, second))
    assert [kind for kind, _ in replies] == ["json", "refusal"]
    assert json.loads(replies[1][1])["code"] == "stale-version"
    for tab in (first, second):
        expect(tab.locator(".table")).to_have_attribute("data-version", str(room["version"] + 1))
    assert len(device.events()) == 2


def test_a_home_screen_follows_what_another_tab_saves(device):
    at_home = device.context.new_page()
    at_home.goto(f"{device.origin}/")
    expect(at_home.locator(".lids")).to_be_visible()
    device.open_room("ice")
    expect(at_home.locator(".saved")).to_have_count(1)


def test_a_full_storage_is_named_in_a_robots_turn_too_and_the_game_then_goes_on(device):
    faults = Faults(device)
    device.visit()
    devtools = device.context.new_cdp_session(device.page)
    origin = {"origin": device.page.evaluate("location.origin")}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    ask_for_game(device, "ice")
    expect(alert(device)).to_contain_text("full")
    devtools.send("Storage.overrideQuotaForOrigin", origin)

    # Once Chromium has found room, it is slow to notice a smaller quota.
    room = device.ask("create_room", {"game": "ice", "players": [{"bot": "easy"}, {}]})
    faults.break_storage("QuotaExceededError")
    device.visit(f"room/{room['id']}")
    expect(device.page.locator("[data-cause]")).to_contain_text("This device is full")
    expect(device.page.locator(".table")).to_have_attribute("data-version", "0")
    faults.break_storage(None)
    expect(device.page.locator(".table")).to_have_attribute("data-version", "1")
    expect(device.page.locator(".waiting")).to_have_count(0)


def test_blocked_site_data_is_named(open_device):
    device = open_device(script=NOTE_PERSIST)
    faults = Faults(device)
    device.visit()
    faults.break_storage("SecurityError")
    ask_for_game(device, "ice")
    expect(alert(device)).to_contain_text("blocks this site")
    assert device.page.evaluate("window.asked")


def test_a_store_from_a_newer_splashbox_is_named(device, files):
    device.allow_errors("404")  # This page, which starts no engine, has no icon.
    device.page.goto(f"{files.url}/licences.txt")
    device.page.evaluate(RESTORE, {"version": 99, "stores": []})
    device.visit()
    expect(alert(device)).to_contain_text("A newer Splashbox")


def test_a_shelf_moves_to_a_server_and_back_without_doubles(device, server):
    device.open_room("ice", [{"name": "", "picture": "penguin"}, {"name": "Bo"}])
    make_a_move(device)
    here, there = device.ask, partial(ServerTable(server).ask, token=device.household)

    def move(source, target):
        target("import_shelf", source("export_shelf").encode())
        return target("list_rooms")

    [copy] = move(here, there)
    assert copy["players"][0]["picture"] == "penguin"
    event = {"version": copy["version"], "event": {"do": "start", "hole": "j8"}}
    there("play_event", event, id=copy["id"])
    [back] = move(there, here)
    assert back["awaits"] == "roll"


def restore(device, files, version):
    golden = json.loads((TESTS / f"golden/device-store-{version}.json").read_bytes())
    device.allow_errors("404")  # This page, which starts no engine, has no icon.
    device.page.goto(f"{files.url}/licences.txt")
    device.page.evaluate(RESTORE, golden)
    device.page.goto(f"{files.url}/")
    return golden


def test_a_store_with_children_opens_whole_and_their_puzzles_go_on(device, files):
    golden = restore(device, files, 2)
    ask = partial(device.table.ask, token="any")
    assert ask("get_household") == golden["household"]
    for game, puzzle in golden["next"].items():
        room = ask("open_puzzle", {"game": game, "child": "ada"})
        while not room["puzzle"]["verdict"]:
            move = {"version": room["version"], "event": ask("get_hint", id=room["id"])["event"]}
            room = ask("play_event", move, id=room["id"])
        assert (room["puzzle"]["id"], room["puzzle"]["verdict"]) == (puzzle, "solved")
        assert ask("get_trail", game=game, child="ada")["next"] != puzzle


def test_the_released_store_opens_whole_and_plays_on(device, files):
    golden = restore(device, files, 1)
    expect(device.page.locator(".saved")).to_have_count(len(golden["records"]))
    for room_id, record in golden["records"].items():
        assert device.ask("get_record", id=room_id) == record
    room_id = next(iter(golden["records"]))
    device.enter(room_id)
    version = device.wait_ready()["version"]
    assert make_a_move(device)["version"] > version

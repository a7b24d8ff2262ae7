"""No shown move is lost or doubled, whenever the tab or its worker dies.

SPLASHBOX_TAB_KILLS=200 makes the long run, and SPLASHBOX_SEED another.
"""

import os
from random import Random

import pytest
from playwright.sync_api import Error

from tests.browser.moves import make_a_move
from tests.browser.site.tapping import begin_a_move

KILLS = int(os.environ.get("SPLASHBOX_TAB_KILLS", "6"))

REPORT_WHAT_IS_SHOWN = """new MutationObserver(() => {
  const version = document.querySelector(".table")?.dataset.version;
  if (version) console.info("shown", version);
}).observe(document, { subtree: true, attributeFilter: ["data-version"] });"""

DIE_SOON_AFTER_A_MOVE = """(delay) => {
  const worker = workers.table, post = worker.postMessage.bind(worker);
  worker.postMessage = (message) => {
    post(message);
    if (message.argument?.route !== "POST /api/rooms/{id}/events") return;
    setTimeout(() => { worker.terminate(); window.killed = true }, delay);
  };
}"""


def crash(device):
    """End the tab's process, as a tablet that is short of memory does."""
    with device.page.expect_event("crash"), pytest.raises(Error):
        device.page.goto("chrome://kill")


@pytest.mark.timeout(60 * KILLS + 300)
def test_a_killed_tab_loses_no_shown_move_and_doubles_none(open_device):
    rng = Random(os.environ.get("SPLASHBOX_SEED", "1"))
    device = open_device((740, 500), script=REPORT_WHAT_IS_SHOWN)
    shown, saved = [], 0
    device.context.on("console", lambda m: m.type == "info" and shown.append(m.text.split()[-1]))
    device.open_room("ice")
    for kill in range(KILLS):
        for _ in range(rng.randrange(2)):
            make_a_move(device)
        if device.wait_ready()["over"]:
            device.open_room("ice")
        room, before = device.wait_ready(), device.events()
        shown.clear()
        if kill % 2:
            device.page.evaluate(DIE_SOON_AFTER_A_MOVE, rng.choice([0, 0, 1, 2, 4, 8, 16]))
        event = begin_a_move(device, room)
        device.page.wait_for_timeout(rng.choice([0, 0, 5, 20, 100]))
        if rng.random() < 0.5:
            crash(device)
        device.page.close()

        device.page = device.context.new_page()
        last_shown = max(map(int, shown), default=room["version"])
        device.enter(device.room_id)
        version, events = device.room()["version"], device.events()
        assert last_shown <= version <= room["version"] + 1
        assert events[: len(before)] == before
        if version > room["version"]:
            saved += 1
            assert event.items() <= events[len(before)].items()
        else:
            assert events == before
    print(f"{KILLS} kills; the move under way was saved in {saved}")


def test_a_move_takes_effect_once_when_the_worker_dies_under_it(device):
    device.open_room("ice")
    for delay in (0, 30):
        room = device.wait_ready()
        device.page.evaluate("window.killed = false")
        device.page.evaluate(DIE_SOON_AFTER_A_MOVE, delay)
        device.page.evaluate("() => { window.doomed = workers.table }")
        begin_a_move(device, room)
        device.until("killed && workers.table !== doomed")
        device.until("(v) => document.querySelector('.table').dataset.version > v", room["version"])
        assert device.wait_ready()["version"] == room["version"] + 1


def test_a_hint_comes_although_the_thinker_dies(device):
    device.open_room("ice")
    device.page.locator(".control-hint").click()
    device.until("async () => (await navigator.locks.query()).pending.length === 2")
    device.page.evaluate("workers.thinker.terminate()")
    device.page.locator("[data-pointer]").wait_for()

"""A child plays against a robot while faults strike at random.

SPLASHBOX_FAULTS=200 makes the long run, and SPLASHBOX_SEED another. RECOVERY_SECONDS=10 also holds
each recovery to the clock, which only a quiet machine can do. Run it with `-s` to see the times.
"""

import json
import os
import time
from collections import defaultdict
from functools import partial
from random import Random

import pytest
from playwright.sync_api import Error

from tests.browser.operations import ask_worker
from tests.browser.site.faults import ENDLESS_LOOP, FATAL_ERROR, Faults
from tests.browser.site.following import MIDDLE, STATE
from tests.serving import wait_until

FAULTS = int(os.environ.get("SPLASHBOX_FAULTS", "9"))
RECOVERY_SECONDS = float(os.environ.get("RECOVERY_SECONDS", "inf"))

REPORT_WHAT_IS_SHOWN = """new MutationObserver(() => {
  const { room, version } = document.querySelector(".table")?.dataset ?? {};
  if (version) console.info(JSON.stringify([room, Number(version)]));
}).observe(document, { subtree: true, attributeFilter: ["data-version"] });"""

CAUSE = "document.querySelector('[data-cause]')?.dataset.cause"
NEEDS_NETWORK, FULL = "device-needs-network", "device-storage-full"
RULES = {"board": ["AABB", "AABB", "CCDD", "CCDD"], "fish_to_end": 100}


class Evening:
    """One game after another, and what has been shown and saved of each."""

    def __init__(self, device, files):
        self.device, self.page, self.files = device, device.page, files
        self.faults = Faults(device)
        self.ask = partial(ask_worker, self.page, token="any")
        self.shown = defaultdict(list)
        self.records = defaultdict(str)
        self.true_causes = set()
        self._tapped = None, 0
        self.page.on("console", self._note_shown)
        device.visit()
        device.until("!!navigator.serviceWorker.controller")
        self._new_game()

    def _note_shown(self, message):
        if message.type == "info":
            room, version = json.loads(message.text)
            self.shown[room].append(version)

    def _new_game(self):
        game = {"game": "ice", "players": [{}, {"bot": "clever"}], "rules": RULES}
        self.room = self.ask("create_room", game)["id"]
        self.device.visit(f"room/{self.room}")
        wait_until(lambda: self.page.evaluate(STATE)["version"] == "0", "a new game")

    def _tap(self):
        """Follow the pointer, or ask for a hint, so that every move needs both workers."""
        state = self.page.evaluate(STATE)
        last, at = self._tapped
        if state["ready"] and (state != last or time.monotonic() > at + 1):
            self._tapped = state, time.monotonic()
            if point := state["pointer"] or self.page.evaluate(MIDDLE, ".control-hint"):
                self.page.mouse.click(*point)
        return state

    def play_on(self, *, or_named=False):
        """Until one more move is shown, or until the page names a cause that is true."""
        before = max(self.shown[self.room], default=0)

        def goes_on():
            try:
                cause, state = self.page.evaluate(CAUSE), self._tap()
            except Error:  # The page is reloading.
                return False
            if or_named and cause in self.true_causes:
                return cause
            return (state["over"] or int(state["version"] or 0) > before) and "went on"

        return wait_until(goes_on, f"the game to go on, or to name one of {self.true_causes}")

    def strike(self, fault):
        match fault.split(": "):
            case [role, what] if role in ("table", "thinker"):
                self.faults.run(role, FATAL_ERROR if what == "fatal error" else ENDLESS_LOOP)
                wait_until(self.faults.has_ended, "the worker to be replaced")
            case ["lost connection", lasts]:
                self.faults.break_storage("UnknownError", lasts=lasts)
            case ["full storage"]:
                self.faults.break_storage("QuotaExceededError")
                self.true_causes.add(FULL)
            case ["emptied cache"]:
                self.faults.empty_caches()
            case ["cut network"]:
                self.files.stop()
                self.true_causes.add(NEEDS_NETWORK)

    def mend(self):
        if FULL in self.true_causes:
            self.faults.break_storage(None)
        if NEEDS_NETWORK in self.true_causes:
            self.files.start()
        self.true_causes.clear()

    def check_nothing_is_lost(self):
        shown = self.shown[self.room]
        assert shown == sorted(shown)
        last_shown, room = shown[-1], self.ask("get_room", id=self.room)
        assert room["version"] >= last_shown
        record = self.ask("get_record", id=self.room).partition("\n")[2]
        assert record.startswith(self.records[self.room])
        self.records[self.room] = record
        if room["over"]:
            self._new_game()


KINDS = [
    "table: fatal error",
    "table: endless loop",
    "thinker: fatal error",
    "thinker: endless loop",
    "lost connection: in this worker",
    "lost connection: until a reload",
    "full storage",
    "emptied cache",
    "cut network",
]


@pytest.mark.timeout(60 * FAULTS + 300)
def test_the_game_goes_on_or_names_the_cause_and_loses_no_move(open_device, files):
    rng = Random(os.environ.get("SPLASHBOX_SEED", "1"))
    device = open_device((740, 500), script=REPORT_WHAT_IS_SHOWN, service_workers="allow")
    device.allow_errors("net::ERR_|Failed to fetch|fetching the script")
    evening = Evening(device, files)
    seconds = defaultdict(list)

    def timed(what, began, outcome):
        seconds[what].append(time.monotonic() - began)
        print(f"{what}: {outcome} after {seconds[what][-1]:.1f} s, load {os.getloadavg()[0]:.1f}")

    # Each kind comes once in every nine, so that a short run has them all. A cut network lasts
    # until it stops the game, and so meets the faults after it.
    rounds = (rng.sample(KINDS, len(KINDS)) for _ in range(FAULTS))
    for fault in [fault for kinds in rounds for fault in kinds][:FAULTS]:
        while fault.startswith("thinker") and not evening.faults.worker("thinker"):
            evening.mend()
            evening.play_on()
        evening.page.wait_for_timeout(rng.choice([0, 50, 300]))
        began = time.monotonic()
        evening.strike(fault)
        outcome = evening.play_on(or_named=True)
        timed(fault, began, outcome)
        if outcome != "went on" or fault == "full storage":
            began = time.monotonic()
            evening.mend()
            timed("mended", began, evening.play_on())
        evening.check_nothing_is_lost()

    for what, times in sorted(seconds.items()):
        late = sum(each > 10 for each in times)
        print(f"{what}: {len(times)} times, at most {max(times):.1f} s, {late} over 10 s")
    assert max(map(max, seconds.values())) <= RECOVERY_SECONDS

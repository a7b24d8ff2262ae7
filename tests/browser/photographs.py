"""Renews the pictures in docs/images: `make page`, then `python -m tests.browser.photographs`."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import splashbox
from tests.browser.conftest import FLAGS
from tests.browser.pond.playing import expect_view
from tests.browser.table import TABLET, Device
from tests.pond.staging import Staged
from tests.programs import chromium
from tests.serving import Server

PICTURES = Path(__file__).parents[2] / "docs/images"


def leaning_game():
    game = Staged(variant="dragonfly").put(4, 88, 0.3)
    game.place("frog", 8, 84, 0.3).place("butterfly", 2, 90, 0.6).place("bee", 6, 96, 0.7)
    game.place("butterfly", 9, 98, 0.6).place("frog", 5, 70, 0.7).place("bee", 1, 98, 0.3)
    return game.place("butterfly", 0, 92, 0.4).roll("frog", "yellow")


def fishing_game():
    """Three children, some rounds in, with two pips to spend."""
    record, rng = splashbox.new_record("ice", ["Ada", "Bo", "Cy"]), Random(11)
    child = splashbox.make_bot("ice", "easy")
    for hole in ("c3", "h3", "e6"):
        position = record.play({"do": "start", "hole": hole})
    while position.turns < 15 or position.awaits != "roll":
        playing = position.awaits == "player"
        position = record.play((child.choose if playing else splashbox.nature)(position, rng))
    record.play({"do": "roll", "white": "any 1", "blue": "calm 1"})
    return record


def main():
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as tools:
        browser = tools.chromium.launch(executable_path=chromium(), args=FLAGS)
        context = browser.new_context(reduced_motion="reduce", locale="en-GB")
        device = Device(context, server, "the-household-of-the-photographs")
        device.resize(TABLET)
        device.open_record(fishing_game().text())
        device.page.screenshot(path=PICTURES / "ice.png")
        device.open_record(leaning_game().lines)
        expect_view(device, "solid")
        device.page.screenshot(path=PICTURES / "pond.png")
        device.visit()
        device.page.locator(".saved").first.wait_for()
        device.page.screenshot(path=PICTURES / "home.png")


if __name__ == "__main__":
    main()

"""Renews docs/images/pond.png: `make page`, then `python -m tests.browser.pond.photograph`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.conftest import FLAGS
from tests.browser.pond.shore import expect_view
from tests.browser.table import TABLET, Device
from tests.pond.staging import Staged
from tests.programs import chromium
from tests.serving import Server

PICTURE = Path(__file__).parents[3] / "docs/images/pond.png"


def leaning_game():
    game = Staged(variant="dragonfly").put(4, 88, 0.3)
    game.place("frog", 8, 84, 0.3).place("butterfly", 2, 90, 0.6).place("bee", 6, 96, 0.7)
    game.place("butterfly", 9, 98, 0.6).place("frog", 5, 70, 0.7).place("bee", 1, 98, 0.3)
    return game.place("butterfly", 0, 92, 0.4).roll("frog", "yellow")


def main():
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as tools:
        browser = tools.chromium.launch(executable_path=chromium(), args=FLAGS)
        context = browser.new_context(reduced_motion="reduce", locale="en-GB")
        device = Device(context, server, "the-household-of-the-photograph")
        device.resize(TABLET)
        device.open_record(leaning_game().lines)
        expect_view(device, "solid")
        device.page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()

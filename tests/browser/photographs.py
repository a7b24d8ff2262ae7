"""Renews the pictures in docs/images: `make page`, then `python -m tests.browser.photographs`."""

from base64 import b64decode
from contextlib import contextmanager
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

import splashbox
from tests.browser.conftest import FLAGS
from tests.browser.ice import sea
from tests.browser.pond.playing import click, expect_view, pixel_of, press_button
from tests.browser.table import TABLET, Device
from tests.browser.test_trail_screen import play_puzzles
from tests.pond.staging import Staged
from tests.programs import chromium
from tests.serving import Server

PICTURES = Path(__file__).parents[2] / "docs/images"
MOVING_SIZE = (590, 410)
FRAME_SECONDS = 0.1


def leaning_game():
    game = Staged(variant="dragonfly").put(4, 88, 0.3)
    game.place("frog", 8, 84, 0.3).place("butterfly", 2, 90, 0.6).place("bee", 6, 96, 0.7)
    game.place("butterfly", 9, 98, 0.6).place("frog", 5, 70, 0.7).place("bee", 1, 98, 0.3)
    return game.place("butterfly", 0, 92, 0.4).roll("frog", "yellow")


def fishing_game(turns=15, **rules):
    """Three children, some rounds in, with two pips to spend."""
    record, rng = splashbox.new_record("ice", ["Ada", "Bo", "Cy"], rules=rules), Random(11)
    child = splashbox.make_bot("ice", "easy")
    for hole in ("c3", "h3", "e6"):
        position = record.play({"do": "start", "hole": hole})
    while position.turns < turns or position.awaits != "roll":
        playing = position.awaits == "player"
        position = record.play((child.choose if playing else splashbox.nature)(position, rng))
    record.play({"do": "roll", "white": "any 1", "blue": "calm 1"})
    return record


@contextmanager
def filming(device, name):
    """Save what the page shows during a block as an animated picture."""
    session, frames = device.context.new_cdp_session(device.page), []

    def keep(frame):
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        frames.append((frame["metadata"]["timestamp"], frame["data"]))

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "png"})
    device.page.wait_for_timeout(1200)
    yield
    device.page.wait_for_timeout(1500)
    session.send("Page.stopScreencast")
    del frames[0]  # It is whatever was painted last, perhaps before the table.
    start = frames[0][0]
    latest = {int((at - start) / FRAME_SECONDS): data for at, data in sorted(frames)}
    ticks = [*latest, max(latest) + 15]
    first, *others = (
        Image.open(BytesIO(b64decode(data))).convert("RGB").resize(MOVING_SIZE)
        for data in latest.values()
    )
    durations = [round(1000 * FRAME_SECONDS * (end - at)) for at, end in pairwise(ticks)]
    first.save(
        PICTURES / name, save_all=True, append_images=others, duration=durations, loop=0, quality=60
    )


def take_stills(device):
    device.open_record(fishing_game().text())
    device.page.screenshot(path=PICTURES / "ice.png")
    device.open_record(leaning_game().lines)
    expect_view(device, "solid")
    device.page.screenshot(path=PICTURES / "pond.png")
    device.visit()
    device.page.locator(".saved").first.wait_for()
    device.page.screenshot(path=PICTURES / "home.png")
    photograph_the_trail(device)


def photograph_the_trail(device):
    play_puzzles(device, solved=4)
    device.visit("trail/ice/ada")
    device.page.locator(".trail-stone").first.wait_for()
    device.page.screenshot(path=PICTURES / "trail.png")


def film_both_games(device):
    record = fishing_game(6, small_fish=300, fish_to_end=60)
    hole = next(event.place for event in record.position.legal() if event.do == "hack")
    device.open_record(record.text())
    with filming(device, "ice.webp"):
        for verb in ("hack", "fish"):
            sea.play(device, {"do": verb, "hole": hole})
            device.settle()
            device.page.wait_for_timeout(700)
    device.open_record(leaning_game().lines)
    expect_view(device, "solid")
    with filming(device, "pond.webp"):
        click(device)(pixel_of(device, "field-2"))
        device.page.wait_for_timeout(1200)
        press_button(device)


def main():
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as tools:
        browser = tools.chromium.launch(executable_path=chromium(), args=FLAGS)
        moving = {"device_scale_factor": MOVING_SIZE[0] / TABLET[0]}
        for take, options in (
            (take_stills, {"reduced_motion": "reduce"}),
            (film_both_games, moving),
        ):
            context = browser.new_context(locale="en-GB", **options)
            household = f"the-household-that-is-to-{take.__name__}"
            device = Device(context.new_page(), server.url, household, server)
            device.resize(TABLET)
            take(device)
            context.close()


if __name__ == "__main__":
    main()

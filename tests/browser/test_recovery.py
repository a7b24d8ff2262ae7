"""Every state has a way on: it is shown and spoken, and ends by itself when its cause does.

The page's own timers are tested in Vitest. With RECOVERY_SECONDS=5, on an idle machine, each
recovery here must also take no longer than that; `pytest -s` prints the times.
"""

import os
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.moves import AT_THE_DICE, ROLLED, play_elsewhere
from tests.browser.proxy import Proxy
from tests.browser.table import NETWORK_ERRORS

LIMIT = float(os.environ.get("RECOVERY_SECONDS", "inf"))


@contextmanager
def recovery():
    began = time.monotonic()
    yield
    seconds = time.monotonic() - began
    print(f"recovered in {seconds:.1f} s")
    assert seconds <= LIMIT


@pytest.fixture
def network(server):
    with Proxy(server) as proxy:
        yield proxy


@pytest.fixture
def far_device(open_device, network):
    device = open_device(origin=network.url)
    device.allow_errors(NETWORK_ERRORS)
    return device


def notice(device):
    return device.page.locator(".notice")


@pytest.mark.parametrize("fault", ["dropping", "swallowing"])
def test_a_move_made_in_an_outage_is_played_once_when_it_ends(far_device, network, fault):
    far_device.open_record(AT_THE_DICE)
    with getattr(network, fault)():
        far_device.button("Roll the dice").click()
        expect(notice(far_device)).to_have_text("Reconnecting…")
        far_device.hear("Reconnecting")
    with recovery():
        assert far_device.settle()["awaits"] == "player"
        expect(notice(far_device)).to_have_count(0)
    assert far_device.events() == ROLLED[1:]


def test_a_swallowed_move_arrives_and_so_do_later_ones_though_handshakes_hung(far_device, network):
    far_device.open_record(AT_THE_DICE)
    with network.swallowing():
        play_elsewhere(far_device, {"do": "roll"})
        expect(notice(far_device)).to_be_visible()
    with recovery():
        assert far_device.settle()["awaits"] == "player"
    with recovery():
        play_elsewhere(far_device, {"do": "end"})
        assert far_device.settle()["turn"] == 1


def test_a_network_that_is_slower_than_the_repeats_still_plays_a_move_once(far_device, network):
    far_device.open_record(AT_THE_DICE)
    with network.delaying(1.3):
        far_device.roll()
    assert far_device.events() == ROLLED[1:]


def test_a_screen_that_could_not_load_returns_by_itself(far_device, network):
    room = far_device.open_record(AT_THE_DICE)
    with network.dropping():
        far_device.button("Home").click()
        far_device.hear("Oh dear! Splashbox does not answer")
        expect(far_device.button("Home")).to_have_count(0)
        far_device.page.locator("dialog").evaluate("it => it.close()")  # As Android's Back does.
        expect(far_device.button("Try again")).to_be_visible()
    with recovery():
        expect(far_device.page.locator(".saved")).to_be_visible()

    with network.swallowing():
        far_device.page.locator(".saved").click()
        far_device.hear("One moment")
        expect(notice(far_device)).to_be_visible()
        expect(far_device.page.locator(".scenery")).to_be_visible()
    with recovery():
        assert far_device.settle()["id"] == room["id"]


def test_a_part_of_the_page_whose_download_was_swallowed_comes_after_all(far_device, network):
    far_device.visit()
    expect(far_device.button("For parents")).to_be_visible()
    with network.swallowing():
        far_device.button("For parents").click()
        far_device.hear("One moment")
    with recovery():
        expect(far_device.page.locator(".keypad")).to_be_visible()


def test_a_tab_from_before_an_upgrade_reloads_to_change_its_language(device):
    device.allow_errors("404")
    device.visit()
    device.button("Language").click()
    device.page.route("**/assets/ice-*", lambda route: route.fulfill(status=404), times=1)
    with recovery(), device.page.expect_event("load"):
        device.page.get_by_role("radio", name="Italiano").click()
    expect(device.page.locator("html")).to_have_attribute("lang", "it")

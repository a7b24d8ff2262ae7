"""The home screen, and joining from another device."""

import re
from urllib.parse import urljoin

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import home
from tests.browser.fingers import Fingers
from tests.browser.moves import AT_THE_DICE, HOST_AND_GUEST
from tests.browser.screens import every_screen
from tests.browser.setting_up import hold
from tests.browser.table import PHONE, SIZES


@pytest.mark.parametrize(
    ("locale", "sizes"), [("en-GB", SIZES), ("de-DE", [PHONE])], ids=["English", "German"]
)
def test_every_screen_is_accessible_and_fits(open_device, locale, sizes):
    device = open_device(sizes[0], locale=locale)
    for name in every_screen(device):
        print(name)
        device.check_screen(sizes)


def test_an_unfinished_game_appears_by_itself_on_every_device_of_the_household(open_device):
    laptop, tablet, neighbour = open_device(), open_device(), open_device()
    tablet.household = laptop.household
    tablet.visit()
    neighbour.visit()
    laptop.open_record(AT_THE_DICE)
    home.saved_record(laptop, "ice-classic-2-players")
    expect(tablet.page.locator(".saved")).to_have_count(1)
    tablet.page.get_by_role("link", name="Carry on: Ice Fishing with Ada and Bo").click()
    home.arrive(tablet)
    assert tablet.roll()["id"] == laptop.room_id
    expect(neighbour.page.locator(".saved")).to_have_count(0)


@pytest.mark.both_transports
def test_the_language_is_changed_and_kept(device):
    device.visit()
    device.button("Language").click()
    home.choose(device, "Italiano")
    expect(device.page.locator("html")).to_have_attribute("lang", "it")
    device.open_record(AT_THE_DICE)
    device.page.reload()
    expect(device.caption).to_contain_text("dadi")


@pytest.mark.both_transports
def test_the_page_can_be_added_to_a_home_screen(device):
    device.visit()
    address = device.page.locator("link[rel=manifest]").evaluate("link => link.href")
    manifest = httpx.get(address, trust_env=False).json()
    assert manifest["display"] in ("standalone", "fullscreen")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    for icon in manifest["icons"]:
        picture = httpx.get(urljoin(address, icon["src"]), trust_env=False)
        assert picture.headers["content-type"].startswith("image/")


def test_a_guest_joins_by_the_code_and_a_new_device_by_the_link_of_a_second_invitation(open_device):
    host, guest, spare = open_device(), open_device(PHONE, has_touch=True), open_device()
    host.open_room("ice", HOST_AND_GUEST)
    code = re.findall(r"\d", host.page.locator(".short-code").inner_text())
    guest.visit()
    fingers = Fingers(guest)
    fingers.tap(guest.page.get_by_text("Join a game"))
    for digit in code:
        fingers.tap(guest.button(digit))
    guest.page.get_by_role("textbox", name="Name, if you like").fill("Gran")
    fingers.tap(guest.button("Play"))
    home.arrive(guest)
    expect(host.page.locator(".player-name")).to_have_text(["Ada", "Gran"])

    host.button("Players and devices").click()
    hold(host, "Hold to move seats")
    host.button("Invite again: Gran").click()
    link = host.page.get_by_label("Link for a player")
    expect(link).to_have_value(re.compile("#/join/"))
    spare.page.goto(link.input_value())
    spare.button("Play").click()
    home.arrive(spare)
    expect(guest.button("You are watching")).to_be_visible()
    expect(spare.button("Give me a hint")).to_be_visible()


def test_a_tutorial_that_was_left_midway_is_offered_again_until_it_is_turned_down(device):
    device.visit()
    box = device.page.locator(".lid").first
    box.click()
    device.button("Show me").click()
    home.arrive(device)
    device.button("Home").click()
    box.click()
    device.button("Just play").click()
    device.page.wait_for_url("**/#/setup/ice")
    device.visit()
    box.click()
    device.page.wait_for_url("**/#/setup/ice")

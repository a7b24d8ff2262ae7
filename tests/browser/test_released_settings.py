"""What a release kept in the browser opens whole, beside that release's database."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import home
from tests.browser.setting_up import start_game
from tests.serving import Server, wait_until

GOLDEN = Path(__file__).parents[1] / "golden"


@pytest.fixture
def restore(open_device, tmp_path):
    """Gives a device with these settings at a server with that database, and the settings."""
    with ExitStack() as running:

        def make(settings, database):
            text = (GOLDEN / settings).read_text(encoding="utf-8")
            shutil.copy(GOLDEN / database, tmp_path / "splashbox.db")
            script = f"if (location.host) Object.assign(localStorage, {text})"
            device = open_device(server=running.enter_context(Server(tmp_path)), script=script)
            running.callback(device.context.close)
            return device, json.loads(text)

        yield make


def test_the_first_releases_browser_settings_open_whole(restore):
    device, stored = restore("browser-settings-1.json", "database-0001.sqlite")
    (seat,) = json.loads(stored["splashbox.1.seats"])
    page = device.page
    page.goto(f"{device.origin}/#/setup/pond/start")
    expect(page.locator("html")).to_have_attribute("lang", "da")
    expect(page.locator("[aria-pressed]")).to_have_attribute("aria-pressed", "true")
    pond = start_game(device, first="Åse")
    presets = device.ask("get_catalogue")["games"][1]["presets"]
    assert (pond["rules"], pond["switches"]) == (presets["wild"], ["steady-hands"])
    players = json.loads(stored["splashbox.1.players"])
    assert [{key: player[key] for key in players[0]} for player in pond["players"]] == players

    device.visit("setup/ice/start")
    home.player(device, "Åse").click()
    house_rules = json.loads(stored["splashbox.1.house-rules"])["ice"]
    assert house_rules.items() <= home.arrive(device)["rules"].items()

    device.enter(seat["room"])
    wait_until(lambda: device.room()["connected"] == [0, 1], "the host's and the guest's seat")
    home.as_parent(device, "settings")
    switches = page.get_by_role("switch").all()
    assert [switch.is_checked() for switch in switches] == [False] * 3 + [True] * 2
    assert stored.items() <= page.evaluate("({...localStorage})").items()


def test_help_links_drafts_and_a_wish_for_the_last_round_open_whole(restore):
    device, stored = restore("browser-settings-1-family.json", "database-0002.sqlite")
    page = device.page
    page.goto(f"{device.origin}/#/setup/ice/start")
    home.player(device, "Fox").click()
    from_link = json.loads(stored["splashbox.1.link-rules"])["ice"]
    del from_link["head_start"]
    ice = home.arrive(device)
    assert from_link.items() <= ice["rules"].items()
    assert ice["scores"] == [2, 0]

    device.visit("setup/pond/rules")
    expect(page.locator(".ways :checked")).to_have_value("wild")
    home.as_parent(device, "house-rules/pond")
    expect(page.locator(".stepper input").first).to_have_value("7")
    (room_id,) = json.loads(stored["splashbox.1.last-round"])
    device.enter(room_id)
    page.keyboard.press("Escape")  # A seat is free, so the invitation is open.
    expect(device.button("The last round is coming")).to_be_visible()

"""What a release kept in the browser opens whole, beside that release's database."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import home
from tests.browser.setting_up import chosen_way, start_game
from tests.serving import Server, wait_until

GOLDEN = Path(__file__).parents[1] / "golden"


@pytest.fixture
def restore(open_device, tmp_path):
    """Gives a device with these settings at a server with that database, and the settings."""
    with ExitStack() as running:

        def make(settings, database):
            text = (GOLDEN / settings).read_text(encoding="utf-8")
            shutil.copy(GOLDEN / database, tmp_path / "splashbox.db")
            fill = f"Object.assign(localStorage, {text})"
            script = f"if (location.host && !localStorage['splashbox.1.households']) {fill}"
            device = open_device(server=running.enter_context(Server(tmp_path)), script=script)
            running.callback(device.context.close)
            stored = json.loads(text)
            device.household = json.loads(stored["splashbox.1.households"])[0]
            return device, stored

        yield make


def test_the_first_releases_browser_settings_open_whole(restore):
    device, stored = restore("browser-settings-1.json", "database-0001.sqlite")
    (seat,) = json.loads(stored["splashbox.1.seats"])
    page = device.page
    page.goto(f"{device.origin}/#/setup/pond")
    expect(page.locator("html")).to_have_attribute("lang", "da")
    expect(page.locator(".page-top [aria-pressed]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".line-up li")).to_have_count(3)
    page.locator(".setup-go .button-big").click()
    pond = home.arrive(device)
    presets = device.ask("get_catalogue")["games"][1]["presets"]
    assert pond["rules"] | {"umbrellas": []} == presets["wild"]
    assert [(p["name"], p["colour"], p["bot"], p["remote"]) for p in pond["players"]] == [
        (p["name"], p["colour"], p["bot"], p["remote"])
        for p in json.loads(stored["splashbox.1.players"])
    ]
    people = device.ask("get_household")["people"]
    assert [(person["picture"], person["switches"]) for person in people] == [
        ("owl", ["steady-hands"]),
        ("penguin", ["steady-hands"]),
    ]

    device.visit("setup/ice")
    page.locator(".setup-go .button-big").click()
    house_rules = json.loads(stored["splashbox.1.house-rules"])["ice"]
    assert house_rules.items() <= home.arrive(device)["rules"].items()

    device.enter(seat["room"])
    wait_until(lambda: device.room()["connected"] == [0, 1], "the host's and the guest's seat")
    home.as_parent(device, "settings")
    switches = page.get_by_role("switch").all()
    assert [switch.is_checked() for switch in switches] == [False] * 3 + [True] * 2
    del stored["splashbox.1.preset"]  # It now names the rule set by its id.
    assert stored.items() <= page.evaluate("({...localStorage})").items()


def test_help_links_drafts_and_a_wish_for_the_last_round_open_whole(restore):
    device, stored = restore("browser-settings-1-family.json", "database-0002.sqlite")
    page = device.page
    page.goto(f"{device.origin}/#/setup/ice")
    from_link = json.loads(stored["splashbox.1.link-rules"])["ice"]
    del from_link["head_start"]
    ice = start_game(device)
    assert from_link.items() <= ice["rules"].items()
    assert ice["scores"] == [2, 0]

    device.visit("setup/pond")
    expect(chosen_way(device)).to_have_text("Wild")
    home.as_parent(device, "house-rules/pond")
    expect(page.locator(".stepper input").first).to_have_value("7")
    (room_id,) = json.loads(stored["splashbox.1.last-round"])
    device.enter(room_id)
    page.keyboard.press("Escape")  # A seat is free, so the invitation is open.
    expect(device.button("The last round is coming")).to_be_visible()


def test_two_tablets_that_bring_the_same_players_and_rules_make_no_doubles(open_device):
    stored = json.loads((GOLDEN / "browser-settings-1-family.json").read_text(encoding="utf-8"))
    kept = {key: stored[key] for key in ("splashbox.1.players", "splashbox.1.link-rules")}
    script = f"if (location.host) Object.assign(localStorage, {json.dumps(kept)})"
    first, second = open_device(script=script), open_device(script=script)
    second.household = first.household
    for tablet in first, second:
        tablet.visit("setup/ice")
        tablet.until("localStorage['splashbox.1.household']?.includes('link')")
        expect(tablet.page.locator(".line-up li")).to_have_count(2)
    household = first.ask("get_household")
    assert [person["help"] for person in household["people"]] == [{"ice": 2}, {}]
    assert len(household["rule_sets"]) == 1


def test_a_line_up_switches_and_an_unsent_edit_open_whole(restore):
    device, stored = restore("browser-settings-1-children.json", "database-0003.sqlite")
    device.page.goto(f"{device.origin}/#/setup/ice")
    device.until("!localStorage['splashbox.1.household-edits']?.includes('key')")
    assert device.ask("get_household")["people"][0]["name"] == "Zoë"
    players = start_game(device)["players"]
    line_up = json.loads(stored["splashbox.1.line-up"])
    assert [(p["bot"], p["remote"]) for p in players] == [
        (place.get("bot"), place.get("remote", False)) for place in line_up
    ]
    assert players[0]["device"] == json.loads(stored["splashbox.1.device"])
    kept = device.page.evaluate("({...localStorage})")
    assert (kept["splashbox.1.scanning"], kept["splashbox.1.voice-pace"]) == ('"two"', '"slow"')

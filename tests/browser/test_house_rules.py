"""The house-rules editor: what a parent makes is kept, and erased only after a question."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser import home
from tests.browser.setting_up import chosen_way, face, start_game
from tests.samples import case

LITTLE_FISH = "55"
"""The small fish of the preset that is chosen at first."""


def small_fish(page):
    return page.locator(".stepper input").first


@pytest.mark.both_transports
def test_house_rules_are_opened_changed_saved_and_played(device):
    device.allow_errors("422")
    home.as_parent(device, "house-rules/ice")
    fields = device.page.locator(".stepper input")
    expect(fields.first).to_have_value(LITTLE_FISH)
    home.upload(device, "ours.toml", 'Preset = "Beginner"\r\nsmall_fish = 40'.encode("utf-8-sig"))
    expect(fields.first).to_have_value("40")
    fields.nth(1).fill("1.5")
    expect(home.alert(device)).to_contain_text("choose a number from 0 to 1,000")
    fields.nth(1).fill("20")

    saved = tomllib.loads(home.downloaded(device, "Save to a file")[1])
    assert (saved["small_fish"], saved["big_fish"], saved["blue"]) == (40, 20, [])
    device.button("Play with these rules").click()
    rules = start_game(device)["rules"] | {"head_start": []}
    assert {"game": "ice", "name": "ours", **rules} == saved


def test_edits_reach_other_tabs_and_set_up_at_once_and_are_erased_only_when_asked(device):
    device.allow_errors("422")
    first = device.page
    home.as_parent(device, "house-rules/ice")
    small_fish(first).fill("41")
    device.page = second = device.context.new_page()
    home.as_parent(device, "house-rules/ice")
    expect(small_fish(second)).to_have_value("41")
    small_fish(second).fill("42")
    expect(small_fish(first)).to_have_value("42")

    home.upload(device, "empty.toml", b"# Our rules\r\n")
    expect(home.alert(device)).to_have_text("empty.toml: The file is empty.")
    home.upload(device, "game.jsonl", case("ice-classic-2-players").encode())
    expect(home.alert(device)).to_contain_text(
        "This is a game\N{RIGHT SINGLE QUOTATION MARK}s record"
    )
    device.visit("setup/ice/rules")
    home.choose(device, "House rules")
    device.button("Done").click()
    assert start_game(device)["rules"]["small_fish"] == 42

    device.page = first
    device.button("Remove these rules").click()
    expect(small_fish(first)).to_have_value("42")
    home.confirm(device, "Remove them")
    expect(small_fish(first)).to_have_value(LITTLE_FISH)


def test_a_sea_too_small_for_the_players_is_named_in_the_editor_and_in_set_up(device):
    device.allow_errors("422")
    home.as_parent(device, "house-rules/ice")
    home.upload(device, "tiny.toml", b'board = ["AABB", "AABB"]')
    expect(device.page.get_by_text("No more than 2 can play")).to_be_visible()
    device.button("Play with these rules").click()
    expect(chosen_way(device)).to_have_text("tiny")
    face(device, "Sprout").click()
    expect(home.alert(device)).to_contain_text("floe")
    expect(device.button("Play")).to_be_disabled()
    chosen_way(device).click()
    home.choose(device, "Classic")
    device.button("Done").click()
    assert len(start_game(device)["players"]) == 3

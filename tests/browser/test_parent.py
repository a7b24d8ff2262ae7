"""The pages behind the gate: saved games, records, house rules and settings."""

import tomllib

from playwright.sync_api import expect

import splashbox
from tests.browser import home
from tests.samples import case


def test_the_gate_keeps_a_wrong_answer_out(device):
    device.visit("parent/games")
    device.page.locator(".keypad input").fill("11")
    expect(home.alert(device)).to_contain_text("Ask a grown-up")
    expect(device.page.get_by_role("navigation")).to_have_count(0)


def test_a_games_record_is_downloaded_and_the_game_deleted(device):
    room = home.saved_record(device, "pond-classic-ends")
    home.as_parent(device)
    name, text = home.downloaded(device, "Download the record")
    assert name.endswith(".jsonl")
    assert text == splashbox.parse_record(case("pond-classic-ends")).text()

    device.button("Delete").click()
    device.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(device.page.get_by_text("No games yet")).to_be_visible()
    assert device.server.http.get(f"/api/rooms/{room['id']}").status_code == 404


def test_a_record_as_windows_saves_it_is_continued_or_watched(device):
    record = case("ice-classic-2-players", 30)
    home.as_parent(device)
    home.upload(device, "ours.jsonl", record.replace("\n", "\r\n").encode("utf-16"))
    device.button("Carry on").click()
    assert home.arrive(device)["scores"] == list(splashbox.parse_record(record).position.scores)

    home.as_parent(device)
    home.upload(device, "ours.jsonl", record.encode())
    device.page.get_by_role("dialog").get_by_role("button", name="Watch it again").click()
    expect(device.page.get_by_role("slider")).to_have_attribute("max", "30")


def test_a_typo_in_a_file_is_named_with_its_line_and_the_name_stays_text(device):
    device.allow_errors("422")
    home.as_parent(device)
    home.upload(
        device, "<b>.jsonl", case("ice-classic-2-players").replace("start", "strat").encode()
    )
    cause = '"strat" is unknown. Did you mean "start"?'
    expect(home.alert(device)).to_have_text(f"<b>.jsonl, line 2: {cause}")


def test_house_rules_are_opened_changed_saved_and_played(device):
    device.allow_errors("422")
    home.as_parent(device, "house-rules/ice")
    fields = device.page.locator(".stepper input")
    expect(fields.first).to_have_value("75")
    home.upload(device, "ours.toml", 'Preset = "Beginner"\r\nsmall_fish = 40'.encode("utf-8-sig"))
    expect(fields.first).to_have_value("40")
    fields.nth(1).fill("1.5")
    expect(home.alert(device)).to_contain_text("choose a number from 0 to 1,000")
    fields.nth(1).fill("20")

    saved = tomllib.loads(home.downloaded(device, "Save to a file")[1])
    assert (saved["small_fish"], saved["big_fish"], saved["blue"]) == (40, 20, [])
    device.button("Play with these rules").click()
    assert {"game": "ice", **home.finish_setup(device)["rules"]} == saved


def test_a_setting_is_kept_and_obeyed(device):
    home.as_parent(device, "settings")
    device.page.get_by_role("switch", name="Voice").uncheck()
    device.page.reload()
    device.open_room("ice")
    device.button("Say it again").click()
    assert device.spoken() == []

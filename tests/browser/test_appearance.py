"""The page stays as drawn, its text fits, and a browser that cannot show it says so."""

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.moves import AT_THE_DICE, ROLLED, with_rules
from tests.browser.table import PHONE, SIZES

NAMES = ["W" * 40, "Maximiliane-Josefine", "Anne-Sophie Marie", "李小龙"]
STARTS = [{"do": "start", "hole": hole} for hole in ("b2", "h6", "e4", "a8")]


@pytest.mark.parametrize(("players", "together"), [(2, False), (4, False), (4, True)])
def test_long_names_fit_at_the_table_and_at_the_end(device, players, together):
    header = AT_THE_DICE[0] | {"players": NAMES[:players]}
    start = with_rules([header, *STARTS[:players]], rounds=2, together=together)
    device.open_record(start)
    expect(device.caption).to_contain_text(NAMES[0])
    for size in SIZES:
        device.resize(size)
        checks.assert_text_fits(device.page)

    device.open_record([*start, *[ROLLED[-1], {"do": "end"}] * 2 * players])
    expect(device.winner).to_be_visible()
    for size in SIZES:
        device.resize(size)
        checks.assert_text_fits(device.page)


def test_neither_dark_mode_nor_a_forced_palette_changes_a_pixel(open_device):
    device = open_device(PHONE, color_scheme="dark")
    device.open_record(AT_THE_DICE)
    expect(device.caption).to_have_text("Ada, tap the dice!")
    checks.assert_fits(device.page)
    scores = device.page.locator(".table-players")
    drawn = scores.screenshot()
    cdp = device.context.new_cdp_session(device.page)
    cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert scores.screenshot() == drawn
    device.page.emulate_media(forced_colors="active")
    assert scores.screenshot() == drawn
    assert not device.page.evaluate("document.body.translate")


@pytest.mark.parametrize("lacks", ["a feature", "our syntax"])
def test_a_browser_that_is_too_old_says_so_in_its_language(open_device, lacks):
    old = "delete window.HTMLDialogElement" if lacks == "a feature" else ""
    device = open_device(locale="de-DE", script=old)
    device.allow_errors("SyntaxError|Unexpected|null")
    if lacks == "our syntax":
        unreadable = {"body": "let %", "content_type": "text/javascript"}
        device.page.route("**/assets/index-*.js", lambda route: route.fulfill(**unreadable))
    device.page.goto(device.origin)
    expect(device.page.get_by_role("heading")).to_contain_text("zu alt für Splashbox")
    expect(device.page.get_by_role("main")).to_contain_text("Safari 15.4")

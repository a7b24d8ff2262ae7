"""The way into the home-screen app, and files in and out of it. The browsers are pretended."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.home import as_parent, saved_record, upload
from tests.browser.table import PHONE, PHONE_ON_ITS_SIDE, TABLET
from tests.samples import case

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari"
ANDROID = "Mozilla/5.0 (Android 14; Tablet; rv:130.0) Gecko/130.0 Firefox/130.0"

APPLE = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"

IN_THE_APP = """{
  const real = matchMedia;
  window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
  let tries = 0;
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    if (!tries++) throw new DOMException("The tap was too long ago", "NotAllowedError");
    window.shared = await file.text();
  };
}"""

OFFER_TO_INSTALL = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt: async () => { dispatchEvent(new Event("appinstalled")); window.installed = true },
}))"""

ADD = "Add Splashbox to the home screen"


def guide(device):
    return device.page.get_by_role("dialog", name=ADD)


@pytest.mark.parametrize(
    ("agent", "route", "words"),
    [
        (IPHONE, "setup/ice?preset=quick", "seven days.*Share.*Add to Home Screen"),
        (ANDROID, "", "browser’s menu.*Add to Home screen"),
    ],
    ids=["iphone", "android"],
)
def test_the_first_visit_shows_the_way_and_later_ones_do_not(open_device, agent, route, words):
    device = open_device(PHONE, script=APPLE * (agent == IPHONE), user_agent=agent)
    device.page.goto(f"{device.origin}/#/{route}")
    expect(guide(device)).to_contain_text(re.compile(words))
    expect(guide(device).locator("li > svg")).to_have_count(3)
    device.check_screen([PHONE, PHONE_ON_ITS_SIDE, TABLET])
    device.button("Play here for now").click()

    device.visit()
    device.page.reload()
    expect(device.button(ADD)).to_be_visible()
    expect(guide(device)).to_have_count(0)


def test_one_tap_installs_where_the_browser_offers_it(device):
    device.visit()
    expect(device.page.locator(".lids")).to_be_visible()
    device.page.evaluate(OFFER_TO_INSTALL)
    device.button("Add the app").click()
    assert device.page.evaluate("window.installed")
    expect(device.button(ADD)).to_have_count(0)


def test_games_move_into_an_ipads_app_and_leave_it_through_the_share_sheet(open_device):
    safari = open_device(script=APPLE, user_agent=IPAD, has_touch=True)
    saved_record(safari, "ice-together-won-after-catch")
    safari.page.reload()
    with safari.page.expect_download() as download:
        safari.button("Save all games to a file").click()

    app = open_device(script=APPLE + IN_THE_APP, user_agent=IPAD, has_touch=True)
    app.visit()
    expect(app.button("Bring games from the browser")).to_be_visible()
    as_parent(app)
    expect(app.page.get_by_text("played in the browser are still there")).to_be_visible()
    upload(app, "games.json", download.value.path().read_bytes(), button=1)
    expect(app.page.locator(".saved-game")).to_have_count(1)

    app.button("Save all games to a file").click()
    app.button("Save or send it").click()
    assert len(json.loads(app.until("window.shared"))["games"]) == 1
    expect(app.page.get_by_role("dialog")).to_have_count(0)

    app.button("Delete").click()
    expect(app.page.get_by_role("dialog")).to_contain_text("gone from this device")


def test_a_long_first_import_shows_its_progress_while_other_buttons_answer(device):
    game = {"record": case("ice-together-won-after-catch")}
    shelf = {"splashbox_games": 1, "games": [game | {"id": str(number)} for number in range(150)]}
    as_parent(device)
    upload(device, "games.json", json.dumps(shelf).encode(), button=1)
    expect(device.page.get_by_text("of 150")).to_be_visible()
    assert device.page.get_by_role("dialog").count() == 0

    upload(device, "game.jsonl", game["record"].encode())
    expect(device.page.locator(".opened-record .glance-player")).to_have_count(4)
    expect(device.page.get_by_text("New games: 150")).to_be_attached()

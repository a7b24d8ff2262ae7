"""What the pond draws, when it draws, and what it does when it cannot."""

import pytest
from playwright.sync_api import expect

from tests.browser.pond.playing import NO_WEBGL, SMALL, expect_view, move
from tests.browser.table import SIZES
from tests.pond.staging import Staged
from tests.serving import wait_until

COUNT_DRAWS = """{
  window.draws = 0;
  const draw = WebGL2RenderingContext.prototype.drawElements;
  WebGL2RenderingContext.prototype.drawElements = function (...more) {
    window.draws++;
    return draw.apply(this, more);
  };
}"""

WATCH_FRAMES = """() => new Promise((resolve) => {
  const counts = () => [window.draws, window.framesRequested].join();
  const before = counts();
  setTimeout(() => resolve(counts() === before && !document.getAnimations().some(
    (animation) => animation.playState === "running")), 1000);
})"""


def test_a_splash_is_played_back_wets_the_screen_and_then_the_table_draws_no_frames(open_device):
    device = open_device((480, 360), calm=False, script=COUNT_DRAWS)
    device.open_record(Staged(stiffness=0.03).roll("frog", "red").lines)
    expect_view(device, "solid")
    device.page.evaluate("""() => new MutationObserver(() => {
      window.wet ||= Boolean(document.querySelector(".pond-wet"));
    }).observe(document.body, { childList: true, subtree: true })""")
    assert move(device, "field-0")["scores"] == [1, 0]
    assert device.page.evaluate("window.wet && window.draws > 0")
    expect(device.page.locator(".pond-wet")).to_have_count(0)
    wait_until(lambda: device.page.evaluate(WATCH_FRAMES), "a second without a frame")


def test_a_lost_context_falls_back_to_the_flat_view_until_it_is_restored(open_device):
    device = open_device(SMALL, script=COUNT_DRAWS)
    device.open_record(Staged().roll("bee", "red").lines)
    expect_view(device, "solid")
    device.page.evaluate("""() => {
      const context = document.querySelector(".pond-canvas").getContext("webgl2");
      window.graphics = context.getExtension("WEBGL_lose_context");
      graphics.loseContext();
    }""")
    expect_view(device, "flat")
    expect(device.page.locator(".pond-canvas")).to_be_hidden()
    assert len(move(device, "field-0")["position"]["pieces"]) == 1

    device.page.evaluate("() => { window.draws = 0; graphics.restoreContext(); }")
    expect_view(device, "solid")
    device.until("window.draws > 0")


@pytest.mark.needs_server
def test_the_pond_stays_flat_and_playable_if_three_js_does_not_arrive(open_device):
    device = open_device(SMALL)
    device.allow_errors("net::ERR_")
    device.page.route("**/painter*", lambda route: route.abort())
    device.open_record(Staged().roll("bee", "red").lines)
    expect_view(device, "flat")
    assert len(move(device, "field-1")["position"]["pieces"]) == 1


@pytest.mark.parametrize(
    ("script", "game"),
    [
        ("", lambda: Staged().place("frog", 2).roll("bee", "smiley")),
        (NO_WEBGL, lambda: Staged(variant="no-drops").place("frog", 7).roll("bee", "smiley")),
    ],
    ids=["putting in three dimensions", "lifting in the flat view"],
)
def test_the_pond_is_accessible_and_fits_every_screen(open_device, script, game):
    device = open_device(SMALL, script=script)
    device.open_record(game().lines)
    expect(device.page.locator(".pond-choice").first).to_be_attached()
    device.check_screen(SIZES)


def test_the_rules_in_the_page_tell_the_variant_and_house_rules_in_play(open_device):
    device = open_device(SMALL, script=NO_WEBGL, locale="da-DK")
    device.open_room("pond", rules={"variant": "travel", "direction": "anticlockwise"})
    device.button("Regler").click()
    rules = device.page.locator(".rules-sheet")
    expect(rules).to_contain_text("et eller to felter mod uret")
    expect(rules).not_to_contain_text("Guldsmed")
    rules.get_by_role("button", name="Læs højt: Variant").click()
    device.hear("mod uret")
    device.check_screen()

"""What the pond draws, when it draws, and what it does when it cannot."""

import pytest
from playwright.sync_api import expect

from tests.browser.pond.playing import (
    BUTTON,
    NO_WEBGL,
    ROUGH_WEBGL,
    SMALL,
    expect_view,
    move,
    picture,
)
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


@pytest.mark.both_transports
def test_a_splash_is_played_back_under_an_umbrella_and_then_the_table_draws_no_frames(open_device):
    device = open_device((480, 360), calm=False, script=ROUGH_WEBGL + COUNT_DRAWS)
    device.open_record(Staged(stiffness=0.03, umbrellas=[2]).roll("frog", "red").lines)
    expect_view(device, "solid")
    expect(picture(device, "0 drops of 2, 2 umbrellas")).to_be_visible()
    expect(device.page.locator(".pond-umbrellas")).to_have_count(1)
    device.page.evaluate("""() => new MutationObserver(() => {
      window.wet ||= Boolean(document.querySelector(".pond-wet .pond-umbrella"));
    }).observe(document.body, { childList: true, subtree: true })""")
    move(device, "field-0")
    assert device.page.evaluate("window.wet && window.draws > 0")
    device.hear("The umbrella keeps Ada dry")
    expect(picture(device, "0 drops of 2, 1 umbrella")).to_be_visible()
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


def test_the_pond_is_drawn_flat_while_three_js_loads_and_played_so_if_that_fails(open_device):
    device = open_device(SMALL)
    device.allow_errors("net::ERR_")
    held = []
    device.page.route("**/painter*", lambda route: held.append(route))
    device.open_record(Staged().roll("bee", "red").lines)
    assert device.page.locator(".pond-flat [data-animal]").is_visible()
    wait_until(lambda: device.settle() and held, "the request for three.js")[0].abort()
    expect_view(device, "flat")
    assert len(move(device, "field-1")["position"]["pieces"]) == 1


def test_both_views_are_accessible_and_fit_every_screen_with_the_button_beside_them(open_device):
    device = open_device(SMALL, script=ROUGH_WEBGL)
    page = device.page
    device.open_record(Staged().place("frog", 2).roll("bee", "smiley").lines)
    expect_view(device, "solid")
    device.check_screen(SIZES)

    page.evaluate(f"() => {NO_WEBGL}")
    device.open_record(Staged(variant="no-drops").place("frog", 7).roll("bee", "smiley").lines)
    expect_view(device, "flat")
    expect(page.locator(".pond-choice").first).to_be_attached()
    device.check_screen(SIZES)
    for size in SIZES:
        device.resize(size)
        board, button = (page.locator(it).bounding_box() for it in (".pond-board", BUTTON))
        assert (
            button["x"] >= board["x"] + board["width"]
            or button["y"] >= board["y"] + board["height"]
        )
        assert button["width"] >= 140


def test_the_rules_page_tells_the_rules_in_force_and_no_others_and_reads_them_aloud(flat):
    travel = {"variant": "travel", "direction": "anticlockwise"}
    flat.open_room("pond", rules=travel | {"together": True, "drops_to_end": 4, "rounds": 9})
    flat.button("Rules").click()
    rules = flat.page.locator(".rules-sheet")
    for told in ("fields on, anticlockwise", "nobody wins if you get 4", "9 rounds at most"):
        expect(rules).to_contain_text(told)
    for absent in ("Dragonfly", "Umbrellas", "Finish the round", "Who wins?", "Taking them off"):
        expect(rules).not_to_contain_text(absent)
    flat.button("Read aloud: Variant: Travel").click()
    flat.hear("fields on, anticlockwise")
    flat.check_screen()

"""A child who cannot read follows the trails on a phone with no network."""

from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.setting_up import face
from tests.browser.site.test_offline import install
from tests.browser.table import PHONE
from tests.serving import wait_until

GAMES = ("Ice Fishing", "Wobbly Pond")
MOST_TAPS = 80

NEXT_TAP = """() => {
  const find = (selector) => document.querySelector(selector);
  if (find(".waiting, [aria-busy=true], .table[data-settled=false]")) return null;
  const hint = find(".table[data-ready=true] .control-hint");
  const box = (find("[data-pointer]") ?? hint)?.getBoundingClientRect();
  return box && {
    point: [box.x + box.width / 2, box.y + box.height / 2],
    moment: [location.hash, find(".table")?.dataset.version],
  };
}"""


def next_tap(device, unlike=None):
    """Where the hand points, or else the hint button, once that has come to rest."""
    seen = [None]

    def at_rest():
        seen.append(device.page.evaluate(NEXT_TAP))
        return seen[-1] == seen[-2] and seen[-1] != unlike and seen[-1]

    return wait_until(at_rest, "something to tap")


def open_path(device, game, child):
    device.visit()
    fingers = Fingers(device)
    fingers.tap(device.button(f"Puzzles: {game}"))
    fingers.tap(face(device, child))
    device.page.locator(".trail-stone[data-state=next]").wait_for()
    return fingers


def solve_a_stage(device, fingers):
    fingers.tap(fingers.pointer())
    device.page.locator(".table").wait_for()
    tap = None
    for _ in range(MOST_TAPS):
        tap = next_tap(device, unlike=tap)
        if device.page.locator(".trail-finished").count():
            return
        fingers.tap(tap["point"])
    raise AssertionError("the stage does not end")


def test_a_child_solves_both_first_stages_and_finds_her_path_as_she_left_it(
    open_device, files, tmp_path
):
    def open_app():
        return open_device(PHONE, profile=tmp_path, service_workers="allow", has_touch=True)

    device = open_app()
    install(device)
    files.stop()
    for game in GAMES:
        solve_a_stage(device, open_path(device, game, "Fox"))
    device.hear("Walk to the star!")
    device.context.close()

    device = open_app()
    stages = device.page.locator(".trail-stages > button")
    for game in GAMES:
        for child, finished in (("Fox", 1), ("Penguin", 0)):
            open_path(device, game, child)
            expect(stages.nth(finished)).to_have_attribute("aria-pressed", "true")
            expect(device.page.locator(".trail-finished")).to_have_count(finished)
            expect(device.button("Puzzle 1, your next")).to_be_visible()

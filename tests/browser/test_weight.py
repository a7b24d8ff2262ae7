"""The page is light, and rests when the players do."""

import pytest

from tests.browser.moves import AT_THE_DICE, make_a_move

BUDGET = 150_000
THREE_JS = "THREE.WebGLRenderer"

DOWNLOADS = """["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .filter(({ name }) => !name.includes("/api/"))
  .map(({ name, encodedBodySize }) => [name.split("#")[0], encodedBodySize])"""

# Waits on the page's own clock, and gives what it saw of frames, changes and animations meanwhile.
WATCH = """async () => {
  const before = framesRequested;
  let changes = 0;
  const observer = new MutationObserver((list) => { changes += list.length });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  await new Promise((resolve) => setTimeout(resolve, 1500));
  observer.disconnect();
  const running = document.getAnimations().filter(({ playState }) => playState === "running");
  return framesRequested - before + changes + running.length;
}"""


def has_three_js(device):
    scripts = [url for url, _ in device.page.evaluate(DOWNLOADS) if url.endswith(".js")]
    return any(THREE_JS in device.server.http.get(url).text for url in scripts)


def test_home_and_the_ice_weigh_under_150_kb_and_three_js_comes_only_with_the_pond(open_device):
    device = open_device(locale="de-DE")  # The wordiest language.
    device.open_record(AT_THE_DICE)
    for _ in range(3):
        make_a_move(device)
    sizes = dict(device.page.evaluate(DOWNLOADS))
    assert all(sizes.values())
    assert any(url.endswith(".woff2") for url in sizes)
    print(f"{sum(sizes.values()):,} bytes in {len(sizes)} files")
    assert sum(sizes.values()) < BUDGET
    assert not has_three_js(device)

    device.open_room("pond")
    device.page.locator("canvas").wait_for()
    device.until("performance.getEntriesByType('resource').some((it) => it.encodedBodySize > 1e5)")
    assert has_three_js(device)


@pytest.mark.parametrize("game", ["ice", "pond"])
@pytest.mark.both_transports
def test_an_idle_table_draws_no_frames(open_device, game):
    device = open_device((740, 360), calm=False)
    device.open_record(AT_THE_DICE) if game == "ice" else device.open_room(game)
    device.roll()
    assert device.page.evaluate("framesRequested") > 0
    device.until(f"async () => (await ({WATCH})()) === 0")

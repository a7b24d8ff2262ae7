"""What it costs to do without Pyodide's wasm-gc modules, as the site does in WebKit."""

from playwright.sync_api import Browser

from benchmarks.site.playing import new_tab, start_game
from tests.browser.site.files import FileServer

ROUNDS = 15
SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"

PLAY = """
import random, time, splashbox

rng, began = random.Random(1), time.perf_counter()
bot, game = splashbox.make_bot("ice", "clever"), splashbox.new_record("ice", ["Ada", "Bo"])
while awaited := game.position.awaits:
    game.play((bot.choose if awaited == "player" else splashbox.nature)(game.position, rng))
time.perf_counter() - began
"""


def report(browser: Browser) -> None:
    """Both run in Chromium, one under Safari's name. Each one's quickest round counts."""
    pages = [new_tab(browser), new_tab(browser, user_agent=SAFARI)]
    with FileServer() as files:
        for page in pages:
            start_game(page, files.url)
        tables = [next(w for w in page.workers if w.evaluate("name") == "table") for page in pages]
        rounds = [
            [table.evaluate("(code) => python.runPython(code)", PLAY) for table in tables]
            for _ in range(ROUNDS)
        ]
    for page in pages:
        page.context.close()
    usual, without = (1000 * min(times) for times in zip(*rounds, strict=True))
    print(
        f"a game between robots without wasm-gc: {without:.0f} ms; with it: {usual:.0f} ms; "
        f"ratio {without / usual:.2f}"
    )

"""What it costs to do without Pyodide's wasm-gc modules, as the site does in WebKit."""

from playwright.sync_api import Browser, Worker

from benchmarks.site.playing import new_tab
from tests.browser.site.files import FileServer

ROUNDS, GAMES = 6, 15
SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"

PLAY = """
import random, splashbox

rng = random.Random(1)
bot, game = splashbox.make_bot("ice", "clever"), splashbox.new_record("ice", ["Ada", "Bo"])
while awaited := game.position.awaits:
    game.play((bot.choose if awaited == "player" else splashbox.nature)(game.position, rng))
"""


def report(browser: Browser) -> None:
    """Both run in Chromium, one under Safari's name. Each one's quickest round counts."""
    devtools = browser.new_browser_cdp_session()

    def cpu_seconds() -> float:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(process["cpuTime"] for process in processes if process["type"] == "renderer")

    def play(table: Worker) -> float:
        before = cpu_seconds()
        table.evaluate("(codes) => codes.forEach((code) => python.runPython(code))", [PLAY] * GAMES)
        return (cpu_seconds() - before) / GAMES

    pages = [new_tab(browser), new_tab(browser, user_agent=SAFARI)]
    with FileServer() as files:
        for page in pages:
            page.goto(f"{files.url}/")
            while not (page.workers and page.workers[0].evaluate("!!self.python")):
                page.wait_for_timeout(200)
        rounds = [[play(page.workers[0]) for page in pages] for _ in range(ROUNDS)]
    for page in pages:
        page.context.close()
    usual, without = (1000 * min(times) for times in zip(*rounds, strict=True))
    print(
        f"a game between robots without wasm-gc: {without:.0f} ms of CPU; with it: {usual:.0f} ms; "
        f"ratio {without / usual:.2f}"
    )

"""Prints the site's measures. Build it first with `make site page`.

python -m benchmarks.site [--visits N] [--starts N] [--taps N] [--moves N]
"""

from argparse import ArgumentParser

from playwright.sync_api import sync_playwright

from benchmarks.site import first_visit, settles, speed, weight
from tests.browser.conftest import FLAGS
from tests.programs import chromium


def main() -> None:
    """A size of 0 leaves its measure out."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--starts", type=int, default=9)
    parser.add_argument("--taps", type=int, default=300)
    parser.add_argument("--moves", type=int, default=120, help="for each level and stiffness")
    sizes = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        print(f"Chromium {browser.version}")
        weight.report(browser)
        if sizes.visits:
            first_visit.report(browser, sizes.visits)
        if sizes.starts:
            speed.report_start(browser, sizes.starts)
        if sizes.taps:
            speed.report_taps(browser, sizes.taps)
        if sizes.moves:
            settles.report(browser, sizes.moves)


if __name__ == "__main__":
    main()

"""Firefox and WebKit as the system has them. Playwright drives only builds of its own."""

import math
import os
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.site.following import Follower
from tests.programs import find_geckodriver, program

WIDTH, HEIGHT = 1024, 768
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.7, 30
"""A click sooner and nearer than this may count as the second of two, which the page drops."""


@contextmanager
def screen():
    """The name of a new X display."""
    command = [program("xvfb"), "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def firefox(_folder, *, blocks_site_data=False):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("dom.storageManager.prompt.testing", True)
    if blocks_site_data:
        options.set_preference("network.cookie.cookieBehavior", 2)
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(find_geckodriver())) as driver:
        driver.set_window_size(WIDTH, HEIGHT)
        yield driver


def _webkit_environment(folder, display):
    folders = {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    return os.environ | folders | {"DISPLAY": display, "no_proxy": "*"}


@contextmanager
def webkit(folder):
    with screen() as display:
        environment = _webkit_environment(folder, display)
        service = webdriver.WebKitGTKService(program("webkit2gtk-driver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


ENGINES = {"firefox": firefox, "webkit": webkit}


@contextmanager
def webkit_without_driver(folder, url):
    """Gives the browser's process. What its page logs is written to `folder / "console"`.

    A driver's session keeps no database on disk, and ends with the browser's network process.
    """
    browser = next(Path("/usr/lib").glob("*/webkit*/MiniBrowser"))
    command = [browser, "--enable-write-console-messages-to-stdout=true", url]
    with screen() as display, (folder / "console").open("wb") as console:
        environment = _webkit_environment(folder, display)
        with subprocess.Popen(command, env=environment, stdout=console, stderr=console) as process:
            try:
                yield process
            finally:
                process.terminate()


def end_network_process(browser):
    """WebKit's databases live in its network process, which an iPad may end at any time."""
    pid = subprocess.check_output(["pgrep", "--parent", str(browser.pid), "WebKitNetwork"])
    os.kill(int(pid), signal.SIGKILL)


def follower(driver):
    def run(function, argument=None):
        return driver.execute_script(f"return ({function})(arguments[0])", argument)

    last_point = None

    def click(x, y):
        nonlocal last_point
        if last_point and math.dist(last_point, (x, y)) < DOUBLE_CLICK_PIXELS:
            time.sleep(DOUBLE_CLICK_SECONDS)
        last_point = x, y
        actions = ActionBuilder(driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    return Follower(run, click)

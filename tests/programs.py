"""Finds the browsers and PostgreSQL for the tests. Run as a module, it installs what is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ADVICE = {
    "chromium-headless-shell": "Chromium is missing. Install it (apt-get install chromium, or "
    "brew install --cask google-chrome), or set SPLASHBOX_CHROMIUM to its path.",
    "postgresql": "PostgreSQL is missing. Install it (apt-get install postgresql, or brew install "
    "postgresql), or set SPLASHBOX_POSTGRES_BIN to the folder that holds initdb.",
    "firefox-esr": "Firefox is missing. Install it (apt-get install firefox-esr, or brew install "
    "--cask firefox), or set SPLASHBOX_FIREFOX to its path.",
    "webkit2gtk-driver": "WebKitGTK's driver is missing. It exists only for Linux: "
    "apt-get install webkit2gtk-driver.",
    "xvfb": "Xvfb, the screen that WebKitGTK draws on, is missing: apt-get install xvfb.",
}
"""By the name of Debian's package."""

GECKODRIVER = Path.home() / ".cache/splashbox/geckodriver"


def find_chromium():
    """The headless shell comes first: with no window of its own, it needs a fifth less CPU."""
    names = [
        os.environ.get("SPLASHBOX_CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:/Program Files/Google/Chrome/Application/chrome.exe",
    ]
    return next(filter(None, map(shutil.which, names)), None)


def find_postgres():
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    for folders in (os.environ.get("SPLASHBOX_POSTGRES_BIN", ""), os.environ["PATH"], *debian):
        if initdb := shutil.which("initdb", path=folders):
            return Path(initdb).resolve().parent
    return None


def find_firefox():
    names = [
        os.environ.get("SPLASHBOX_FIREFOX", "firefox-esr"),
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
    ]
    return next(filter(None, map(shutil.which, names)), None)


def find_geckodriver():
    """Without one, Selenium downloads Mozilla's when a test needs it."""
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKODRIVER / "bin")


FINDERS = {
    "chromium-headless-shell": find_chromium,
    "postgresql": find_postgres,
    "firefox-esr": find_firefox,
    "webkit2gtk-driver": lambda: shutil.which("WebKitWebDriver"),
    "xvfb": lambda: shutil.which("Xvfb"),
}


def program(package):
    """The path of a package's program. Without it a test fails; it never skips."""
    found = FINDERS[package]()
    assert found, ADVICE[package]
    return found


def chromium():
    return program("chromium-headless-shell")


def postgres_bin():
    """The folder of initdb and pg_ctl."""
    return program("postgresql")


def missing():
    return [package for package, find in FINDERS.items() if not find()]


def install(packages):
    if not shutil.which("apt-get"):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if as_root and not shutil.which("sudo"):
        return
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print("Installing", ", ".join(packages))
    subprocess.run([*apt, "update"], check=False)
    subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *packages], check=False)


def install_geckodriver():
    """Debian has no package of it, and conda-forge has."""
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        create = [conda, "create", "--quiet", "--yes", "--prefix", GECKODRIVER]
        subprocess.run([*create, "--channel", "conda-forge", "geckodriver"], check=False)


if __name__ == "__main__":
    if missing():
        install(missing())
    if not find_geckodriver():
        install_geckodriver()
    for package in missing():
        print(ADVICE[package], "The tests that need it will fail.", file=sys.stderr)

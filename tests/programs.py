"""Finds Chromium and PostgreSQL for the tests. Run as a module, it installs what is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ADVICE = {
    "chromium": "Chromium is missing. Install it (apt-get install chromium, or brew install "
    "--cask google-chrome), or set SPLASHBOX_CHROMIUM to its path.",
    "postgresql": "PostgreSQL is missing. Install it (apt-get install postgresql, or brew install "
    "postgresql), or set SPLASHBOX_POSTGRES_BIN to the folder that holds initdb.",
}


def find_chromium():
    names = [
        os.environ.get("SPLASHBOX_CHROMIUM", "chromium"),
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


def chromium():
    """The browser's path. Without one a test fails; it never skips."""
    found = find_chromium()
    assert found, ADVICE["chromium"]
    return found


def postgres_bin():
    """The folder of initdb and pg_ctl. Without one a test fails; it never skips."""
    found = find_postgres()
    assert found, ADVICE["postgresql"]
    return found


def missing():
    finders = {"chromium": find_chromium, "postgresql": find_postgres}
    return [package for package, find in finders.items() if not find()]


def install(packages):
    if not shutil.which("apt-get"):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if as_root and not shutil.which("sudo"):
        return
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print("Installing", " and ".join(packages))
    subprocess.run([*apt, "update"], check=False)
    subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *packages], check=False)


if __name__ == "__main__":
    if missing():
        install(missing())
    sys.exit("\n".join(ADVICE[package] for package in missing()) or None)

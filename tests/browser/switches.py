"""Playing with switches: by what the scan names, and with Space and Enter alone."""

import json
import re

from tests.serving import wait_until

LABEL = "document.querySelector('.scan-label')?.textContent ?? ''"
MOST_STEPS = 40


def switches(count):
    """A script that gives a device "one" switch or "two"."""
    return f"localStorage['splashbox.1.scanning'] ??= {json.dumps(json.dumps(count))};"


def resting_on(device):
    """The words of the stop that the scan rests on, once it rests on one."""
    return wait_until(lambda: device.page.evaluate(LABEL), "the scan")


def step_to(device, words, step=None):
    """Step until the scan's words match a pattern, and count the steps. Space steps by default."""
    for steps in range(MOST_STEPS):
        if re.search(words, resting_on(device)):
            return steps
        step() if step else device.page.keyboard.press("Space")
    raise AssertionError(f"the scan never rests on {words!r}")


def pick(device, *path):
    """With two switches, pick a group and then its member, or only a choice."""
    for words in path:
        step_to(device, words)
        device.page.keyboard.press("Enter")

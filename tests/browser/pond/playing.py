"""Playing at the pond as a person would: by touching or clicking what is drawn."""

import json
import os
from cmath import rect
from math import radians
from pathlib import Path

import pytest
from playwright.sync_api import expect

from splashbox.pond.material.disc import field_at
from tests.browser.fingers import middle
from tests.browser.table import PHONE, TABLET
from tests.serving import wait_until

SMALL = (640, 480)
"""Software WebGL pays for every pixel."""

NO_WEBGL = """{
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...more);
  };
}"""

ROUGH_WEBGL = """{
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
  const getExtension = WebGL2RenderingContext.prototype.getExtension;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name.includes("anisotropic") ? null : getExtension.call(this, name);
  };
}"""
"""Without smoothing, a frame in software costs half as much."""

BUTTON = ".pond-button"

SCREENS = {
    "tablet in 3D": (TABLET, ROUGH_WEBGL),
    "phone in 3D": (PHONE, ROUGH_WEBGL),
    "flat tablet": (TABLET, NO_WEBGL),
    "flat phone": (PHONE, NO_WEBGL),
}
LONG_RUN = int(os.environ.get("SPLASHBOX_POND_SEEDS", "0"))
"""A long run tries so many piled positions, and every test on every screen."""


def on_screens(*usual, also=SCREENS):
    """Run a test on its usual screens, and in a long run on the others too."""
    names = list(dict.fromkeys([*usual, *(also if LONG_RUN else ())]))
    return pytest.mark.parametrize(("size", "script"), [SCREENS[name] for name in names], ids=names)


def record(name):
    return (Path(__file__).parent / f"records/{name}.jsonl").read_text(encoding="utf-8")


def picture(device, name):
    return device.page.get_by_role("img", name=name)


def expect_view(device, view):
    expect(device.page.locator(".pond-board")).to_have_attribute("data-view", view)


def pixel_of(device, choice):
    """Where an open field ("field-3") or an animal to lift ("bee-1") is on the screen."""
    return middle(device.page.locator(f"[data-choice={choice}]"))


def aim_of(device):
    """The event that the big button would send, if any."""
    return json.loads(device.page.locator(".pond-board").get_attribute("data-aim") or "null")


def field_of(put):
    return field_at(put["x"], put["y"])


def puts(device):
    return [event for event in device.events() if event["do"] == "put"]


def click(device):
    """The mouse, as something to tap with."""
    return lambda pixel: device.page.mouse.click(*pixel)


def saving(device, action):
    """Do something that saves an event, and give the room once that is shown."""
    version = device.room()["version"]
    action()
    expect(device.page.locator(".table")).not_to_have_attribute("data-version", str(version))
    return device.settle()


def press_button(device, tap=None):
    button = middle(device.page.locator(f"{BUTTON}[aria-disabled=false]"))
    return saving(device, lambda: (tap or click(device))(button))


def move(device, choice, tap=None):
    """Aim at a choice, and press the big button."""
    (tap or click(device))(pixel_of(device, choice))
    wait_until(lambda: aim_of(device), "an aim")
    return press_button(device, tap)


def reckless_choice(room):
    """The first animal that may be lifted, or the open field that lies furthest downhill."""
    legal, tilt = room["legal"][0], complex(*room["position"]["tilt"])
    if legal["do"] == "lift":
        return legal["piece"]
    field = min(legal["fields"], key=lambda field: abs(rect(20, radians(36 * field + 18)) - tilt))
    return f"field-{field}"


def play_out(device, tap=None, *, make_move=None, roll=None):
    """Play recklessly until the winner is cheered, and give the last room."""
    tap = tap or click(device)
    dice = device.page.locator(".dice[aria-disabled=false]")
    while not (room := device.wait_ready())["over"]:
        if room["awaits"] == "roll":
            saving(device, roll or (lambda: tap(middle(dice))))
        elif make_move:
            saving(device, make_move)
        else:
            move(device, reckless_choice(room), tap)
    expect(device.winner).to_be_visible()
    return room

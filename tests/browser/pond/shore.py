"""Playing at the pond as a person would: with a finger, a mouse or keys."""

from cmath import rect
from math import radians

from playwright.sync_api import expect

SMALL = (640, 480)
"""Software WebGL pays for every pixel."""

NO_WEBGL = """{
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...more);
  };
}"""

COUNT_DRAWS = """{
  window.draws = 0;
  const draw = WebGL2RenderingContext.prototype.drawElements;
  WebGL2RenderingContext.prototype.drawElements = function (...more) {
    window.draws++;
    return draw.apply(this, more);
  };
}"""


def expect_view(device, view):
    expect(device.page.locator(".pond-board")).to_have_attribute("data-view", view)


def expect_ghost(device):
    expect(device.page.locator(".pond-board")).to_have_attribute("data-ghost", "true")


def pixel_of(device, choice):
    """Where an open field ("field-3") or an animal to lift ("bee-1") is on the screen."""
    return middle_of(device, f"[data-choice={choice}]")


def middle_of(device, selector):
    box = device.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def reckless_choice(room):
    """The first animal that may be lifted, or the open field that lies furthest downhill."""
    legal, tilt = room["legal"][0], complex(*room["position"]["tilt"])
    if legal["do"] == "lift":
        return legal["piece"]
    field = min(legal["fields"], key=lambda field: abs(rect(20, radians(36 * field + 18)) - tilt))
    return f"field-{field}"


def tap_twice(device, choice):
    """A finger aims with one tap and lets go with another. To lift, one is enough."""
    pixel = pixel_of(device, choice)
    device.page.touchscreen.tap(*pixel)
    if choice.startswith("field"):
        expect_ghost(device)
        device.page.touchscreen.tap(*pixel)


def click(device, choice):
    device.page.mouse.click(*pixel_of(device, choice))


def move(device, how, choice):
    """Make one move, and give the room once it is shown."""
    version = device.room()["version"]
    how(device, choice)
    expect(device.page.locator(".table")).not_to_have_attribute("data-version", str(version))
    return device.settle()


def play_out(device, how, roll=None):
    """Play recklessly until the winner is cheered, and give the last room."""
    while not (room := device.wait_ready())["over"]:
        if room["awaits"] == "roll":
            move(device, roll or _tap_dice(how), None)
        else:
            move(device, how, reckless_choice(room))
    expect(device.winner).to_be_visible()
    return room


def _tap_dice(how):
    def roll(device, _):
        dice = device.page.locator(".dice[aria-disabled=false]")
        (dice.tap if how is tap_twice else dice.click)()

    return roll


def puts(device):
    return [event for event in device.events() if event["do"] == "put"]


class Fingers:
    """Several touches at once, which Playwright's own touchscreen cannot make."""

    def __init__(self, device):
        self._session = device.context.new_cdp_session(device.page)
        self._down = {}

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, finger, pixel):
        self._down[finger] = pixel
        self._send("touchStart", self._down)

    def slide(self, finger, pixel):
        self._down[finger] = pixel
        self._send("touchMove", self._down)

    def lift(self, finger):
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", {})

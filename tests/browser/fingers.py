"""Real touches at coordinates, as a child makes them. The device needs `has_touch=True`.

The page ignores a finger that comes too soon after a tap or a new screen. Each touch here carries
its own time, so a test neither sleeps nor depends on the machine's speed: a touch is dated a second
after the one before, unless it is meant to be hasty.
"""

import math
import time
from contextlib import contextmanager
from itertools import count
from random import Random

from tests.serving import wait_until

PAUSE = 1.0
"""Seconds before an unhurried touch."""
TAP = 0.08
"""Seconds for which a tapping finger is down."""


def middle(locator):
    """The middle of what a locator finds, in the window's pixels."""
    box = wait_until(locator.bounding_box, f"{locator} to be shown")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """A point is (x, y), or a locator for its middle. A tap may be off by `miss` pixels."""

    def __init__(self, device, *, miss=0, seed=0):
        self.page = device.page
        self._cdp = device.context.new_cdp_session(device.page)
        self._miss = miss
        self._random = Random(seed)
        self._ids = count()
        self._down = {}
        self._clock = 0.0

    def pointer(self):
        """Where the page's one pointing hand says to tap."""
        return middle(self.page.locator("[data-pointer]"))

    def tap(self, point):
        self.up(self.down(self._near(point)))

    def double_tap(self, point, gap=0.3):
        """The second tap follows `gap` seconds after the first, whatever has appeared by then."""
        first, second = self._near(point), self._near(point)
        self.up(self.down(first))
        self.up(self.down(second, at=self._clock + gap))

    def tap_at(self, point, moment):
        """A tap dated to a `time.time()`, such as one from before the screen changed."""
        self.up(self.down(self._near(point), at=moment))

    def drag(self, start, end, steps=6):
        finger = self.down(start)
        self.move(finger, end, steps)
        self.up(finger)

    def hold(self, point, seconds):
        """Really wait, since what is held runs on the page's own clock."""
        finger = self.down(self._near(point))
        self.page.wait_for_timeout(seconds * 1000)
        self.up(finger, seconds)

    @contextmanager
    def resting(self, point):
        """A thumb that lies on the screen meanwhile, and for some seconds in all."""
        thumb = self.down(point)
        yield
        self.up(thumb, 3)

    def down(self, point, at=None):
        """Put a finger down, and give its id for `move` and `up`."""
        finger = next(self._ids)
        self._down[finger] = _coordinates(point)
        self._clock = at or max(self._clock, time.time()) + PAUSE
        self._send("touchStart", self._down)
        return finger

    def move(self, finger, point, steps=6):
        (x, y), (to_x, to_y) = self._down[finger], _coordinates(point)
        for step in range(1, steps + 1):
            self._down[finger] = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            self._clock += 0.05
            self._send("touchMove", self._down)

    def up(self, finger, after=TAP):
        self._clock += after
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def _near(self, point):
        x, y = _coordinates(point)
        angle, off = self._random.uniform(0, math.tau), self._miss * self._random.random() ** 0.5
        return x + off * math.cos(angle), y + off * math.sin(angle)

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
        self._cdp.send("Input.dispatchTouchEvent", event)


def _coordinates(point):
    return middle(point) if hasattr(point, "bounding_box") else tuple(point)

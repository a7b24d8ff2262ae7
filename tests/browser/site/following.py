"""A child who sets up a short game against a robot, and then taps only where the page points.

It needs a browser that can run a script and click at a point, so it plays in every engine.
"""

from tests.browser.setting_up import start_against_a_robot
from tests.serving import wait_until

SHORT = {
    "ice": {"board": ["AAB", "AAB", "CCB"], "small_fish": 300, "fish_to_end": 30, "blue": []},
    "pond": {"drops_to_end": 1, "rounds": 3},
}

MIDDLE = """(selector) => {
  const element = document.querySelector(selector);
  if (!element) return null;
  const box = element.getBoundingClientRect();
  const point = [box.x + box.width / 2, box.y + box.height / 2];
  return element.contains(document.elementFromPoint(...point)) ? point : null;
}"""

STATE = """() => {
  const table = document.querySelector(".table");
  const pointer = document.querySelector("[data-pointer]")?.getBoundingClientRect();
  return {
    over: !!document.querySelector("dialog.winner[open]"),
    ready: table?.dataset.ready === "true" && !document.querySelector(".waiting, [aria-busy=true]"),
    version: table?.dataset.version,
    pointer: pointer ? [pointer.x + pointer.width / 2, pointer.y + pointer.height / 2] : null,
  };
}"""


class Follower:
    """`run(function, argument)` evaluates JavaScript, and `click(x, y)` uses the mouse."""

    def __init__(self, run, click):
        self.run = run
        self.click = click

    def tap(self, selector):
        """Waits until it can be hit, and has stopped moving."""
        self.click(*self._steady(lambda: self.run(MIDDLE, selector), selector))

    def set_up(self, game):
        start_against_a_robot(self, game, SHORT[game])

    def move(self):
        """One tap: on the pointer, or else on the hint. False once the winner is shown."""

        def turn():
            state = self.run(STATE, None)
            return state if state["over"] or state["ready"] else None

        before = self._steady(turn, "the child's turn")
        if before["over"]:
            return False
        self.click(*before["pointer"]) if before["pointer"] else self.tap(".control-hint")
        wait_until(lambda: self.run(STATE, None) != before, f"a tap's effect on {before}")
        return True

    def play_out(self):
        for _ in range(150):
            if not self.move():
                return
        raise AssertionError("the game does not end")

    def see(self, selector):
        wait_until(lambda: self.run("(it) => !!document.querySelector(it)", selector), selector)

    def _steady(self, look, what):
        seen = [None]

        def same_twice():
            seen.append(look())
            return seen[-1] == seen[-2] and seen[-1]

        return wait_until(same_twice, what)


def follower(device):
    return Follower(device.page.evaluate, device.page.mouse.click)

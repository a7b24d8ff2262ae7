"""What every screen must pass: no axe violation, no scrolling, and targets a child can hit."""

from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SMALLEST_TARGET = 44
CLEAR_OF_BOTTOM = 8

# The visible controls of the topmost layer. One in a list that scrolls may lie beyond the screen.
_TARGETS = """() => {
  const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const scrolls = (node) => node && (scrolls(node.parentElement) || (
    /auto|scroll/.test(getComputedStyle(node).overflow) &&
    (node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)));
  return [...layer.querySelectorAll("button, a[href], input, select, summary, textarea")]
    .map((control) => control.closest("label") ?? control)
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !control.closest(".unseen"))
    // Holes may be small where the magnifier is on offer, which has a test of its own.
    .filter((control) => !(control.dataset.hole && document.querySelector(".ice-magnifier")))
    .map((control) => ({
      ...control.getBoundingClientRect().toJSON(),
      name: control.ariaLabel || control.textContent || control.outerHTML.slice(0, 80),
      scrolls: Boolean(scrolls(control.parentElement)),
    }));
}"""

_OVERFLOW = """() => [
  ...[document.documentElement, document.body]
    .filter((node) => node.scrollHeight > innerHeight + 1 || node.scrollWidth > innerWidth + 1),
  ...[...document.querySelectorAll(".dialog-body, .parent > main")]
    .filter((node) => node.scrollWidth > node.clientWidth + 1),
  ...[...document.querySelectorAll(".table > *, .player")].filter((node) => {
    const { right, bottom } = node.getBoundingClientRect();
    return right > innerWidth + 1 || bottom > innerHeight + 1;
  }),
].map((node) => `${node.tagName}.${node.className}`)"""

_CUT_TEXTS = """() => [...document.querySelectorAll(".caption > p, .player-name, dialog h2")]
  .filter((node) => node.clientWidth > 1)
  .filter((node) =>
    node.scrollHeight > node.clientHeight + 3 || node.scrollWidth > node.clientWidth + 1)
  .map((node) => node.textContent)"""

_VIOLATIONS = """async () =>
  (await axe.run({ resultTypes: ["violations"], preload: false })).violations"""


@cache
def _axe_source():
    return AXE.read_text(encoding="utf-8")


def _finish_animations(page):
    page.evaluate("""async () => {
      await document.fonts.ready;
      for (const animation of document.getAnimations()) animation.finish();
      // A resized board lays itself out in the next frame.
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }""")


def assert_accessible(page):
    _finish_animations(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")
    violations = [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in page.evaluate(_VIOLATIONS)
        for node in violation["nodes"]
    ]
    assert not violations, "\n".join(violations)


def assert_fits(page):
    """The page does not scroll, and no control is cut off by the edge of the screen."""
    _finish_animations(page)
    size = page.viewport_size
    overflowing = page.evaluate(_OVERFLOW)
    assert not overflowing, f"on a screen of {size}: {overflowing}"
    outside = [
        target["name"]
        for target in page.evaluate(_TARGETS)
        if not target["scrolls"]
        and (
            min(target["left"], target["top"]) < -0.5
            or target["right"] > size["width"] + 0.5
            or target["bottom"] > size["height"] + 0.5
        )
    ]
    assert not outside, f"beyond the edge of {size}: {outside}"


def assert_text_fits(page):
    """No caption, name or title is cut off."""
    _finish_animations(page)
    cut = page.evaluate(_CUT_TEXTS)
    assert not cut, f"cut off on a screen of {page.viewport_size}: {cut}"


def assert_targets(page):
    """Every button is at least 44 px each way, and none sits on the bottom edge."""
    _finish_animations(page)
    targets = page.evaluate(_TARGETS)
    assert targets, "the screen has no control"
    small = {
        target["name"]: (target["width"], target["height"])
        for target in targets
        if min(target["width"], target["height"]) < SMALLEST_TARGET - 0.5
    }
    assert not small, f"too small: {small}"
    edge = page.viewport_size["height"] - CLEAR_OF_BOTTOM
    low = [t["name"] for t in targets if t["bottom"] > edge and not t["scrolls"]]
    assert not low, f"on the bottom edge: {low}"

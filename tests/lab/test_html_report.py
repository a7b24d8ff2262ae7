"""The HTML report, in real Chromium."""

import re
from base64 import b64decode
from collections import Counter
from xml.etree import ElementTree

import pytest
from playwright.sync_api import sync_playwright

from splashbox import new_record
from splashbox.core.parts.sketch import Polygon
from splashbox.core.parts.statistics import Course
from splashbox.games import GAMES
from splashbox.pond.material.events import Put, Rest
from tests.lab.running import lab
from tests.lab.test_report import on_the_ice
from tests.programs import chromium

LOOK = """() => ({
  text: document.body.innerText,
  height: document.body.scrollHeight,
  plots: [...document.images].map((image) => image.naturalWidth && image.alt),
  sources: [...document.images].map((image) => image.src),
  tags: [...document.querySelectorAll("*")].map((element) => element.localName),
  answersEnd: document.querySelector(".answers").getBoundingClientRect().bottom,
  scales: [...document.querySelectorAll(".content img:not(.map)")]
    .map((image) => image.width / image.naturalWidth),
  overflows: document.documentElement.scrollWidth > innerWidth,
})"""


def look_at(path, size=(360, 740)):
    """What a screen shows of the page, which must load nothing and log nothing."""
    noise = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        page.on("console", lambda message: noise.append(message.text))
        page.on("request", lambda request: noise.append(request.url))
        page.goto(path.as_uri(), timeout=240_000)
        folded = page.evaluate(LOOK)
        folded["pages"] = len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))
        page.evaluate('document.querySelectorAll("details").forEach((d) => { d.open = true })')
        seen = page.evaluate(LOOK) | {"folded": folded}
        browser.close()
    assert [line for line in noise if not line.startswith("data:")] == [path.as_uri()]
    assert all(seen["plots"])
    assert not seen["overflows"]
    return seen


@pytest.mark.browser
def test_a_comparison_answers_on_its_first_screen_folds_the_rest_away_and_prints(tmp_path):
    line = "compare pond classic wild --games 80 --bots easy,random --physics quick --seed 1"
    flags = ["--luck-games", 4, "--title", "<Spring> list", "--site", "https://example.org/"]
    assert lab(line, *flags, "--report", tmp_path / "page.html").status == 0
    seen = look_at(tmp_path / "page.html", (1000, 740))
    folded = seen["folded"]
    for words in ("<Spring> list", "quick physics", "Which is fairest", "% shorter", "B: wild"):
        assert words in folded["text"]
    assert "95% interval" not in folded["text"]
    assert (folded["answersEnd"] < 500, folded["height"] < 1500, folded["pages"]) == (True, True, 1)

    plots = Counter(plot.removeprefix("Plot: ") for plot in seen["plots"])
    for_each = ("How long does it take?", "Is any seat better?", "Lead over time", "QR code")
    assert [plots[title] for title in (*for_each, "Where pieces are put")] == [2] * 5
    assert "B against A" in seen["text"]
    assert min(seen["scales"]) > 0.85


@pytest.mark.browser
@pytest.mark.filterwarnings("error")
def test_names_stay_text_in_the_page_and_in_its_plots(tmp_path):
    names = ["</th><script>go()</script>", "$\\x{$ {{7*7}} 李 שרה\x00"]
    games = [
        on_the_ice(tmp_path / "one", names, (3, 0)),
        on_the_ice(tmp_path / "two", ["W" * 5000, "Bo"], (3, 0)),
    ]
    assert lab("report --luck-games 0", *games, "--report", tmp_path / "page.html").status == 0
    seen = look_at(tmp_path / "page.html")
    wins = ElementTree.fromstring(b64decode(seen["sources"][0].partition(",")[2]))
    for name in (names[0], names[1].replace("\x00", "\\x00")):
        assert name in seen["text"]
        assert name in wins.itertext()
    assert "script" not in seen["tags"]


@pytest.mark.filterwarnings("error")
def test_a_game_that_has_not_begun_still_makes_a_page(tmp_path):
    new_record("ice", ["Ada", "Bo"]).save(tmp_path / "empty")
    assert (
        lab("report --luck-games 0", tmp_path / "empty", "--report", tmp_path / "page.html").status
        == 0
    )
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert re.findall('alt="Plot: (.*?)"', page) == ["How long does it take?"]


def hot_corners(heat_map, course, first):
    (spot,) = heat_map.spots(course)
    sketch = heat_map.draw(first, lambda other: "hot" if other == spot else "cold")
    (hot,) = (shape for shape in sketch.shapes if type(shape) is Polygon and shape.fill == "hot")
    return [(x / sketch.width, y / sketch.height) for x, y in hot.corners]


def test_the_ices_heat_map_is_hot_where_the_hole_was_hacked():
    record = new_record("ice", ["Ada", "Bo"])
    first = record.position
    for do, hole in (("start", "i1"), ("start", "a8")):
        record.play({"do": do, "hole": hole})
    record.play({"do": "roll", "white": "hack 2", "blue": "calm 1"})
    last = record.play({"do": "hack", "hole": "j1"})
    corners = hot_corners(GAMES["ice"].statistics.heat_maps[0], Course([], [], last), first)
    assert all(x > 0.85 and y < 0.2 for x, y in corners)


def test_the_discs_heat_map_is_hot_where_the_put_splashed():
    first = new_record("pond", ["Ada", "Bo"]).position
    events = [Put(60, -5), Rest(()), Put(-5, 119), Rest((), ("frog-1",))]
    corners = hot_corners(GAMES["pond"].statistics.heat_maps[1], Course(events, [], first), first)
    assert all(0.35 < x <= 0.5 and y < 0.2 for x, y in corners)

"""In seeded positions, what is drawn is what a finger hits.

Vitest covers every target of many more positions. SPLASHBOX_ICE_POSITIONS widens this sample.
"""

import math
import os
import re
from random import Random

from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.ice import sea
from tests.browser.ice.positions import sample

POSITIONS = int(os.environ.get("SPLASHBOX_ICE_POSITIONS", "3"))
MISSES = 4
REASON = re.compile("^ice-(refusal|miss)-")

_HOLES = """Object.fromEntries([...document.querySelectorAll("[data-hole]")].map((hole) => {
  const { x, y, width, height } = hole.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return [hole.dataset.hole, { middle, corner: [x + 1, y + 1], target: "can" in hole.dataset }];
}))"""


def places_of(position):
    """The legal moves, as verb and place."""
    events = [event.to_json() for event in position.legal() if event.do != "end"]
    return {(event["do"], event.get("hole") or event["floe"]) for event in events}


def has_a_choice_of_modes(position):
    modes = {sea.mode_of(verb) for verb, _ in places_of(position)}
    return "weather" in modes and len(modes) > 2


def positions_at_each_size(device, every):
    positions = sample(POSITIONS, has_a_choice_of_modes, every)
    return (position for _ in sea.at_each_size(device) for position in positions)


def points_on_no_target(device, rng):
    """Middles of holes that are no target, and a corner where the rings of targets meet."""
    holes = device.page.evaluate(_HOLES).values()
    bare = [hole["middle"] for hole in holes if not hole["target"]]
    corners = [hole["corner"] for hole in holes if hole["target"]]
    on_floes = any(place.isupper() for _, place in sea.targets(device))
    return rng.sample(bare, min(MISSES, len(bare))) + ([] if on_floes else [rng.choice(corners)])


def test_the_middle_of_a_target_does_what_it_shows_and_other_taps_save_nothing(tablet):
    fingers, rng = Fingers(tablet), Random(1)
    for position, record in positions_at_each_size(tablet, every=11):
        legal = places_of(position)
        for mode in sorted({sea.mode_of(verb) for verb, _ in legal}):
            tablet.open_record(record)
            saved = len(tablet.events())
            sea.open_mode(tablet, mode, fingers.tap)
            drawn = sea.targets(tablet)
            assert {sea.mode_of(verb) for verb, _ in drawn} == {mode}
            assert {move for move in legal if sea.mode_of(move[0]) == mode} <= set(drawn)

            for point in points_on_no_target(tablet, rng):
                fingers.tap(point)
                expect(tablet.page.locator(".caption")).to_have_attribute("data-line", REASON)
            verb, place = rng.choice(sorted(drawn))
            fingers.tap(drawn[verb, place])
            tablet.settle()
            *walked, last = [e for e in tablet.events()[saved:] if e["do"] not in ("catch", "end")]
            assert last == sea.event_at(verb, place)
            assert {event["do"] for event in walked} <= {"step"} & {verb}


def test_a_hint_gives_way_to_another_choice_and_a_tap_on_its_glove_makes_its_move(tablet):
    fingers, page = Fingers(tablet), tablet.page
    for _, record in positions_at_each_size(tablet, every=13):
        tablet.open_record(record)
        saved = len(tablet.events())
        fingers.tap(tablet.button("Give me a hint"))
        point = fingers.pointer()
        (hinted,) = [move for move, at in sea.targets(tablet).items() if math.dist(at, point) < 1]

        fingers.tap(page.locator(f"[data-die={'white' if hinted[0] in sea.WEATHER else 'blue'}]"))
        expect(page.locator("[data-pointer]")).to_have_count(0)
        expect(page.locator(".caption")).to_have_attribute("data-line", re.compile("^ice-prompt-"))

        fingers.tap(tablet.button("Give me a hint"))
        fingers.tap(page.locator("[data-pointer] svg"))
        tablet.settle()
        assert tablet.events()[saved] == sea.event_at(*hinted)

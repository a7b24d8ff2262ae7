"""What is picked is what is drawn under the finger, and a lift is seen before it happens."""

from io import BytesIO
from math import dist
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.pond.playing import (
    LONG_RUN,
    ROUGH_WEBGL,
    aim_of,
    field_of,
    move,
    on_screens,
    pixel_of,
    press_button,
    puts,
    record,
)
from tests.browser.table import TABLET
from tests.pond.staging import Staged
from tests.samples import case

SEEDS = range(LONG_RUN or 1)

HUES = {"frog": (74, 83), "butterfly": (182, 194)}
"""Of 255: a frog's skin, and a butterfly's hind wings and body. Nothing else has them."""

DRAWN_AT = """(pixels) => {
  const animals = [...document.querySelectorAll("[data-animal]")];
  for (const animal of animals) animal.style.pointerEvents = "visiblePainted";
  const at = (x, y) => document.elementsFromPoint(x, y)
    .map((element) => element.closest("[data-animal]")?.dataset.animal).find(Boolean);
  const clearly = ([x, y]) => [[2, 0], [-2, 0], [0, 2], [0, -2]]
    .every(([dx, dy]) => at(x + dx, y + dy) === at(x, y)) ? at(x, y) : null;
  const names = pixels.map(clearly);
  for (const animal of animals) animal.style.pointerEvents = "";
  return names;
}"""


def piled(seed):
    """Ten animals on five spots, after the real physics, and a smiley on which any may travel."""
    random, game = Random(seed), Staged(variant="travel", stiffness=0.5, drops_to_end=10)
    fields = random.sample(range(10), 5)
    for turn, animal in enumerate(random.sample(["frog", "butterfly", "bee"] * 4, 10)):
        game.place(animal, fields[turn % 5], random.uniform(78, 90), random.uniform(0.4, 0.6))
    return game.roll("frog", "smiley").lines


def pixels_of_kind(device, kind):
    """The pixels of the board that a screenshot shows to be well inside an animal of a kind."""
    box = device.page.locator(".pond-board").bounding_box()
    picture = Image.open(BytesIO(device.page.screenshot(clip=box))).convert("HSV")
    hue, saturation, _ = np.moveaxis(np.asarray(picture), 2, 0)
    low, high = HUES[kind]
    coloured = (low <= hue) & (hue <= high) & (saturation > (135 if kind == "frog" else 90))
    inside = Image.fromarray(np.uint8(coloured)).filter(ImageFilter.MinFilter(3))
    return [(box["x"] + x + 0.5, box["y"] + y + 0.5) for y, x in np.argwhere(inside).tolist()]


def within(boxes, pixel):
    x, y = pixel
    return any(0 <= x - it["x"] <= it["width"] and 0 <= y - it["y"] <= it["height"] for it in boxes)


def chosen(device):
    return (aim_of(device) or {}).get("piece")


@pytest.mark.parametrize("seed", SEEDS)
@on_screens("phone in 3D", also=["tablet in 3D"])
def test_in_three_dimensions_a_tap_chooses_the_animal_whose_colour_is_there(
    open_device, size, script, seed
):
    device = open_device(size, script=script, has_touch=True)
    device.open_record(piled(seed))
    device.page.locator(".pond-choice").first.wait_for()
    signs = [sign.bounding_box() for sign in device.page.locator(".pond-callout").all()]
    fingers, random, version = Fingers(device), Random(seed), device.room()["version"]
    samples = [
        random.sample([at for at in pixels_of_kind(device, kind) if not within(signs, at)], 4)
        for kind in HUES
    ]
    for pair in zip(*samples, strict=True):
        for kind, pixel in zip(HUES, pair, strict=True):
            fingers.tap(pixel)
            assert chosen(device).startswith(kind)
            bubble = device.page.locator(".pond-bubble")
            assert dist(middle(bubble), pixel) < 0.6 * bubble.bounding_box()["width"]
    assert device.room()["version"] == version


@pytest.mark.parametrize("seed", SEEDS)
@on_screens("flat tablet", "flat phone", also=[])
def test_in_the_flat_view_a_tap_chooses_the_animal_that_is_drawn_on_top(
    open_device, size, script, seed
):
    device = open_device(size, script=script, has_touch=True)
    names = [piece["name"] for piece in device.open_record(piled(seed))["position"]["pieces"]]
    fingers, random, version = Fingers(device), Random(seed), device.room()["version"]
    middles = [pixel_of(device, name) for name in names]
    assert device.page.evaluate(DRAWN_AT, middles) == names
    signs = [sign.bounding_box() for sign in device.page.locator(".pond-callout").all()]
    reach = size[0] / 22
    around = [[part + random.uniform(-reach, reach) for part in pixel] for pixel in middles * 5]
    around = [pixel for pixel in around if not within(signs, pixel)]
    drawn = zip(middles + around, device.page.evaluate(DRAWN_AT, middles + around), strict=True)
    for pixel, name in drawn:
        if name:
            fingers.tap(pixel)
            assert chosen(device) == name
    assert device.room()["version"] == version


@on_screens("tablet in 3D", "flat phone")
def test_a_covered_butterfly_is_seen_and_can_be_slid_off_chosen_changed_and_lifted(
    open_device, size, script
):
    device = open_device(size, script=script, has_touch=True)
    device.open_record(record("covered-butterfly"))
    fingers, covered, before = Fingers(device), pixel_of(device, "butterfly-2"), device.events()
    assert min(dist(covered, pixel) for pixel in pixels_of_kind(device, "butterfly")) < size[0] / 30
    fingers.drag(covered, device.page.locator(".pond-board"), steps=1)
    assert chosen(device) is None
    for name in ("butterfly-3", "butterfly-2"):
        fingers.tap(pixel_of(device, name))
        assert chosen(device) == name
    assert device.events() == before
    press_button(device, fingers.tap)
    assert device.events()[len(before)] == {"do": "lift", "piece": "butterfly-2"}


def test_the_top_frog_is_lifted_and_a_bee_beside_a_frog_is_not_that_one(open_device):
    device = open_device(TABLET, script=ROUGH_WEBGL, has_touch=True)
    device.open_record(record("bee-beside-frog"))
    fingers = Fingers(device)
    fingers.tap(pixel_of(device, "frog-2"))
    assert chosen(device) == "frog-2"
    fingers.tap((278, 478))
    device.hear("Not that one")
    assert chosen(device) is None

    device.open_record(record("frog-on-frog"))
    fingers.tap(pixel_of(device, "frog-4"))
    room = press_button(device, fingers.tap)
    assert {"frog-3", "frog-4"} & {piece["name"] for piece in room["position"]["pieces"]} == {
        "frog-3"
    }


def test_in_a_crowd_a_change_of_mind_counts_and_a_covered_bee_shows_its_load(open_device):
    device = open_device((360, 740), script=ROUGH_WEBGL, has_touch=True)
    device.open_record(record("crowd-butterfly"))
    fingers = Fingers(device)
    first, second, *_ = (offer["name"] for offer in device.room()["position"]["offers"])
    fingers.tap(device.button("Give me a hint"))
    expect(device.page.locator(".pond-glow")).to_have_count(1)
    for name in (first, second):
        fingers.tap(pixel_of(device, name))
        assert chosen(device) == name
    expect(device.page.locator(".pond-glow")).to_have_count(0)
    fingers.hold(pixel_of(device, first), 3)
    assert chosen(device) == first

    offers = device.open_record(record("crowd-bee"))["position"]["offers"]
    covered = next(offer["name"] for offer in offers if offer["carries"])
    expect(device.page.locator(f".pond-callout[data-animal={covered}]")).to_be_visible()
    fingers.tap(pixel_of(device, covered))
    assert chosen(device) == covered
    device.hear("Careful, another animal is on top!")


def test_after_a_splash_in_clearing_it_is_told_that_the_animals_go_on_again(flat):
    game = Staged(frogs=2, butterflies=1, bees=1, stiffness=0.06).place("frog", 0, 70)
    game.place("frog", 5, 110).place("butterfly", 0, 110).place("bee", 0, 110, across=0.05)
    flat.open_record(game.roll("frog", "blue").lines)
    assert not move(flat, "frog-2")["position"]["clearing"]
    flat.hear("gets a water drop. Now we put the animals on again.")


def test_an_animal_is_described_lifted_out_of_the_pond_and_put_back(flat):
    flat.open_record(case("pond-lift-to-pond"))
    expect(flat.caption).to_contain_text("out of the pond")
    description = flat.page.get_by_role("region", name="The position")
    expect(description).to_contain_text("One frog is in the pond.")
    expect(description).to_contain_text("One bee is on the pink hearts, at 7 o’clock, halfway out.")
    move(flat, "frog-1")
    expect(flat.caption).to_have_text("Put the frog on the white daisies.")
    move(flat, "field-9")
    assert field_of(puts(flat)[-1]) == 9

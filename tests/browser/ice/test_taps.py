"""What a tap on the ice does, and what the ice says."""

from playwright.sync_api import expect

from tests.browser.moves import AT_THE_DICE, QUICK_RULES, ROLLED, tap
from tests.browser.table import PHONE, PHONE_ON_ITS_SIDE

HEADER, *STARTS = AT_THE_DICE

COVERED_HOLES = """[...document.querySelectorAll("[data-hole]")].filter((hole) => {
  const { x, y, width, height } = hole.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) !== hole;
}).map((hole) => hole.dataset.hole)"""


def rolled(white, blue=None):
    rules = QUICK_RULES | {"white": [white, "any 1"], "blue": [blue] if blue else []}
    roll = {"do": "roll", "white": white} | ({"blue": blue} if blue else {})
    return [HEADER | {"rules": rules}, *STARTS, roll]


def hole(device, name):
    return device.page.locator(f"[data-hole={name}]")


def test_a_tap_does_the_one_thing_possible_and_pictures_ask_where_there_are_more(device):
    device.open_record(rolled("hack 2"))
    hole(device, "a1").click()
    device.settle()
    assert device.events()[-1] == {"do": "hack", "hole": "a1"}

    device.open_record(ROLLED)
    hole(device, "a1").click()
    chooser = device.page.get_by_role("dialog", name="What will you do here?")
    expect(chooser.get_by_role("button")).to_have_count(2)
    device.check_screen()
    device.page.keyboard.press("Escape")
    expect(device.caption).to_contain_text("you can do 2 things")
    hole(device, "a1").click()
    device.button("Walk").click()
    device.settle()
    assert device.events()[-1] == {"do": "step", "hole": "a1"}


def test_a_far_hole_within_the_pips_is_walked_to_and_one_beyond_is_refused(device):
    device.allow_errors("422")
    device.open_record(rolled("move 4"))
    hole(device, "g2").click()
    device.hear("That is too far away.")
    hole(device, "e2").click()
    room = device.settle()
    assert (room["position"]["figures"][0], room["position"]["pips"]) == ("e2", 1)
    expect(device.page.locator("[data-pips='1']")).to_be_visible()


def test_a_floe_is_thawed_by_a_tap_and_then_bars_the_way(device):
    device.allow_errors("422")
    device.open_record(rolled("move 2", "drop 1"))
    expect(device.button("End my turn")).to_be_hidden()
    tap(device, "thaw", "d1")
    device.settle()
    hole(device, "c2").click()
    device.hear("That floe has melted")
    expect(device.page.get_by_role("region", name="The position")).to_contain_text("floes: B.")


def test_a_turn_with_nothing_to_do_passes_with_a_word(device):
    device.open_record(rolled("fish 2")[:-1], players=[{}, {}])
    while "There is no open hole to fish in here. Next player!" not in device.spoken():
        if device.roll()["awaits"] == "player":
            device.end_turn()


def test_with_motion_the_fish_are_counted_aloud_as_the_rod_comes_up(open_device):
    device = open_device(PHONE_ON_ITS_SIDE, calm=False)
    record = [*rolled("any 3"), {"do": "hack", "hole": "a1"}]
    record[0]["rules"] |= {"small_fish": 400, "big_fish": 0}
    device.open_record(record)
    tap(device, "fish", "a1")
    expect(device.page.locator(".ice-close-up")).to_be_visible()
    fish = device.settle()["scores"][0]
    counted = [text for text in device.spoken() if text.isdecimal()]
    assert not fish or ("1" in counted and str(fish) in counted)


def test_on_a_phone_no_button_covers_a_hole(open_device):
    device = open_device()
    device.open_record(ROLLED)
    for size in (PHONE, PHONE_ON_ITS_SIDE):
        device.check_screen([size])
        assert device.page.evaluate(COVERED_HOLES) == []

"""The family's presets and rules on the ice's page."""

from playwright.sync_api import expect

from tests.browser import home
from tests.browser.fingers import Fingers, middle
from tests.browser.ice import sea
from tests.browser.table import PHONE

COVERED_HOLES = """[...document.querySelectorAll("[data-hole]")].filter((hole) => {
  const { x, y, width, height } = hole.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) !== hole;
}).map((hole) => hole.dataset.hole)"""


def rules_page(device):
    device.button("Rules").click()
    expect(device.page.locator(".rules-sheet")).to_be_visible()
    return device.page.locator(".rules-sheet h3").all_inner_texts()


def ending_with(small, **rules):
    """A record in which Ada catches some small fish, after Bo has caught two big ones."""
    header, *turn = sea.rolled("any 6", **rules)
    fishing = [{"do": "hack", "hole": "h6"}, {"do": "fish", "hole": "h6"}]
    return [
        header | {"players": ["Ada", "Bo"]},
        *(*turn, {"do": "end"}, turn[-1]),
        *(*fishing, {"do": "catch", "small": 0, "big": 2}, {"do": "end"}, turn[-1]),
        *(event | {"hole": "e4"} for event in fishing),
        {"do": "catch", "small": small, "big": 0},
    ]


def test_the_little_sea_has_targets_of_48_px_on_a_phone_with_any_number_of_players(open_device):
    device = open_device(PHONE, has_touch=True)
    for players in (2, 4):
        device.open_room(players=[{}] * players, preset="little")
        device.check_screen()
        for drawn in ("[data-hole=a1]", "[data-target=a1]"):
            size = device.page.locator(drawn).bounding_box()
            assert min(size["width"], size["height"]) >= 48
        assert device.page.evaluate(COVERED_HOLES) == []


def test_the_tubs_and_the_rules_page_show_a_head_start_and_a_game_together(device):
    device.open_room(rules={"head_start": [0, 3], "finish_round": True})
    expect(device.page.locator("[data-tub='0']")).to_have_attribute("data-fish", "0")
    expect(device.page.locator("[data-tub='1']")).to_have_attribute("data-fish", "3")
    titles = rules_page(device)
    assert {"A head start", "Equal turns", "Who wins"} <= set(titles)
    assert "Together" not in titles

    device.open_record(ending_with(3, together=True, fish_to_end=6, rounds=5))
    expect(device.page.locator("[data-tub]")).to_have_attribute("data-fish", "5")
    expect(device.page.locator("svg:has([data-tub]) text")).to_have_text("5/12")
    titles = rules_page(device)
    assert {"Together", "The sun goes down"} <= set(titles)
    assert "Who wins" not in titles


def test_the_end_says_whose_tub_is_full_and_why_another_player_wins(device):
    device.open_record(ending_with(3, fish_to_end=3))
    device.hear("Ada has a full tub!")
    device.hear("But big fish count for more! Bo has the most points: 4.")


def test_a_swipe_over_the_sea_editor_only_scrolls_and_a_tap_paints(open_device):
    device = open_device(PHONE, has_touch=True)
    fingers = Fingers(device)
    device.open_room("ice")  # On the site, a waiting picture covers the editor until Python is up.
    home.as_parent(device, "house-rules/ice")
    picture = device.page.get_by_role("img", name="The frozen sea")
    letters = device.page.get_by_label("Or type the rows")
    picture.scroll_into_view_if_needed()
    before = letters.input_value()
    for across, down in ((0, -90), (90, 0), (60, 60)):
        x, y = middle(picture)
        fingers.drag((x, y), (x + across, y + down))
    assert letters.input_value() == before

    fingers.tap(picture.locator("text").nth(2))
    expect(letters).to_have_value("AAA" + before[3:])

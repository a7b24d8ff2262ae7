"""A child's path, and what her parent is told of it."""

from playwright.sync_api import expect

from tests.browser.home import arrive, as_parent
from tests.browser.switches import pick, resting_on, switches
from tests.browser.table import PHONE, SIZES


def play_puzzles(device, *, solved=0, passed=0):
    """Ada solves her next puzzles on the ice by their hints, and then passes over some."""
    device.ask("edit_household", {"people": [{"id": "ada", "name": "Ada"}]})
    wanted = {"game": "ice", "child": "ada"}
    room = device.ask("open_puzzle", wanted)
    for _ in range(solved):
        while not room["puzzle"]["verdict"]:
            move = {"event": device.ask("get_hint", id=room["id"])["event"]}
            room = device.ask("play_event", move | {"version": room["version"]}, id=room["id"])
        room = device.ask("open_puzzle", wanted)
    for _ in range(passed):
        room = device.ask("open_puzzle", wanted | {"skip": room["puzzle"]["id"]})


def test_the_path_fits_every_screen_and_switches_reach_any_stone(open_device):
    device = open_device(PHONE, script=switches("two"))
    play_puzzles(device, solved=2, passed=1)
    device.visit("trail/ice/ada")
    assert resting_on(device) == "Puzzle 4, your next"
    expect(device.page.locator(".trail-stone[data-state=solved]")).to_have_count(2)
    device.check_screen(SIZES)
    pick(device, "Stages", "Weather first")
    pick(device, "Puzzle 2")
    assert arrive(device)["puzzle"]["id"] == "ice-26"


def test_her_friend_looks_unlike_her_and_back_leads_to_the_stone_that_she_has_begun(device):
    penguin = {"id": "ada", "picture": "penguin", "colour": "blue"}
    device.ask("edit_household", {"people": [penguin]})
    device.visit("trail/ice/ada")
    device.button("Weather first").click()
    device.button("Puzzle 2").click()
    hers, friend = arrive(device)["players"]
    assert friend["picture"] not in (None, hers["picture"])
    assert friend["colour"] not in (None, hers["colour"])
    device.button("Back").click()
    expect(device.button("Puzzle 2, your next")).to_be_visible()
    expect(device.button("Weather first")).to_have_attribute("aria-pressed", "true")


def test_after_the_trail_the_hand_points_at_fresh_puzzles(device):
    play_puzzles(device, passed=40)
    device.visit("trail/ice/ada")
    expect(device.button("More puzzles").locator("[data-pointer]")).to_have_count(1)
    device.check_screen([PHONE])
    device.button("More puzzles").click()
    assert arrive(device)["puzzle"]["fresh"]


def test_a_parent_reads_the_ideas_met_and_what_might_suit_next(device):
    play_puzzles(device, solved=5)
    as_parent(device, "people/ada")
    ice = device.page.get_by_role("region", name="Ice Fishing")
    expect(ice.get_by_role("listitem")).to_contain_text(["Count the steps"])
    expect(ice).to_contain_text("No games played yet.")
    expect(ice).to_contain_text("A whole game might be fun now.")

"""A puzzle on the table's screen: the goal, the hand, a miss, and going on."""

import json

from playwright.sync_api import expect

from tests.browser.fingers import Fingers, middle
from tests.browser.home import arrive
from tests.browser.pond.playing import NO_WEBGL, aim_of
from tests.browser.switches import pick, resting_on, switches
from tests.browser.table import PHONE, SIZES
from tests.serving import wait_until


def open_puzzle(device, puzzle):
    device.ask("edit_household", {"people": [{"id": "ada", "name": "Ada"}]})
    game = puzzle.split("-")[0]
    room = device.ask("open_puzzle", {"game": game, "child": "ada", "puzzle": puzzle})
    device.enter(room["id"])


def go_on(device, press):
    """Press what leads to another puzzle, and give that puzzle."""
    left = device.room_id
    press()
    device.page.wait_for_url(lambda url: left not in url)
    return arrive(device)["puzzle"]


def states(device):
    first_stage = device.ask("get_trail", game="ice", child="ada")["stages"][0]
    return [puzzle["state"] for puzzle in first_stage["puzzles"]]


def test_the_goal_is_said_and_the_hand_leads_through_a_stages_first_puzzle(open_device):
    device = open_device(PHONE, has_touch=True)
    open_puzzle(device, "ice-1")
    device.hear("You can walk")
    assert device.spoken()[0] == device.page.locator(".puzzle-goal").text_content()
    expect(device.page.locator(".player, .sky")).to_have_count(0)
    device.check_screen(SIZES[::-1][:2])
    fingers = Fingers(device)
    while not device.settle()["puzzle"]["verdict"]:
        fingers.tap(fingers.pointer())
    device.hear("You did it!")
    assert go_on(device, lambda: fingers.tap(fingers.pointer()))["id"] == "ice-2"
    assert states(device)[:2] == ["solved", "next"]


def test_by_switches_a_miss_is_tried_again_or_passed_over(open_device):
    device = open_device(PHONE, script=switches("two"))
    open_puzzle(device, "ice-2")

    def miss():
        pick(device, "End my turn")
        assert device.settle()["puzzle"]["verdict"] == "missed"
        assert resting_on(device) == "Try again"

    miss()
    device.page.keyboard.press("Enter")
    expect(device.page.locator(".table[data-ready=true]")).to_be_visible()
    miss()
    assert go_on(device, lambda: pick(device, "Try another puzzle"))["id"] != "ice-2"
    assert states(device)[1] == "passed"


def test_a_stages_last_star_is_cheered_and_leads_back_to_the_path(device):
    seven = {"solved": [f"ice-{n}" for n in range(1, 9) if n != 3], "passed": [], "fresh": []}
    people = [{"id": "ada", "puzzles": {"ice": seven}}]
    shelf = {"splashbox_games": 1, "games": [], "people": people}
    device.ask("import_shelf", json.dumps(shelf).encode())
    open_puzzle(device, "ice-3")
    while not (room := device.settle())["puzzle"]["verdict"]:
        hint = device.ask("get_hint", id=room["id"])["event"]
        device.ask("play_event", {"version": room["version"], "event": hint}, id=room["id"])
    device.hear("You finished the whole stage!")
    expect(device.page.locator("dialog .confetti")).to_have_count(1)
    device.button("Back to the path").click()
    device.page.wait_for_url("**/#/trail/ice/ada")


def test_the_hand_of_a_stages_first_puzzle_comes_back_after_a_stray_tap(open_device):
    device = open_device(PHONE, script=NO_WEBGL, has_touch=True)
    open_puzzle(device, "pond-1")
    taught = wait_until(lambda: aim_of(device), "the hand's aim")
    (x, y), (glow_x, glow_y) = map(middle, map(device.page.locator, (".pond-board", ".pond-glow")))
    with device.page.expect_response("**/hint"):
        Fingers(device).tap((2 * x - glow_x, 2 * y - glow_y))  # The closed field opposite.
    wait_until(lambda: aim_of(device) == taught, "the same aim")

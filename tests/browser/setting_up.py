"""The way through set-up, for every test that needs a game started as a person starts it."""

import json
from urllib.parse import quote

from tests.browser.home import arrive

PLAYERS = ".line-up li > button"
"""Shows that set-up is ready."""

ROBOT = ".face[data-bot=easy]"


def face(device, name):
    return device.page.locator(".faces").get_by_role("button", name=name, exact=True)


def hold(device, name):
    """Hold a parent's button, as a screen reader does: with one click that no finger made."""
    device.button(name).dispatch_event("click")


def open_for_parent(device, name):
    device.button(f"Change {name}").click()
    hold(device, "Parents: hold")


def chosen_way(device):
    return device.page.locator(".chosen-way bdi")


def ask_for_game(device, game=None, first=None):
    """Change nothing but who starts, and tap Play. Without a `game`, go on from the page shown."""
    if game:
        device.visit(f"setup/{game}")
    device.page.locator(PLAYERS).first.wait_for()
    if first:
        device.button(f"{first} starts").click()
    device.button("Play").click()


def start_game(device, game=None, first=None):
    """As `ask_for_game`, and give the room once its table is shown."""
    ask_for_game(device, game, first)
    return arrive(device)


def start_against_a_robot(child, game, rules):
    """For a `Follower`, who plays in any engine and any language."""
    route = f"#/setup/{game}?rules={quote(json.dumps(rules))}"
    child.run("(route) => { location.hash = route }", route)
    child.see(PLAYERS)
    # Set-up offers the last game's players again, and a tap would send the robot away.
    child.see(ROBOT)
    if child.run("(robot) => document.querySelector(robot).matches('[aria-pressed=false]')", ROBOT):
        child.tap(".faces li:nth-child(2) > .face")
        child.tap(ROBOT)
    child.tap(".setup-go .button-big")

"""The way through set-up, for every test that needs a game started as a person starts it."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.home import arrive, player

PLAYERS, RULES, WHO_STARTS = ".line-up:not(.who-starts *)", ".ways", ".who-starts"
"""What shows each of set-up's pages."""


def ask_for_game(device, game=None, first="Fox"):
    """Change nothing more, and say who starts. Without a `game`, go on from the page shown."""
    if game:
        device.visit(f"setup/{game}")
    page = device.page
    page.locator(f"{PLAYERS}, {RULES}, {WHO_STARTS}").first.wait_for()
    for shown, following in ((PLAYERS, RULES), (RULES, WHO_STARTS)):
        if page.locator(shown).count():
            device.button("Next").click()
            expect(page.locator(following)).to_be_visible()
    player(device, first).click()


def start_game(device, game=None, first="Fox"):
    """As `ask_for_game`, and give the room once its table is shown."""
    ask_for_game(device, game, first)
    return arrive(device)


def start_against_a_robot(child, game, rules):
    """For a `Follower`, who plays in any engine and any language."""
    route = f"#/setup/{game}?rules={quote(json.dumps(rules))}"
    child.run("(route) => { location.hash = route }", route)
    child.see(".link-taken")
    child.tap(".line-up li:nth-child(2) > .player-card")
    child.tap("label:has(input[value=bot])")
    child.tap(".seat-editor .button-meadow")
    child.tap(".button-big")
    child.see(RULES)
    child.tap(".button-big")
    child.tap(f"{WHO_STARTS} .player-card")

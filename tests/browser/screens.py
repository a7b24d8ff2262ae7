"""A tour of the screens before and around a game."""

from playwright.sync_api import expect

from tests.browser.home import gate_answer, saved_record, upload
from tests.browser.setting_up import PLAYERS
from tests.samples import case

TITLES = {"ice": "Ice Fishing", "pond": "Wobbly Pond"}
FAMILY = (
    {"name": "Ada", "colour": "purple", "picture": "rabbit"},
    {"name": "Maximiliane-Josefine", "colour": "yellow", "picture": "bear"},
    {"remote": True, "colour": "red", "picture": "owl"},
    {"bot": "easy", "colour": "green"},
)
ANIMALS = ("fox", "penguin", "bear", "rabbit", "cat", "owl")
COLOURS = ("red", "blue", "yellow", "green", "purple")
CLASS = [
    {"id": f"{animal}-{colour}", "picture": animal, "colour": colour}
    for colour in COLOURS
    for animal in ANIMALS
]
CLASS[0] |= {"name": "W" * 40, "help": {"ice": 11, "pond": 2}}


def pretend_lan(device, url):
    """Have the catalogue name an address as `--lan` does, while the server stays on loopback."""
    catalogue = device.ask("get_catalogue") | {"lan_url": url}
    device.context.route("**/api/catalogue", lambda route: route.fulfill(json=catalogue))


def every_screen(device):
    """Show each screen at its fullest, in any language, and yield its name."""
    page, server = device.page, device.server
    device.allow_errors("404|422")
    pretend_lan(device, "http://family.test:8765")

    def see(selector):
        expect(page.locator(selector).first).to_be_visible()

    def tap(selector):
        page.locator(selector).first.click()

    def close():
        page.keyboard.press("Escape")

    device.visit()
    tap(".lid")
    yield "offer"
    close()
    saved_record(device, "pond-classic-ends")
    saved_record(device, "ice-together-won-after-catch")
    server.open_room("pond", FAMILY[:2], key=device.household, preset="together")
    guests = server.open_room("pond", [{}, *[{"remote": True}] * 3])
    room = server.open_room("ice", FAMILY, key=device.household)
    page.reload()
    see(".saved")
    yield "home"
    tap(".page-top > div:first-child > button:last-child")
    see(".qr")
    yield "add-device"
    close()
    tap(".page-top > div:last-child > button")
    yield "languages"

    device.visit("setup/pond")
    see(PLAYERS)
    yield "set-up"
    tap(".face[data-adds]")
    see(".look-choices")
    yield "new-face"
    close()
    tap(".line-up li > .button")
    see(".look-choices")
    yield "player"
    page.locator(".button-hold").dispatch_event("click")
    for _ in range(3):
        tap(".help-stepper > button:last-child")
    tap("input[value=remote]")
    yield "player-for-parents"
    close()
    device.ask("edit_household", {"people": CLASS})
    tap(".face[data-bot]")
    tap("li:nth-child(3) > .face:not([data-adds])")
    yield "a-class"

    device.visit("parent/house-rules/pond")
    page.locator(".keypad input").fill("11")
    see("[role=alert]")
    yield "gate"
    page.locator(".keypad input").fill(gate_answer(device))
    page.locator(".stepper input").first.fill("1")
    page.locator(".stepper input[inputmode=decimal]").last.fill("0.5")
    see("footer .warning")
    yield "pond-house-rules"
    tap("main > .buttons > button")
    see(".qr")
    yield "share-rules"
    close()
    for section, sign in {
        "house-rules/ice": ".row-wide",
        "people": ".faces",
        "people/fox-red": ".person-head",
        "rules/ice": "main h3",
        "settings": "[role=switch]",
        "about": "summary",
        "games": ".saved-game",
    }.items():
        device.visit(f"parent/{section}")
        see(sign)
        yield section.replace("/", "-")
    tap(".saved-game button:last-child")
    yield "delete"
    close()
    upload(device, "game.jsonl", case("ice-classic-4-players", 30).encode())
    see(".opened-record")
    yield "record"
    device.visit("parent/house-rules/pond")
    tap("footer > button")
    see(".line-up")

    device.visit("setup/pond?rules=%7B")
    see("dialog [role=alert]")
    yield "bad-link"
    close()
    device.visit("setup/ice?preset=quick&rules=%7B%22rounds%22:3%7D")
    see(".chosen-way:not([data-way=classic])")
    yield "link"
    device.visit("setup/pond/rules")
    tap(".ways > button")
    yield "more-ways"
    close()
    for game in TITLES:
        device.visit(f"setup/{game}/rules")
        see(".ways")
        yield f"{game}-ways"

    device.visit("join")
    page.locator(".keypad input").fill("000000")
    see("[role=alert]")
    yield "code"
    device.visit(f"join/{guests['id']}/{guests['invite']}")
    see(".join-guest")
    yield "join"
    device.enter(room["id"])
    see(".short-code")
    page.locator(".button-hold").dispatch_event("click")
    yield "lobby"

"""A tour of the screens before and around a game."""

from playwright.sync_api import expect

from tests.browser.home import gate_answer, saved_record, upload
from tests.samples import case

TITLES = {"ice": "Ice Fishing", "pond": "Wobbly Pond"}
FAMILY = (
    {"name": "Ada", "colour": "purple", "picture": "rabbit"},
    {"name": "Maximiliane-Josefine", "colour": "yellow", "picture": "bear"},
    {"remote": True, "colour": "red", "picture": "owl"},
    {"bot": "easy", "colour": "green"},
)
LOPSIDED = [
    {"name": name, "colour": colour, "picture": picture, "bot": None, "remote": False}
    for name, colour, picture in [
        ("W" * 40, "red", "fox"),
        ("", "blue", "penguin"),
        ("", "pink", "owl"),
        ("", "green", "bear"),
    ]
]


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
    tap(".empty-seat")
    yield "three-players"
    tap(".empty-seat")
    tap("li:last-child > .player-card")
    for _ in range(3):
        tap(".help-stepper > button:last-child")
    yield "person"
    tap("input[value=bot]")
    yield "bot"
    close()
    yield "four-players"
    for _ in range(3):
        saved_record(device, "ice-classic-4-players", players=LOPSIDED)
    page.evaluate("seats => localStorage['splashbox.1.players'] = JSON.stringify(seats)", LOPSIDED)
    device.visit("setup/ice")
    page.reload()
    see(".suggestion")
    yield "suggestion"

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
    see(".link-taken")
    yield "link"
    device.visit("setup/pond/rules")
    tap(".ways > button")
    yield "more-ways"
    close()
    for game in TITLES:
        device.visit(f"setup/{game}/rules")
        see(".ways")
        yield f"{game}-ways"
        device.visit(f"setup/{game}/start")
        see(".who-starts")
        yield f"{game}-who-starts"

    device.visit("join")
    page.locator(".keypad input").fill("000000")
    see("[role=alert]")
    yield "code"
    device.visit(f"join/{guests['id']}/{guests['invite']}")
    see(".join-guest")
    yield "join"
    device.enter(room["id"])
    see(".short-code")
    yield "lobby"

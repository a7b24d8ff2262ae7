"""Ways through the screens before and around a game, as a person takes them."""

import math
import re

from playwright.sync_api import expect

from tests.samples import case
from tests.serving import bearer

TITLES = {"ice": "Ice Fishing", "pond": "Wobbly Pond"}
FAMILY = (
    {"name": "Ada", "colour": "purple", "picture": "rabbit"},
    {"name": "Maximiliane-Josefine", "colour": "yellow", "picture": "bear"},
    {"remote": True, "colour": "red", "picture": "owl"},
    {"bot": "easy", "colour": "green"},
)


def choose(device, name):
    device.page.get_by_role("radio", name=name, exact=True).check()


def player(device, name):
    return device.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))


def link(device, name):
    return device.page.get_by_role("link", name=name, exact=True)


def alert(device):
    return device.page.get_by_role("alert")


def arrive(device):
    """Wait for the table that a tap led to, and give its room."""
    device.page.wait_for_url("**/#/room/*")
    device.room_id = device.page.url.rsplit("/", 1)[1]
    return device.settle()


def finish_setup(device, first="Fox"):
    """From the players' page on, leaving the rules as they are."""
    device.button("Next").click()
    expect(device.page.get_by_role("heading", level=1)).to_have_text("How shall we play?")
    return start(device, first)


def start(device, first="Fox"):
    """From the rules' page on."""
    device.button("Next").click()
    player(device, first).click()
    return arrive(device)


def gate_answer(device):
    factors = re.findall(r"\d+", device.page.locator(".gate > p").inner_text())
    return str(math.prod(map(int, factors)))


def as_parent(device, section="games"):
    device.visit(f"parent/{section}")
    device.page.locator(".keypad input").fill(gate_answer(device))
    expect(device.page.get_by_role("navigation")).to_be_visible()


def upload(device, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    device.page.locator("input[type=file]").set_input_files(file)


def downloaded(device, button):
    """The name and the text of the file that a button gives."""
    with device.page.expect_download() as download:
        device.button(button).click()
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def saved_record(device, name):
    """A record of tests/cases as a game of this device's household."""
    body, headers = {"record": case(name)}, bearer(device.household)
    return device.server.http.post("/api/rooms", json=body, headers=headers).json()


def pretend_lan(device, url):
    """Have the catalogue name an address as `--lan` does, while the server stays on loopback."""
    catalogue = device.server.http.get("/api/catalogue").json() | {"lan_url": url}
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
    server.open_room("pond", FAMILY[:2], key=device.household)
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
    yield "person"
    tap("input[value=bot]")
    yield "bot"
    close()
    yield "four-players"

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
    device.visit(f"join/{room['id']}/{room['invite']}")
    see(".join-guest")
    yield "join"
    device.enter(room["id"])
    see(".short-code")
    yield "lobby"

"""The ice's board as it is drawn, and moves made on it by coordinates."""

from playwright.sync_api import expect

from tests.browser.fingers import middle
from tests.browser.table import PHONE, TABLET

WEATHER = ("thaw", "refreeze", "freeze", "reopen")

_TARGETS = """[...document.querySelectorAll("[data-target]")].map((target) => {
  const { x, y, width, height } = target.querySelector("[data-middle]").getBoundingClientRect();
  return [target.dataset.verb, target.dataset.target, x + width / 2, y + height / 2];
})"""


def rolled(white, blue=None, /, *earlier, **rules):
    """A record in which the first player, on d4, has just rolled. `earlier` events come before."""
    dice = {"white": [white, "any 6"], "blue": [blue, "calm 0"] if blue else []}
    return [
        {"splashbox": 1, "game": "ice", "players": ["", ""], "rules": dice | rules},
        {"do": "start", "hole": "d4"},
        {"do": "start", "hole": "h7"},
        *earlier,
        {"do": "roll", "white": white} | ({"blue": blue} if blue else {}),
    ]


def hacked(*holes):
    """A round, for `rolled` with weather, in which each player hacks some holes beside them."""
    roll = {"do": "roll", "white": "any 6", "blue": "calm 0"}
    turns = [[{"do": "hack", "hole": hole} for hole in own.split()] for own in holes]
    return [event for hacks in turns for event in (roll, *hacks, {"do": "end"})]


def at_each_size(device):
    """Make one device a tablet and then a phone, with nothing yet heard at either size."""
    for size in (TABLET, PHONE):
        device.resize(size)
        device.page.evaluate("window.spoken = []")
        yield size


def event_at(verb, place):
    return {"do": verb, "floe" if place.isupper() else "hole": place}


def mode_of(verb):
    return "weather" if verb in WEATHER else verb


def targets(device):
    """The middle of each drawn target, by its verb and place."""
    return {(verb, place): (x, y) for verb, place, x, y in device.page.evaluate(_TARGETS)}


def hole(device, name):
    """The middle of a hole, whether or not it is a target."""
    return middle(device.page.locator(f"[data-hole={name}]"))


def expect_mode(device, mode):
    expect(device.page.locator(".ice-board")).to_have_attribute("data-mode", mode)


def _click(device):
    return lambda drawn: device.page.mouse.click(*middle(drawn))


def open_mode(device, mode, tap=None):
    """Go to a mode by dice and tools. `tap` takes a locator, and by default clicks."""
    tap, page = tap or _click(device), device.page
    board = page.locator(".ice-board[data-mode]")
    if (board.get_attribute("data-mode") == "weather") != (mode == "weather"):
        tap(page.locator(f"[data-die={'blue' if mode == 'weather' else 'white'}]"))
        expect(page.locator(".ice-board[data-mode=weather]")).to_have_count(int(mode == "weather"))
    if board.get_attribute("data-mode") != mode:
        tap(page.locator(f"[data-tool={mode}]"))
    expect_mode(device, mode)


def play(device, event, tap=None):
    """Make a move at a hole or a floe, without waiting for what comes of it."""
    tap = tap or _click(device)
    open_mode(device, mode_of(event["do"]), tap)
    place = event.get("hole") or event["floe"]
    target = device.page.locator(f"[data-target={place}][data-verb={event['do']}] [data-middle]")
    if device.page.locator(".ice-lens[data-magnified=true]").count():
        target.scroll_into_view_if_needed()
    tap(target)

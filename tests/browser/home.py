"""Ways through the screens before and around a game, as a person takes them."""

import math
import re

from playwright.sync_api import expect

from tests.samples import case


def choose(device, name):
    device.page.get_by_role("radio", name=name, exact=True).check()


def player(device, name):
    return device.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))


def alert(device):
    return device.page.get_by_role("alert")


def arrive(device):
    """Wait for the table that a tap led to, and give its room."""
    device.page.wait_for_url("**/#/room/*")
    device.room_id = device.page.url.rsplit("/", 1)[1]
    return device.settle()


def gate_answer(device):
    factors = re.findall(r"\d+", device.page.locator(".gate > p").inner_text())
    return str(math.prod(map(int, factors)))


def as_parent(device, section="games"):
    device.visit(f"parent/{section}")
    device.page.locator(".keypad input").fill(gate_answer(device))
    expect(device.page.get_by_role("navigation")).to_be_visible()


def upload(device, name, content, button=0):
    """Give a file to the page's first button that asks for one, or to another."""
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    device.page.locator("input[type=file]").nth(button).set_input_files(file)


def downloaded(device, button):
    """The name and the text of the file that a button gives."""
    with device.page.expect_download() as download:
        device.button(button).click()
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def saved_record(device, name, events=None, **more):
    """A record of tests/cases as a game of this device's household."""
    return device.ask("create_room", {"record": case(name, events), **more})


def confirm(device, button):
    device.page.get_by_role("dialog").get_by_role("button", name=button, exact=True).click()


def paste_link(device, text):
    as_parent(device, "settings")
    device.page.get_by_role("textbox", name="Paste a link here").fill(text)
    device.page.keyboard.press("Enter")

"""A move on the ice whose answer is not waited for."""

from tests.browser.fingers import middle
from tests.browser.ice import sea
from tests.browser.moves import next_event


def begin_a_move(device, room):
    """Gives the event that the tap should save."""
    if room["awaits"] == "roll":
        event = {"do": "roll"}
    elif (event := next_event(device, room))["do"] != "end":
        sea.play(device, event)
        return event
    control = ".dice" if event["do"] == "roll" else ".control-end"
    device.page.mouse.click(*middle(device.page.locator(control)))
    return event

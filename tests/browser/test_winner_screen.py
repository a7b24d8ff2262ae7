"""The winner screen on a tablet whose browser leaves it little height."""

from playwright.sync_api import expect

from tests.browser.moves import AT_THE_DICE, catch, with_rules

SHORT_TABLET = (1024, 730)


def test_the_reasons_stay_large_enough_to_read(open_device):
    device = open_device(SHORT_TABLET)
    device.open_record([*with_rules(AT_THE_DICE, fish_to_end=2), *catch(2)])
    reasons = device.winner.locator(".winner-reasons")
    expect(reasons).to_be_visible()
    device.until("document.querySelector('.winner-reasons').style.overflowWrap")  # It was fitted.
    size = reasons.evaluate("list => parseFloat(getComputedStyle(list).fontSize)")
    assert size >= 14

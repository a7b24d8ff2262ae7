"""The winner screen: how it fits where there is little height, and its offer of help."""

import pytest
from playwright.sync_api import expect

from tests.browser.home import arrive
from tests.browser.moves import AT_THE_DICE, ROLLED, catch, with_rules
from tests.browser.setting_up import hold
from tests.browser.table import PHONE, PHONE_ON_ITS_SIDE

SHORT_TABLET = (1024, 730)


def test_the_reasons_stay_large_enough_to_read(open_device):
    device = open_device(SHORT_TABLET)
    device.open_record([*with_rules(AT_THE_DICE, fish_to_end=2), *catch(2)])
    reasons = device.winner.locator(".winner-reasons")
    expect(reasons).to_be_visible()
    device.until("document.querySelector('.winner-reasons').style.overflowWrap")  # It was fitted.
    size = reasons.evaluate("list => parseFloat(getComputedStyle(list).fontSize)")
    assert size >= 14


OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(
    '.winner :is(.winner-podium, .shared-score, .winner-reasons > li, .buttons)')];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return parts.filter((_, n) => boxes.slice(0, n).some((box) => meet(box, boxes[n]))).length;
}"""


@pytest.mark.parametrize("together", [False, True], ids=["a tie of four", "lost together"])
def test_the_ending_fits_a_phone_on_its_side_in_dutch(open_device, together):
    device = open_device(PHONE_ON_ITS_SIDE, locale="nl-NL")
    header, *_ = with_rules(AT_THE_DICE, rounds=1, together=together)
    header["players"] = ["Annemarie", "Boudewijn", "Cornelis", "Dominique"]
    starts = [{"do": "start", "hole": hole} for hole in ("b2", "h6", "e4", "a8")]
    device.open_record([header, *starts, *[ROLLED[-1], {"do": "end"}] * 4])
    reasons = device.winner.locator(".winner-reasons")
    expect(reasons).to_be_visible()
    device.until("document.querySelector('.winner-reasons').style.overflowWrap")
    assert device.page.evaluate(OVERLAPS) == 0
    assert reasons.evaluate("list => list.scrollHeight <= list.clientHeight + 3")
    expect(device.winner.locator(".shared-score:visible")).to_have_count(int(together))
    for part in device.winner.locator("li, button, .shared-score").all():
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("wanted", [True, False], ids=["yes", "no thanks"])
def test_play_again_offers_help_once_after_three_wins_by_one_child(open_device, wanted):
    device = open_device(PHONE)
    people = [{"id": "ada", "name": "Ada"}, {"id": "bo", "name": "Bo"}]
    device.ask("edit_household", {"people": people})
    won = [*with_rules(AT_THE_DICE, fish_to_end=8), *catch(8)]
    for _ in range(3):
        finished = device.open_record(won, players=people)
    device.button("Play again").click()
    device.hear("The same player has won three times.")
    device.check_screen([PHONE, PHONE_ON_ITS_SIDE])
    device.button("Parents: hold for yes").click()  # A child's tap does nothing.
    hold(device, "Parents: hold for yes") if wanted else device.button("No, thanks").click()
    device.page.wait_for_url(lambda url: finished["id"] not in url)

    bos_help, adas_help = arrive(device)["rules"]["head_start"] or (0, 0)
    assert (bos_help > 0, adas_help) == (wanted, 0)
    _, bo = device.ask("get_household")["people"]
    assert bo["help"].get("ice", 0) == bos_help
    if not wanted:
        asked = {"game": "ice", "players": people, "rules": finished["rules"]}
        assert device.ask("suggest_help", asked)["counts"] is None

"""The sun, the last round, and the ends of games: why they were won, or lost together."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import middle
from tests.browser.moves import AT_THE_DICE, ROLLED, catch, with_rules
from tests.browser.table import SIZES

PASS = [ROLLED[-1], {"do": "end"}]
LAST_ROUND = {"do": "last-round"}
SUNSET = "The sun is setting. This is the last round!"


def ask_for_the_last_round(device):
    device.button("Time to stop?").click()
    device.button("Hold for the last round").hover()
    device.page.mouse.down()
    expect(device.page.get_by_role("dialog")).to_have_count(0)
    device.page.mouse.up()


def test_the_sun_crosses_the_sky_and_the_last_round_is_announced(device):
    device.open_record([*with_rules(AT_THE_DICE, rounds=2), *PASS, ROLLED[-1]])
    expect(device.page.get_by_role("img", name="Round 1 of 2")).to_be_visible()
    morning, _ = middle(device.page.locator(".sky-sun"))
    device.end_turn()
    device.hear(SUNSET)
    assert middle(device.page.locator(".sky-sun"))[0] > morning + 40
    expect(device.caption).to_have_text("Ada, tap the dice!")
    expect(device.button("Time to stop?")).to_have_count(0)


@pytest.mark.both_transports
def test_the_last_round_takes_a_hold_outlasts_a_reload_and_gives_all_one_more_turn(device):
    device.open_record(ROLLED)
    device.button("Time to stop?").click()
    for _ in range(3):
        device.button("Hold for the last round").click()
    device.check_screen(SIZES)
    device.button("Close").click()

    ask_for_the_last_round(device)
    device.page.reload()
    expect(device.button("The last round is coming")).to_be_visible()
    device.end_turn()
    device.roll()
    device.end_turn()
    device.hear(SUNSET)
    for _ in "Ada", "Bo":
        device.roll()
        device.end_turn()
    assert device.events()[2:] == [*PASS, *PASS, LAST_ROUND, *PASS, *PASS]
    expect(device.winner).to_be_visible()


def test_a_wish_is_shown_on_another_device_and_can_be_withdrawn(device, open_device):
    room = device.open_record(ROLLED)
    watcher = open_device()
    watcher.enter(room["id"], "watch")
    ask_for_the_last_round(device)
    expect(watcher.button("The last round is coming")).to_be_visible()
    device.button("The last round is coming").click()
    device.button("Hold to keep playing").evaluate("(button) => button.click()")
    expect(watcher.button("The last round is coming")).to_have_count(0)
    assert device.room()["last_round_wish"] is None


def test_a_wish_that_an_earlier_release_stored_is_handed_to_the_table(device):
    room = device.open_record(ROLLED)
    store = "id => localStorage['splashbox.1.last-round'] = JSON.stringify({ [id]: 2 })"
    device.page.evaluate(store, room["id"])
    device.page.reload()
    expect(device.button("The last round is coming")).to_be_visible()
    assert device.room()["last_round_wish"] == 2
    device.until("localStorage['splashbox.1.last-round'] === '{}'")


def told_at_the_end(device, verdict):
    """Each reason is pictured and spoken, before the verdict."""
    device.hear(verdict)
    reasons = device.winner.locator(".winner-reasons > li")
    expect(reasons.locator("span > svg")).to_have_count(2)
    assert device.spoken()[-3:-1] == reasons.all_text_contents()
    return reasons.all_text_contents()


def test_a_win_is_told_with_its_reason(device):
    device.open_record([*with_rules(AT_THE_DICE, fish_to_end=2), *catch(2)])
    assert "Ada" in told_at_the_end(device, "Ada wins!")[1]


def test_together_there_is_one_score_and_one_cheer(device):
    start = with_rules(AT_THE_DICE, together=True, fish_to_end=2)
    device.open_record(start)
    expect(device.page.locator(".shared-score > svg")).to_have_count(1)
    expect(device.page.locator(".player-score")).to_have_count(0)
    device.check_screen(SIZES)

    device.open_record([*start, *catch(4)])
    told_at_the_end(device, "You did it together!")
    expect(device.winner.locator("[data-won=true]")).to_have_count(2)


def test_a_game_lost_together_ends_kindly_and_can_be_watched_again(device):
    start = with_rules(AT_THE_DICE, together=True)
    device.open_record([*start, *PASS, LAST_ROUND, *PASS])
    told_at_the_end(device, "Shall we try again?")
    expect(device.page.locator(".confetti, [data-won=true]")).to_have_count(0)

    device.button("Watch the game again").click()
    device.button("Play").click()
    device.hear(SUNSET)
    expect(device.caption).to_contain_text("What a good team!")
    expect(device.page.locator(".curve-words")).to_contain_text("0% together")

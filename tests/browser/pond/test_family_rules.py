"""Umbrellas, playing together and the last round, as the pond shows and tells them."""

import pytest
from playwright.sync_api import expect

from tests.browser.pond.playing import NO_WEBGL, SMALL, move
from tests.browser.table import PHONE, TABLET
from tests.pond.staging import Staged

TIPS_AT_ONCE = {"stiffness": 0.03}
THREE_ANIMALS = {"frogs": 1, "butterflies": 1, "bees": 1, "stiffness": 0.5}


@pytest.fixture
def flat(open_device):
    return open_device(SMALL, script=NO_WEBGL)


def score(device, name):
    return device.page.get_by_role("img", name=name)


def test_an_umbrella_stands_beside_its_player_and_opens_over_the_splash(open_device):
    device = open_device((480, 360), script=NO_WEBGL, calm=False)
    device.open_record(Staged(umbrellas=[2], **TIPS_AT_ONCE).roll("frog", "red").lines)
    expect(score(device, "0 drops of 2, 2 umbrellas")).to_be_visible()
    expect(device.page.locator(".pond-umbrellas")).to_have_count(1)
    device.page.evaluate("""() => new MutationObserver(() => {
      window.opened ||= Boolean(document.querySelector(".pond-umbrella"));
    }).observe(document.body, { childList: true, subtree: true })""")
    move(device, "field-0")
    assert device.page.evaluate("window.opened")
    device.hear("The umbrella keeps Ada dry")
    expect(score(device, "0 drops of 2, 1 umbrella")).to_be_visible()


def test_together_the_page_counts_the_animals_still_needed_and_cheers_for_all(flat):
    game = Staged(together=True, umbrellas=[0, 1], **THREE_ANIMALS).place("frog", 0)
    flat.open_record(game.roll("bee", "blue").lines)
    expect(score(flat, "0 drops of 2. 2 more animals to go!")).to_be_visible()
    expect(score(flat, "1 umbrella")).to_be_visible()
    move(flat, "field-5")
    flat.hear("One more animal to go!")
    flat.check_screen([PHONE, TABLET])

    flat.open_record(game.put(5).roll("butterfly", "pink").lines)
    move(flat, "field-7")
    flat.hear("All the animals are on the disc!")
    flat.hear("You kept the disc steady together!")


def test_together_the_drops_share_one_row_and_the_last_one_ends_kindly(flat):
    game = Staged(together=True, **TIPS_AT_ONCE).place("frog", 0, 110)
    flat.open_record(game.roll("frog", "red").lines)
    expect(flat.page.locator(".pond-drop")).to_have_count(1)
    assert move(flat, "field-0")["winners"] == []
    flat.hear("One water drop for all of us")
    flat.hear("The animals loved playing with you")


def test_after_the_last_round_the_page_says_why_the_winner_won(flat):
    game = Staged(rounds=1, **TIPS_AT_ONCE).place("frog", 0, 110)
    flat.open_record(game.roll("bee", "red").lines)
    move(flat, "field-0")
    flat.hear("That was the last round!")
    flat.hear("Bo got no drops at all.")


def test_the_rules_page_tells_the_family_rules_in_force_and_no_others(flat):
    flat.open_room("pond", rules={"together": True, "drops_to_end": 4, "rounds": 9})
    flat.button("Rules").click()
    rules = flat.page.locator(".rules-sheet")
    expect(rules).to_contain_text("nobody wins if you get 4")
    expect(rules).to_contain_text("9 rounds at most")
    for absent in ("Umbrellas", "Finish the round", "Who wins?", "Taking them off"):
        expect(rules).not_to_contain_text(absent)

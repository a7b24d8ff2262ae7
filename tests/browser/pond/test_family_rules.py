"""Playing together and the last round, as the pond shows and tells them."""

from playwright.sync_api import expect

from tests.browser.pond.playing import move, picture
from tests.browser.table import PHONE, TABLET
from tests.pond.staging import Staged

TIPS_AT_ONCE = {"stiffness": 0.03}
THREE_ANIMALS = {"frogs": 1, "butterflies": 1, "bees": 1, "stiffness": 0.5}


def test_together_the_page_counts_the_animals_still_needed_and_cheers_for_all(flat):
    game = Staged(together=True, umbrellas=[0, 1], **THREE_ANIMALS).place("frog", 0)
    flat.open_record(game.roll("bee", "blue").lines)
    expect(picture(flat, "0 drops of 2. 2 more animals to go!")).to_be_visible()
    expect(picture(flat, "1 umbrella")).to_be_visible()
    move(flat, "field-5")
    flat.hear("One more animal to go!")
    flat.check_screen([PHONE, TABLET])

    flat.open_record(game.put(5).roll("butterfly", "pink").lines)
    move(flat, "field-7")
    flat.hear("All the animals are on the disc!")
    flat.hear("You kept the disc steady together!")


def test_the_last_shared_drop_ends_kindly_and_after_the_last_round_the_win_is_explained(flat):
    game = Staged(together=True, **TIPS_AT_ONCE).place("frog", 0, 110)
    flat.open_record(game.roll("frog", "red").lines)
    expect(flat.page.locator(".pond-drop")).to_have_count(1)
    assert move(flat, "field-0")["winners"] == []
    flat.hear("One water drop for all of us")
    flat.hear("The animals loved playing with you")

    game = Staged(rounds=1, **TIPS_AT_ONCE).place("frog", 0, 110)
    flat.open_record(game.roll("bee", "red").lines)
    move(flat, "field-0")
    flat.hear("That was the last round!")
    flat.hear("Bo got no drops at all.")

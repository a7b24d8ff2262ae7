import pytest

from tests.pond.telling import (
    fields,
    lift,
    lifts,
    on_disc,
    only_ends,
    placed,
    pond,
    put,
    refusal,
    roll,
)


def all_placed():
    game = pond(frogs=2, butterflies=1, bees=1)
    return placed(game, ("frog", 0), ("frog", 4), ("butterfly", 2), ("bee", 8))


def test_seat_0_starts_by_rolling():
    assert (pond().turn, pond().awaits) == (0, "roll")
    assert refusal(pond(), do="put", x=70, y=20).code == "roll-first"


@pytest.mark.parametrize(
    ("x", "y", "code"),
    [(-70, 20, "wrong-field"), (30, 5, "point-in-pond"), (121, 5, "point-off-disc")],
)
def test_the_rolled_animal_goes_on_the_turns_fields_and_nowhere_else(x, y, code):
    game = roll(pond(), "frog", "red")
    assert refusal(game, do="put", x=x, y=y).code == code
    assert on_disc(put(game, 1)) == {"frog-1"}


def test_an_animal_that_can_be_put_must_be():
    game = roll(placed(pond(), ("bee", 0)), "frog", "red")
    assert (
        refusal(game, do="end").code == refusal(game, do="lift", piece="bee-1").code == "put-first"
    )


def test_if_the_supply_lacks_the_animal_the_turn_can_only_end():
    game = roll(placed(pond(frogs=1), ("frog", 0)), "frog", "blue")
    assert only_ends(game)
    assert refusal(game, do="put", x=-70, y=5).code == "nothing-to-do"
    assert game.apply({"do": "end"}).turn == 0


def test_an_animal_leaves_the_supply_at_its_put_and_is_never_held():
    game = roll(pond(), "frog", "red")
    assert (game.pile, game.held) == ((4, 4, 4), None)
    assert game.apply({"do": "put", "x": 70, "y": 20}).pile == (3, 4, 4)


def test_clearing_begins_when_a_turn_ends_with_the_supply_empty():
    game = lift(roll(all_placed(), "bee", "white"), "bee-1")
    assert (game.pile, game.held, game.awaits) == ((0, 0, 1), None, "roll")
    assert lifts(roll(game, "butterfly", "yellow")) == {"butterfly-1"}


def test_an_animal_on_the_turns_fields_is_cleared_before_others_of_its_kind():
    game = roll(all_placed(), "frog", "blue")
    assert lifts(game) == {"frog-2"}
    assert refusal(game, do="lift", piece="frog-1").code == "wrong-piece"
    assert refusal(game, do="lift", piece="bee-1").code == "wrong-animal"
    assert refusal(game, do="lift", piece="frog-3").code == "not-on-disc"
    assert refusal(game, do="end").code == "lift-first"


def test_with_none_on_the_turns_fields_any_of_that_kind_is_cleared():
    assert lifts(roll(all_placed(), "frog", "pink")) == {"frog-1", "frog-2"}


def test_if_the_disc_lacks_the_animal_the_turn_can_only_end():
    game = lift(roll(all_placed(), "bee", "white"), "bee-1")
    assert only_ends(roll(game, "bee", "white"))


def test_placing_begins_again_after_any_fall():
    game = lift(roll(all_placed(), "bee", "white"), "bee-1", fall=["frog-1"])
    assert fields(roll(game, "bee", "red")) == {0, 1}


def test_placing_begins_again_when_a_turn_ends_with_no_animal_on_the_disc():
    game = all_placed()
    for piece in ("frog-1", "frog-2", "butterfly-1", "bee-1"):
        game = lift(roll(game, piece[:-2], "smiley"), piece)
    assert fields(roll(game, "bee", "red")) == {0, 1}

import pytest

from tests.pond.telling import (
    FEW,
    FLY,
    fields,
    lift,
    lifts,
    on_disc,
    only_ends,
    placed,
    pond,
    put,
    roll,
)

EVERYWHERE = set(range(10))
ALL_THREE = ("frog", 0), ("butterfly", 2), ("bee", 4)


@pytest.mark.parametrize("variant", ["travel", "no-drops"])
class TestTravel:
    def test_on_a_smiley_any_piece_is_lifted_whatever_the_animal_die_shows(self, variant):
        game = placed(pond(variant=variant), ("frog", 0), ("bee", 5))
        assert lifts(roll(game, "butterfly", "smiley")) == {"frog-1", "bee-1"}

    @pytest.mark.parametrize(("way", "ahead"), [("clockwise", {9, 8}), ("anticlockwise", {1, 2})])
    def test_it_goes_to_one_of_the_next_two_fields(self, variant, way, ahead):
        game = placed(pond(variant=variant, direction=way), ("frog", 0))
        assert fields(lift(roll(game, "bee", "smiley"), "frog-1")) == ahead

    def test_with_an_empty_disc_the_smiley_works_as_usual(self, variant):
        assert fields(roll(pond(variant=variant), "bee", "smiley")) == EVERYWHERE

    def test_after_a_smiley_a_piece_from_the_pond_may_go_on_all_ten_fields(self, variant):
        game = roll(placed(pond(variant=variant), ("frog", 0)), "bee", "smiley")
        game = put(lift(game, "frog-1"), 9, into_pond=["frog-1"])
        assert fields(lift(game, "frog-1")) == EVERYWHERE


def test_pieces_travel_while_clearing_too():
    game = roll(placed(pond(variant="travel", **FEW), *ALL_THREE), "bee", "smiley")
    assert len(on_disc(put(lift(game, "frog-1"), 9))) == 3


class TestNoDrops:
    def test_frogs_then_butterflies_then_bees_are_dealt_round_the_table(self):
        assert pond(3, variant="no-drops").stock.piles == ((2, 1, 1), (1, 2, 1), (1, 1, 2))

    def test_what_does_not_make_a_full_round_stays_out(self):
        assert pond(variant="no-drops", **FEW).stock.piles == ((1, 0, 0), (0, 1, 0))

    def test_a_player_puts_from_their_own_hand_or_passes(self):
        game = pond(variant="no-drops", frogs=1)
        assert only_ends(roll(placed(game, ("bee", 0)), "frog", "red"))
        assert placed(game, ("frog", 0)).scores == (3, 4)

    def test_the_fallen_and_a_held_piece_go_to_the_hand_and_nobody_gets_a_drop(self):
        game = placed(pond(variant="no-drops", drops_to_end=1), ("frog", 0), ("bee", 5))
        game = lift(roll(game, "bee", "smiley"), "frog-1", fall=["bee-1"])
        assert (game.scores, game.outcome) == ((7, 5), None)

    def test_a_held_piece_is_not_in_the_hand(self):
        game = placed(pond(variant="no-drops"), ("frog", 0))
        assert lift(roll(game, "bee", "smiley"), "frog-1").scores == (5, 6)

    def test_whoever_ends_a_turn_with_an_empty_hand_wins(self):
        game = put(roll(pond(variant="no-drops", **FEW), "frog", "red"), 0, into_pond=["frog-1"])
        assert (game.scores, game.outcome) == ((0, 1), None)
        assert put(lift(game, "frog-1"), 0).outcome == ((0,), "empty-hand")


class TestDragonfly:
    def set_out(self, **rules):
        return put(pond(variant="dragonfly", **rules), 3)

    def test_seat_0_puts_it_on_any_field_and_then_rolls(self):
        game = pond(variant="dragonfly")
        assert (game.held, fields(game)) == (FLY, EVERYWHERE)
        assert (put(game, 3).turn, put(game, 3).awaits) == (0, "roll")

    def test_before_the_first_roll_a_fall_gives_no_drop(self):
        game = put(pond(variant="dragonfly"), 3, fall=[FLY])
        assert (game.scores, game.held, fields(game)) == ((0, 0), FLY, EVERYWHERE)

    def test_before_the_first_roll_it_goes_from_the_pond_to_any_field(self):
        game = put(pond(variant="dragonfly"), 3, into_pond=[FLY])
        assert fields(lift(game, FLY)) == EVERYWHERE

    def test_on_a_smiley_it_is_lifted_and_put_on_any_other_field(self):
        game = roll(placed(self.set_out(), ("frog", 0)), "frog", "smiley")
        assert lifts(game) == {FLY}
        assert fields(lift(game, FLY)) == EVERYWHERE - {3}

    def test_it_flies_while_clearing_too(self):
        assert lifts(roll(placed(self.set_out(**FEW), *ALL_THREE), "bee", "smiley")) == {FLY}

    def test_if_it_falls_the_splash_counts_and_the_same_player_puts_it_anywhere(self):
        game = put(roll(self.set_out(), "bee", "red"), 0, fall=[FLY])
        assert (game.scores, game.turn, game.held) == ((1, 0), 0, FLY)
        assert (fields(game), game.pile) == (EVERYWHERE, (4, 4, 3))

    def test_held_during_a_fall_it_may_go_back_where_it_stood(self):
        game = roll(placed(self.set_out(), ("frog", 0)), "frog", "smiley")
        game = lift(game, FLY, fall=["frog-1"])
        assert (game.scores, fields(game)) == ((0, 1), EVERYWHERE)

    def test_a_player_gets_at_most_one_drop_in_a_turn(self):
        game = put(roll(self.set_out(), "bee", "red"), 0, fall=[FLY])
        assert put(game, 5, fall=[FLY, "bee-1"]).scores == (1, 0)

    def test_an_empty_supply_means_clearing_even_after_a_fall(self):
        game = placed(self.set_out(**FEW), ("frog", 0), ("butterfly", 2))
        game = put(put(roll(game, "bee", "red"), 0, fall=[FLY]), 5)
        assert lifts(roll(game, "bee", "red")) == {"bee-1"}

    def test_it_does_not_keep_the_disc_from_counting_as_cleared(self):
        game = placed(self.set_out(**FEW), *ALL_THREE)
        for animal, _ in ALL_THREE:
            game = lift(roll(game, animal, "red"), f"{animal}-1")
        assert fields(roll(game, "bee", "red")) == {0, 1}

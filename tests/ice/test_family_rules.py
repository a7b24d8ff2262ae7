"""The last round, the head start and playing together, on the ice."""

import pytest

import splashbox
from splashbox.games import GAMES
from tests.ice.drawing import play, position, refusal

SEA = "A0 Ao Bo B1 C"
LAST_FLOE = "Ao A0 B C1 Co"


def test_the_game_ends_when_the_last_seat_has_played_round_number_rounds():
    game = play(position(SEA, "any 1", rounds=2), "end", "roll any 1", "end", "roll any 1", "end")
    game = play(game, "roll any 1")
    assert game.outcome is None
    assert play(game, "end").outcome == ((0, 1), "last-round")


def test_calling_the_last_round_changes_nothing_else():
    game = position(SEA, "any 1")
    assert play(game, "last-round") == game.changed(last_round=1)
    assert refusal(play(game, "last-round"), "last-round").code == "last-round-already"


def test_an_awaited_roll_belongs_to_the_round_that_it_will_begin():
    game = play(position(SEA, "any 1", rounds=9), "end", "roll any 1", "end", "last-round")
    assert game.last_round == 2


def test_the_last_round_cannot_be_called_before_the_first_roll_or_during_a_catch():
    assert refusal(splashbox.new_game("ice"), "last-round").code == "no-round-yet"
    assert refusal(position(SEA), "last-round").code == "no-round-yet"
    assert refusal(play(position(SEA, "any 1"), "fish b1"), "last-round").code == "catch-first"


def test_a_printed_ending_stops_the_last_round_at_once():
    game = play(position(SEA, "any 1", rounds=1), "fish b1", "catch 15 0")
    assert game.outcome == ((0,), "full-tub")


def test_with_finish_round_a_full_tub_lets_the_others_have_their_turn():
    game = play(position(SEA, "any 2", finish_round=True), "fish b1", "catch 15 0")
    assert (game.awaits, game.pips, game.last_round) == ("player", 1, 1)
    game = play(game, "end", "roll any 1", "fish c1", "catch 16 0", "end")
    assert game.outcome == ((1,), "full-tub")


def test_with_finish_round_the_reason_is_the_first_ending_that_was_met():
    game = play(position(LAST_FLOE, "any 2", finish_round=True), "hack c1", "fish c1", "catch 15 0")
    assert play(game, "end", "roll any 1", "end").outcome == ((0,), "all-floes-hacked")


@pytest.mark.parametrize(
    ("finish_round", "reason", "last_round"), [(False, "full-tub", None), (True, "empty-sea", 1)]
)
def test_a_catch_that_fills_a_tub_and_empties_the_sea(finish_round, reason, last_round):
    game = position(SEA, "any 1", small_fish=15, big_fish=0, finish_round=finish_round)
    game = play(game, "fish b1", "catch 15 0")
    assert (game.outcome.reason, game.last_round) == (reason, last_round)


def test_a_head_start_scores_and_fills_the_tub_but_does_not_come_out_of_the_sea():
    game = position(SEA, "any 1", head_start=[14, 3, 20])
    assert (game.scores, game.small_left) == ((14, 3), 75)
    assert play(game, "fish b1", "catch 1 0").outcome == ((0,), "full-tub")


def test_a_head_start_that_fills_a_tub_is_refused():
    with pytest.raises(splashbox.Unreadable, match="head_start of 15 fills a tub") as caught:
        splashbox.new_game("ice", rules={"head_start": [0, 15]})
    assert caught.value.details["key"] == "head_start"


def test_together_all_win_at_once_when_the_tubs_hold_the_goal_for_each():
    game = position(SEA, "any 2", together=True, finish_round=True, head_start=[0, 4])
    game = play(game, "fish b1", "catch 25 0")
    assert (game.outcome, game.last_round, game.view.needed) == (None, None, (1, 1))
    assert play(game, "fish c1", "catch 0 1").outcome == ((0, 1), "full-tub")


def test_together_nobody_wins_when_the_time_or_the_fish_run_out():
    game = position(SEA, "any 1", together=True, rounds=1, small_fish=5, big_fish=0)
    assert play(game, "end", "roll any 1", "end").outcome == ((), "last-round")
    assert play(game, "fish b1", "catch 5 0").outcome == ((), "empty-sea")


def test_together_the_last_fish_of_the_sea_can_win():
    game = position(SEA, "any 1", together=True, small_fish=30, big_fish=0)
    assert play(game, "fish b1", "catch 30 0").outcome == ((0, 1), "full-tub")


def test_together_hacking_every_floe_ends_nothing():
    assert play(position(LAST_FLOE, "any 2", together=True), "hack c1").awaits == "player"


def test_a_goal_above_all_the_fish_is_allowed_with_a_warning():
    rules = GAMES["ice"].rules(changes={"together": True, "fish_to_end": 30})
    assert not rules.warnings(3)
    assert list(rules.warnings(4)) == ["too-few-fish"]
    assert not rules.changed({"head_start": [20, 10]}).warnings(4)


def test_the_text_and_the_sketch_tell_the_round_and_the_fish_needed():
    game = position(SEA, "any 1", together=True, rounds=4)
    assert "round 1 of 4; 30 fish needed" in str(game)
    assert "round 1 of 4; 30 fish needed" in game._repr_svg_()

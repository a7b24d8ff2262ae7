from collections import Counter
from random import Random

import pytest

import splashbox
from splashbox.ice.research.chance import IceChance
from tests.ice.drawing import play, position, refusal

SEA = "A0 Ao Bo B1 C"


def chances(game, min_chance=0.0):
    chance = IceChance(game, min_chance)
    return [(chance.event(number), share) for number, share in chance.outcomes(game)]


def fishing(**rules):
    return play(position(SEA, rolled="fish 3", **rules), "fish b1")


def test_a_catch_follows_every_fish_and_nothing_else():
    assert fishing().awaits == "catch"
    assert refusal(fishing(), "end").code == "catch-first"
    assert refusal(position(SEA, rolled="fish 1"), "catch 0 0").code == "no-catch-due"


def test_a_catch_is_anything_up_to_what_is_left_of_each_size():
    game = fishing(small_fish=3, big_fish=2)
    assert play(game, "catch 3 1").scores == (5, 0)
    assert refusal(game, "catch 4 0").code == refusal(game, "catch 0 3").code == "too-many-fish"


def test_the_rod_takes_all_the_fish_under_a_hole():
    again = play(fishing(), "catch 1 0", "fish b1")
    assert [(str(catch), chance) for catch, chance in chances(again)] == [("catch 0 0", 1)]


def test_each_fish_is_caught_with_a_chance_of_one_in_the_unfished_holes():
    game = play(fishing(small_fish=2, big_fish=0), "catch 0 0", "fish c1")
    assert [chance for _, chance in chances(game)] == [9 / 16, 6 / 16, 1 / 16]


def test_the_last_unfished_hole_holds_all_that_is_left():
    game = play(position("Ax0 Ao Bx1", rolled="fish 1", small_fish=7, big_fish=2), "fish b1")
    assert str(splashbox.nature(game, Random(0))) == "catch 7 2"


@pytest.mark.parametrize(
    "game",
    [fishing(small_fish=9, big_fish=3), play(splashbox.new_game("ice"), "start a1", "start e4")],
    ids=["catch", "roll"],
)
def test_nature_draws_by_the_stated_chances(game):
    rng, draws = Random(1), 20_000
    seen = Counter(splashbox.nature(game, rng) for _ in range(draws))
    expected = dict(chances(game))
    assert sum(expected.values()) == pytest.approx(1)
    assert seen.keys() <= expected.keys()
    for event, chance in expected.items():
        assert seen[event] / draws == pytest.approx(chance, abs=0.01)


def test_a_least_chance_drops_the_tail_of_the_catches_and_scales_up_the_rest():
    game = play(splashbox.new_game("ice"), "start a1", "start e4", "roll any 2 calm 1")
    game = play(game, "hack b1", "fish b1")
    likely = {catch: chance for catch, chance in chances(game) if chance >= 0.0001}
    assert (len(chances(game)), len(likely)) == (1216, 21)
    scaled = {catch: chance / sum(likely.values()) for catch, chance in likely.items()}
    assert dict(chances(game, 0.0001)) == pytest.approx(scaled)
    assert [str(catch) for catch, _ in chances(game, 0.9)] == ["catch 0 0"]


def test_the_game_ends_at_once_at_15_fish_big_and_small_alike():
    assert play(fishing(), "catch 0 14").outcome is None
    game = play(fishing(), "catch 14 1")
    assert game.outcome == ((0,), "full-tub")
    assert game.legal() == ()
    assert refusal(game, "end").code == "game-over"


def test_the_game_ends_at_once_when_every_floe_has_a_hacked_hole():
    game = play(position("Ao B0 C Do1", rolled="any 4"), "hack c1")
    assert game.outcome is None
    assert play(game, "step c1", "hack b1").outcome.reason == "all-floes-hacked"


def test_the_game_ends_when_no_fish_is_left_under_the_ice():
    assert play(fishing(small_fish=2, big_fish=1), "catch 2 1").outcome == ((0,), "empty-sea")


def test_a_small_fish_scores_1_and_a_big_one_2_or_what_the_house_says():
    assert play(fishing(), "catch 3 2").scores == (7, 0)
    assert play(fishing(big_points=5), "catch 3 2").scores == (13, 0)


def test_most_points_wins_which_need_not_be_who_ended_the_game():
    game = play(fishing(), "catch 0 10", "end", "roll any 1", "fish c1", "catch 15 0")
    assert (game.scores, game.outcome.winners) == ((20, 15), (0,))


def test_equal_players_share_the_win():
    game = play(fishing(), "catch 1 7", "end", "roll any 1", "fish c1", "catch 15 0")
    assert game.outcome.winners == (0, 1)

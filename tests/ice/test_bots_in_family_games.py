"""The bots, the hints and the win chances count help and the rounds left, and play together."""

import pytest

import splashbox
from splashbox.games import GAMES
from tests.ice.drawing import play, position
from tests.ice.test_ice_bots import PLANNERS, leading, turn_of

COACH = GAMES["ice"].coach
LAST_FLOE = """
    Ax A0 B  B  Cx C
    A  A  B  B  C  C1
    """
FRIEND_AT_A_HOLE = """
    A0 Ax B  B  C  Co D
    A  A  B  B  C  C1 D
    """


def chances(players=2, **rules):
    return COACH.win_chances(splashbox.new_game("ice", players, rules=rules))


@pytest.mark.parametrize("level", PLANNERS)
@pytest.mark.parametrize("finish_round", [False, True])
def test_a_planner_counts_a_head_start_before_it_hacks_the_last_floe(level, finish_round):
    def hacks_it(head_start):
        game = position(LAST_FLOE, "hack 1", head_start=head_start, finish_round=finish_round)
        return bool({"hack c1", "hack c2"} & set(turn_of(level, game)))

    assert hacks_it([9, 0])
    assert not hacks_it([0, 9])


@pytest.mark.parametrize("level", PLANNERS)
def test_a_planner_prepares_nothing_in_the_last_turn_of_the_game(level):
    game = position("A A1 B B C C0 D D", "hack 2", rounds=1)
    assert turn_of(level, play(game, "end", "roll hack 2")) == ["end"]


@pytest.mark.parametrize("level", PLANNERS)
def test_together_a_planner_leaves_a_friends_hole_open(level):
    moves = turn_of(level, position(FRIEND_AT_A_HOLE, "hack 1", "crystal 0", together=True))
    assert "freeze f1" not in moves


@pytest.mark.parametrize("level", PLANNERS)
def test_together_a_planner_spends_its_last_turn_on_holes_for_the_friend(level):
    game = position("A A A0 B B1 C", "hack 1", together=True, rounds=1, fish_to_end=8)
    assert turn_of(level, game) == ["hack d1", "end"]
    assert COACH.hint(game).reason == "hack-for-friend"


def test_a_hint_knows_the_last_turn_and_the_hack_that_makes_a_round_the_last():
    assert COACH.hint(position("A0 Ao B1 B C", "fish 1", rounds=1)).reason == "fish-last"
    game = leading(position(LAST_FLOE, "hack 1", finish_round=True), 0)
    assert COACH.hint(game).reason == "hack-to-finish"


def test_a_head_start_is_worth_more_in_a_short_game():
    even, long, short = chances(), chances(head_start=[0, 3]), chances(head_start=[0, 3], rounds=2)
    assert even[1] < 0.5 < long[1] < short[1]
    assert sum(short) == pytest.approx(1)


def test_the_leader_has_all_but_won_when_the_last_turn_has_no_pip_left():
    game = position("A A1 B B C C0 D D", "move 1", rounds=1, head_start=[2])
    assert COACH.win_chances(play(game, "end", "roll move 1"))[0] > 0.99


def test_together_all_have_the_same_chance_which_grows_with_the_time():
    hurried, calm = (chances(3, together=True, rounds=rounds) for rounds in (8, 25))
    assert len(set(hurried)) == 1
    assert hurried[0] < 0.1 < 0.9 < calm[0]
    assert chances(together=True, fish_to_end=50) == (0, 0)

import pytest

from tests.ice.drawing import places, play, position, refusal, verbs

SEA = """
    A  Ao B  B
    A  A0 B  B
    C1 C  D  D
"""


def test_the_pips_of_both_dice_are_added_and_each_pays_for_one_action():
    game = position(SEA, rolled="hack 1", weather="calm 2")
    game = play(game, "hack a1", "hack a2", "hack c1")
    assert verbs(game) == {"end"}
    assert refusal(game, "hack c2").code == "no-pips"


@pytest.mark.parametrize(("face", "verb"), [("move", "step"), ("hack", "hack"), ("fish", "fish")])
def test_the_white_die_says_what_the_pips_pay_for(face, verb):
    assert verbs(position(SEA, rolled=f"{face} 2")) == {verb, "end"}


def test_another_action_than_the_white_die_shows_is_refused():
    reason = refusal(position(SEA, rolled="move 2"), "hack a1").reason
    assert reason == "the white die shows move, so you cannot hack"


def test_any_allows_all_three_actions_in_any_order():
    game = position(SEA, rolled="any 4")
    assert play(game, "fish b1", "catch 1 0", "step c2", "hack d1", "step d2").pips == 0


def test_pips_may_go_unused_also_on_move():
    game = play(position(SEA, rolled="move 2"), "end")
    assert (game.turn, game.awaits) == (1, "roll")


def test_after_the_last_seat_it_is_seat_0_again():
    assert play(position(SEA, rolled="any 1"), "end", "roll any 1", "end").turn == 0


def test_the_dice_are_rolled_first_and_once():
    assert refusal(position(SEA), "end").code == "roll-first"
    assert refusal(position(SEA, rolled="any 1"), "roll any 1").code == "no-roll-due"


def test_the_dice_show_only_their_own_faces():
    assert refusal(position(SEA), "roll any 6").code == "no-such-roll"


def test_a_figure_steps_to_a_touching_hole_whole_open_or_frozen():
    game = position("A Ao A*\nB B0 B\nC C C\nD1 D D", rolled="move 1")
    assert places(game, "step") == {"a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"}


def test_a_figure_cannot_step_onto_a_thawed_floe():
    game = position(
        """
        A  A  B~ B~
        A  A0 B~ B~
        C1 C  D  D
        """,
        rolled="move 2",
    )
    assert places(game, "step") == {"a1", "b1", "a2", "b3", "c3"}
    assert refusal(game, "step c2").reason == "floe B is thawed"


def test_a_figure_never_steps_on_or_jumps_over_another():
    game = position("A0 B1 C", rolled="move 2")
    assert refusal(game, "step b1").code == "hole-taken"
    assert refusal(game, "step c1").code == "hole-too-far"


def test_a_figure_may_turn_as_often_as_it_likes():
    game = position(SEA, rolled="move 4")
    assert play(game, "step a1", "step b1", "step a1", "step b2").figures == game.figures


def test_a_figure_may_pass_corner_to_corner_between_two_obstacles():
    game = position("A0 B~\nC1 D", rolled="move 1")
    assert places(game, "step") == {"b2"}


def test_a_touching_whole_hole_without_a_figure_can_be_hacked_on_thawed_floes_too():
    game = position(
        """
        A* Ao B~ B~
        A  A0 B~ B~
        C1 C  D  D
        """,
        rolled="hack 1",
    )
    assert places(game, "hack") == {"c1", "a2", "c2", "b3", "c3"}
    assert refusal(game, "hack a1").code == refusal(game, "hack b1").code == "hole-hacked"
    assert refusal(game, "hack a3").code == refusal(game, "hack b2").code == "hole-taken"


def test_the_rod_reaches_open_holes_on_or_beside_the_floe_thawed_ones_too():
    game = position(
        """
        A0 Ao Bo~ Bo~
        A  Ao B~  B~
        C  Co Do  Do
        Co C1 E   E
        """,
        rolled="fish 1",
    )
    assert places(game, "fish") == {"b1", "c1", "b2", "b3", "c3"}
    assert refusal(game, "fish d1").code == "hole-out-of-reach"
    assert refusal(game, "fish a2").code == "hole-whole"


def test_one_may_fish_under_ones_own_figure_but_not_under_another():
    game = position("Ao0 Bo1 C", rolled="fish 1")
    assert places(game, "fish") == {"a1"}
    assert refusal(game, "fish b1").code == "hole-taken"


def test_anyone_may_fish_a_hole_whoever_hacked_it():
    game = play(position("A0 A B1 C", rolled="any 1"), "hack b1", "end", "roll any 1")
    assert places(game, "fish") == {"b1"}


def test_an_emptied_hole_costs_a_pip_and_yields_nothing():
    game = play(position("A0 Ax B1", rolled="fish 2"), "fish b1")
    assert refusal(game, "catch 1 0").code == "hole-emptied"
    assert play(game, "catch 0 0").pips == 1


def test_a_place_that_is_not_on_the_board_is_refused():
    game = position(SEA, rolled="any 1", weather="drop 1")
    assert refusal(game, "step z9").reason == "there is no hole z9"
    assert refusal(game, "thaw Z").reason == "there is no floe Z"


def test_with_reach_figure_the_rod_reaches_only_under_and_beside_the_figure():
    game = position("Ao0 Ao Ao Bo C1", rolled="fish 1", reach="figure")
    assert places(game, "fish") == {"a1", "b1"}


def test_without_diagonals_holes_touch_side_by_side_only_for_every_purpose():
    game = position("A0 B\nCo Do\nE1 E", rolled="any 1", diagonals=False)
    assert places(game, "step") == {"b1", "a2"}
    assert places(game, "hack") == {"b1"}
    assert places(game, "fish") == {"a2"}

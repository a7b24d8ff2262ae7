from tests.ice.drawing import places, play, position, refusal, verbs

SEA = """
    A0 Ao B~ Bo~
    C1 C* D  E
"""


def test_a_drop_thaws_a_floe_without_a_figure_or_refreezes_a_thawed_one():
    game = position(SEA, rolled="move 1", weather="drop 1")
    assert places(game, "thaw") == {"D", "E"}
    assert places(game, "refreeze") == {"B"}
    assert refusal(game, "thaw C").code == "floe-taken"
    assert refusal(game, "thaw B").code == "floe-thawed"
    assert refusal(game, "refreeze D").code == "floe-not-thawed"


def test_a_floe_thaws_only_while_a_drop_is_left_and_refreezing_returns_one():
    game = position(SEA, rolled="move 1", weather="drop 1", drops=1)
    assert refusal(game, "thaw D").code == "no-drop-left"
    assert "D" in places(play(game, "refreeze B", "end", "roll any 1 drop 1"), "thaw")


def test_a_crystal_freezes_an_open_hole_anywhere_or_reopens_a_frozen_one():
    game = position(SEA, rolled="move 1", weather="crystal 1")
    assert places(game, "freeze") == {"b1", "d1"}
    assert places(game, "reopen") == {"b2"}
    assert refusal(game, "freeze c2").code == "hole-whole"
    assert refusal(game, "freeze b2").code == "hole-frozen"
    assert refusal(game, "reopen b1").code == "hole-not-frozen"


def test_a_hole_can_be_frozen_under_a_figure():
    game = position("Ao0 Bo1 C", rolled="move 1", weather="crystal 1")
    assert places(game, "freeze") == {"a1", "b1"}


def test_a_hole_freezes_only_while_a_crystal_is_left_and_reopening_returns_one():
    game = position(SEA, rolled="move 1", weather="crystal 1", crystals=1)
    assert refusal(game, "freeze b1").code == "no-crystal-left"
    assert "b1" in places(play(game, "reopen b2", "end", "roll any 1 crystal 1"), "freeze")


def test_calm_changes_nothing():
    game = position(SEA, rolled="move 1", weather="calm 1")
    assert verbs(game) == {"step", "end"}
    assert refusal(game, "thaw D").code == "no-weather"


def test_the_weather_changes_once_at_any_moment_and_costs_no_pip():
    game = position(SEA, rolled="move 1", weather="drop 1")
    early = play(game, "thaw E", "step b1", "step c2")
    assert early == play(game, "step b1", "thaw E", "step c2")
    assert early == play(game, "step b1", "step c2", "thaw E")
    assert refusal(early, "refreeze B").code == "no-weather"


def test_a_drop_never_hides_a_hole():
    game = position("A0 Bo C1 D", rolled="fish 1", weather="drop 0")
    assert places(play(game, "thaw B"), "fish") == {"b1"}


def test_a_frozen_hole_cannot_be_hacked_or_fished_and_keeps_its_fish():
    game = position("A0 A* B1", rolled="any 1", weather="crystal 0")
    assert refusal(game, "hack b1").code == "hole-hacked"
    assert refusal(game, "fish b1").code == "hole-frozen"
    assert play(game, "reopen b1", "fish b1", "catch 3 0").scores == (3, 0)


def test_a_frozen_hole_still_counts_as_hacked():
    game = play(position("A0 A* B B1", rolled="any 2"), "step b1", "hack c1")
    assert game.outcome.reason == "all-floes-hacked"


def test_a_turn_cannot_end_while_its_weather_change_is_possible():
    game = position(SEA, rolled="move 1", weather="drop 1")
    assert refusal(game, "end").code == "weather-first"
    assert play(game, "thaw D", "end").turn == 1


def test_a_turn_can_end_while_no_weather_change_is_possible_at_that_moment():
    game = position("A0 A B1", rolled="hack 1", weather="crystal 1")
    assert "end" in verbs(game)
    assert "end" not in verbs(play(game, "hack b1"))

import splashbox
from tests.ice.drawing import places, play, position, refusal


def test_the_sea_is_80_holes_in_18_floes_of_four_or_five():
    board = splashbox.new_game("ice").setup.board
    assert len(board.holes) == 80
    assert len(board.floes) == 18
    assert {floe.bit_count() for floe in board.floes.values()} == {4, 5}


def test_a_hole_is_named_by_column_and_row_from_the_top_left():
    board = splashbox.new_game("ice").setup.board
    assert board.names(board.floes["A"]) == ["a1", "b1", "a2", "b2"]
    assert board.names(board.floes["Q"]) == ["g7", "e8", "f8", "g8"]


def test_holes_touch_side_by_side_and_corner_to_corner_but_not_round_the_edge():
    board = splashbox.new_game("ice").setup.board
    assert board.names(board.touching[board.holes["j2"]]) == ["i1", "j1", "i2", "i3", "j3"]
    assert board.names(board.touching[board.holes["a8"]]) == ["a7", "b7", "b8"]


def test_the_box_holds_5_drops_8_crystals_75_small_and_15_big_fish():
    rules = splashbox.new_game("ice").rules
    assert (rules.drops, rules.crystals, rules.small_fish, rules.big_fish) == (5, 8, 75, 15)


def test_the_dice_have_these_faces():
    rules = splashbox.new_game("ice").rules
    assert rules.white == ("move 2", "hack 2", "fish 2", "any 1", "any 1", "any 2")
    assert rules.blue == ("calm 1", "calm 2", "calm 3", "drop 1", "crystal 1", "crystal 1")


def test_figures_start_in_seat_order_and_then_seat_0_rolls():
    game = splashbox.new_game("ice", 3)
    for seat, hole in enumerate(["a1", "e4", "j8"]):
        assert (game.turn, game.awaits) == (seat, "player")
        game = play(game, f"start {hole}")
    assert (game.turn, game.awaits) == (0, "roll")


def test_a_figure_starts_on_any_hole_of_a_floe_without_a_figure():
    game = play(splashbox.new_game("ice", rules={"board": ["AAB", "CCB"]}), "start a1")
    assert places(game, "start") == {"c1", "a2", "b2", "c2"}
    assert refusal(game, "start b1").reason == "a figure stands on floe A"


def test_nothing_else_happens_before_every_figure_has_started():
    game = play(splashbox.new_game("ice"), "start a1")
    for move in ("end", "step b1", "roll any 1 calm 1"):
        assert refusal(game, move).code == "start-first"


def test_a_figure_starts_only_once():
    assert refusal(position("A0 B1 C", rolled="any 1"), "start c1").code == "already-started"


def test_the_beginner_preset_has_no_blue_die_a_nearer_goal_and_equal_fish():
    game = play(splashbox.new_game("ice", preset="beginner"), "start a1", "start e4")
    assert (game.rules.fish_to_end, game.rules.big_points) == (10, 1)
    assert game.rules.white == ("move 3", "hack 3", "fish 3", "any 2", "any 3", "any 3")
    assert game.apply({"do": "roll", "white": "any 3"}).pips == 3
    assert refusal(game, "roll any 3 calm 1").code == "no-such-roll"


def test_a_position_prints_as_it_is_drawn():
    game = position("A0 Ax Bo~\nC1 C* B~", rolled="any 2", weather="drop 1")
    assert str(game).splitlines() == [
        "    a   b   c",
        " 1  A0  Ax  Bo~",
        " 2  C1  C*  B~",
        "seat 0 to play; scores 0, 0",
        "any 3, drop",
    ]

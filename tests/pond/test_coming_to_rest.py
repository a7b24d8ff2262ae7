import pytest

from tests.pond.telling import (
    fields,
    lift,
    lifts,
    on_disc,
    placed,
    pond,
    put,
    refusal,
    roll,
    splash,
)

LYING = [70, 20, 7, 1, 0, 0, 0]


def bee_to_put(**rules):
    """Seat 0 has rolled a bee on blue, with two frogs on the disc."""
    return roll(placed(pond(**rules), ("frog", 0), ("frog", 2)), "bee", "blue")


def test_the_disc_comes_to_rest_after_every_put_and_at_no_other_time():
    moving = bee_to_put().apply({"do": "put", "x": -70, "y": 5})
    assert (moving.awaits, moving.turn, moving.legal()) == ("rest", 0, ())
    assert refusal(moving, do="end").code == "rest-first"
    assert refusal(pond(), do="rest", poses={}, fell=[]).code == "no-rest-due"


def test_if_nothing_happens_the_turn_passes_without_an_end():
    game = put(bee_to_put(), 4)
    assert (game.turn, game.awaits, game.scores) == (1, "roll", (0, 0))


def test_a_fall_is_a_splash_which_returns_the_fallen_and_gives_the_player_a_drop():
    game = put(bee_to_put(), 4, fall=["frog-2", "bee-1"])
    assert (game.pile, game.scores, game.turn) == ((3, 4, 4), (1, 0), 1)


def test_a_piece_in_the_pond_is_lifted_held_and_put_on_the_turns_fields_without_a_splash():
    game = put(bee_to_put(), 4, into_pond=["frog-2"])
    assert lifts(game) == {"frog-2"}
    assert refusal(game, do="lift", piece="frog-1").code == "rescue-first"
    game = lift(game, "frog-2")
    assert (game.held, fields(game)) == ("frog-2", {4, 5})
    game = put(game, 5)
    assert (on_disc(game), game.scores, game.turn) == ({"frog-1", "frog-2", "bee-1"}, (0, 0), 1)


def test_a_held_piece_is_put_before_the_next_is_lifted_from_the_pond():
    game = put(bee_to_put(), 4, into_pond=["frog-1", "frog-2"])
    assert lifts(game) == {"frog-1", "frog-2"}
    assert lifts(put(lift(game, "frog-1"), 4)) == {"frog-2"}


def test_a_lifted_piece_keeps_its_number():
    game = put(bee_to_put(), 4, fall=["frog-1"])
    game = put(roll(game, "bee", "red"), 0, into_pond=["frog-2"])
    assert "frog-2" in on_disc(put(lift(game, "frog-2"), 1))


def test_a_piece_that_is_held_during_a_fall_returns_to_the_supply():
    game = lift(put(bee_to_put(), 4, into_pond=["frog-2"]), "frog-2", fall=["bee-1"])
    assert (game.pile, game.held, game.turn) == ((3, 4, 4), None, 1)


def test_pieces_are_rescued_from_the_pond_while_clearing_too():
    game = placed(pond(frogs=1, butterflies=1, bees=1), ("frog", 0), ("butterfly", 2), ("bee", 4))
    game = lift(roll(game, "bee", "white"), "bee-1", into_pond=["frog-1"])
    assert fields(lift(game, "frog-1")) == {8, 9}


def test_a_players_second_drop_ends_the_game_at_once():
    game = splash(splash(pond()))
    assert game.outcome is None
    game = splash(game)
    assert (game.scores, game.outcome) == ((2, 1), ((1,), "last-drop"))
    assert refusal(game, do="roll", animal="bee", colour="red").code == "game-over"


def test_the_fewest_drops_wins_and_equal_players_share_the_win():
    assert splash(pond(3, drops_to_end=1)).outcome.winners == (1, 2)


@pytest.mark.parametrize(
    ("poses", "fell", "reason"),
    [
        ({"frog-1": LYING}, [], "bee-1 is missing"),
        ({"frog-1": LYING, "bee-1": LYING}, ["bee-1"], "bee-1 is named twice"),
        ({"frog-1": LYING}, ["bee-1", "bee-1"], "bee-1 is named twice"),
        ({"frog-1": LYING}, ["bee-1", "bee-2"], "bee-2 was not on it"),
        ({"frog-1": [120.01, 0, 7, 1, 0, 0, 0], "bee-1": LYING}, [], "beyond the disc's edge"),
        ({"frog-1": [9, 0, 7, 1, 0, 0, 0]}, ["bee-1"], "nothing stays in the pond"),
    ],
)
def test_a_rest_names_each_piece_once_and_where_it_can_be(poses, fell, reason):
    game = roll(placed(pond(), ("frog", 0)), "bee", "red").apply({"do": "put", "x": 70, "y": 5})
    assert reason in refusal(game, do="rest", poses=poses, fell=fell).reason


def test_the_rules_know_nothing_of_physics():
    game = roll(pond(), "bee", "red").apply({"do": "put", "x": 70, "y": 5})
    hovering = {"bee-1": [-100, 0, 900, 0, 0, 0, 0]}
    assert game.apply({"do": "rest", "poses": hovering, "fell": []}).poses[0].field == 5

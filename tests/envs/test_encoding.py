"""An encoding serves the rules that it was made for, and says so under any others."""

import pytest

from splashbox import Unreadable, new_game
from splashbox.envs import encoding


@pytest.mark.parametrize(
    ("game", "other", "told"),
    [
        ("ice", new_game("ice", 3), "for 2 players of ice, but the position has 3 players"),
        ("ice", new_game("pond"), "has 2 players of pond"),
        ("ice", new_game("ice", rules={"rounds": 7}), "for rounds = 0, but .* rounds = 7"),
        ("ice", new_game("ice", rules={"small_fish": 200}), "small_fish = 200"),
        ("pond", new_game("pond", rules={"frogs": 6}), "frogs = 6"),
        ("pond", new_game("pond", rules={"umbrellas": [1]}), "umbrellas"),
    ],
)
def test_a_position_of_other_rules_is_refused_with_the_difference(game, other, told):
    made = encoding(new_game(game))
    many = lambda one: made.observe_many([one], [0]), lambda one: made.mask_many([one])
    for ask in (made.observe, made.mask, made.legal_actions, *many):
        with pytest.raises(Unreadable, match=told):
            ask(other)


@pytest.mark.parametrize(("game", "help"), [("ice", "head_start"), ("pond", "umbrellas")])
def test_help_may_move_round_the_table(game, help):
    moved = new_game(game, rules={help: [0, 2]})
    seen = encoding(new_game(game, rules={help: [2]})).observe(moved)
    assert (seen == encoding(moved).observe(moved)).all()


@pytest.mark.parametrize(("game", "told"), [("pond", 'did you mean "grid"'), ("ice", "no option")])
def test_a_misspelt_option_is_named(game, told):
    with pytest.raises(Unreadable, match=told):
        encoding(new_game(game), gird=(2, 2))


@pytest.mark.parametrize("game", ["ice", "pond"])
@pytest.mark.parametrize("seat", [2, 5, -1, 0.5])
def test_a_seat_that_is_not_at_the_table_is_refused(game, seat):
    position = new_game(game)
    with pytest.raises(Unreadable, match="seat must be"):
        encoding(position).observe(position, seat)
    with pytest.raises(Unreadable, match="seat must be"):
        encoding(position).observe_many([position], [seat])

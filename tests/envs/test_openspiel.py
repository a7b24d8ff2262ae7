import copy
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts

import splashbox.envs.openspiel

SMALL = "splashbox_ice(board=AABB/CCDD/CEED,small_fish=9,big_fish=2,fish_to_end=5,diagonals=False)"
POND = "splashbox_pond(preset=dragonfly,grid=2/1,drops_to_end=1,stiffness=0.06)"


def states(game, choose=None):
    rng, state = np.random.RandomState(1), game.new_initial_state()
    while not state.is_terminal():
        yield state
        if state.is_chance_node():
            actions, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choice(actions, p=chances))
        else:
            state.apply_action(choose(state) if choose else rng.choice(state.legal_actions()))
    yield state


@pytest.mark.parametrize(
    "name",
    [
        "splashbox_ice(max_events=60)",
        "splashbox_ice(players=4,preset=little,min_chance=0.001)",
        SMALL,
        POND,
    ],
)
def test_openspiels_own_check_passes_with_serialisation(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_parameters_set_house_rules():
    rules = pyspiel.load_game("splashbox_ice(preset=beginner,drops=0)").first.rules
    assert (rules.fish_to_end, rules.drops) == (10, 0)
    assert pyspiel.load_game("splashbox_ice", {"blue": "/"}).first.rules.blue == ()
    assert pyspiel.load_game(SMALL).first.rules.board == ("AABB", "CCDD", "CEED")


@pytest.mark.parametrize(
    ("name", "preset", "given"),
    [
        ("ice", "quick", {"finish_round": False}),
        ("ice", "together", {"together": False}),
        ("ice", "little", {"big_fish": 15, "big_points": 2}),
        ("pond", "quick", {"rounds": 0, "finish_round": False}),
        ("pond", "together", {"bees": 4, "together": False}),
    ],
)
def test_a_parameter_with_its_classic_value_undoes_a_presets_rule(name, preset, given):
    game = pyspiel.load_game(f"splashbox_{name}", {"preset": preset, **given})
    again = pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))
    for each in (game, *again):
        assert each.first.rules == splashbox.new_game(name, preset=preset, rules=given).rules


@pytest.mark.parametrize("given", ["drops=-1", "reach=", "board=/"])
def test_a_parameter_that_is_no_rule_is_refused_and_not_passed_over(given):
    with pytest.raises(splashbox.Unreadable):
        pyspiel.load_game(f"splashbox_ice({given})")


def test_actions_ascend_have_names_of_their_own_and_are_the_legal_events():
    for state in states(pyspiel.load_game("splashbox_ice(max_events=120)")):
        actions = state.legal_actions()
        names = [state.action_to_string(action) for action in actions]
        assert actions == sorted(actions)
        assert len(set(names)) == len(names)
        if state.is_player_node():
            assert set(names) == set(map(str, state.position.legal()))
    assert (len(state.history()), state.returns()) == (120, [0, 0])


def test_chance_has_exact_probabilities():
    seen = {}
    for state in states(pyspiel.load_game(SMALL)):
        if state.is_chance_node():
            chances = {state.action_to_string(a): p for a, p in state.chance_outcomes()}
            assert sum(chances.values()) == pytest.approx(1, abs=1e-12)
            seen = chances | seen
    assert seen["roll any 1 crystal 1"] == 4 / 36
    assert seen["catch 0 0"] == pytest.approx((11 / 12) ** 11, rel=1e-12)


def test_an_illegal_action_changes_nothing():
    game = pyspiel.load_game("splashbox_ice")
    state = game.new_initial_state()
    with pytest.raises(splashbox.Illegal):
        state.apply_action(game.num_distinct_actions() - 1)
    assert (state.history(), state.position) == ([], game.first)


def test_a_state_copies_and_pickles():
    for state in states(pyspiel.load_game(SMALL)):
        for twin in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
            assert (twin.position, twin.history()) == (state.position, state.history())
            assert twin.legal_actions() == state.legal_actions()


def test_openspiels_mcts_plays_a_whole_game():
    game, rng = pyspiel.load_game(SMALL), np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 3, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    *_, last = states(game, bot.step)
    assert last.position.outcome
    assert sum(last.returns()) == 0


@pytest.mark.parametrize("name", [SMALL, POND])
def test_a_game_copies_and_pickles(name):
    game = pyspiel.load_game(name)
    for twin in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin.new_initial_state().position == game.first


def test_parameters_set_the_family_rules():
    rules = pyspiel.load_game("splashbox_ice(head_start=3/,finish_round=True,rounds=4)").first.rules
    assert (rules.head_start, rules.finish_round, rules.rounds) == ((3,), True, 4)
    assert pyspiel.load_game("splashbox_pond(umbrellas=0/2)").first.rules.umbrellas == (0, 2)
    assert pyspiel.load_game("splashbox_ice(preset=little)").first.rules.finish_round


@pytest.mark.parametrize(
    "name", ["splashbox_ice(together=True)", "splashbox_pond(preset=together)"]
)
def test_a_zero_sum_game_refuses_to_be_played_together(name):
    with pytest.raises(splashbox.Unreadable, match="zero-sum"):
        pyspiel.load_game(name)


def first_catch(name):
    played = states(pyspiel.load_game(name))
    return dict(next(s for s in played if s.position.awaits == "catch").chance_outcomes())


def test_min_chance_drops_the_tail_and_scales_up_the_rest():
    every, likely = first_catch("splashbox_ice"), first_catch("splashbox_ice(min_chance=0.0001)")
    kept = {action: chance for action, chance in every.items() if chance >= 0.0001}
    assert (len(every), len(likely)) == (1216, 21)
    assert likely == pytest.approx({a: chance / sum(kept.values()) for a, chance in kept.items()})


def test_at_the_pond_only_the_dice_are_chance_and_puts_are_on_the_grid():
    game = pyspiel.load_game(POND)
    assert len(game.new_initial_state().legal_actions()) == 20
    awaited = [state.position.awaits for state in states(game)]
    assert set(awaited) == {"player", "roll", None}

import copy
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts

import splashbox.envs.openspiel

SMALL = "splashbox_ice(board=AABB/CCDD/CEED,small_fish=9,big_fish=2,fish_to_end=5,diagonals=False)"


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
    "name", ["splashbox_ice(max_events=60)", "splashbox_ice(players=4,preset=beginner)", SMALL]
)
def test_openspiels_own_check_passes_with_serialisation(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_parameters_set_house_rules():
    rules = pyspiel.load_game("splashbox_ice(preset=beginner,drops=0)").first.rules
    assert (rules.fish_to_end, rules.drops) == (10, 0)
    assert pyspiel.load_game("splashbox_ice", {"blue": "/"}).first.rules.blue == ()
    assert pyspiel.load_game(SMALL).first.rules.board == ("AABB", "CCDD", "CEED")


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


def test_fault_14_an_illegal_action_changes_nothing():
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
    bot = mcts.MCTSBot(game, 2, 10, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    *_, last = states(game, bot.step)
    assert last.position.outcome
    assert sum(last.returns()) == 0

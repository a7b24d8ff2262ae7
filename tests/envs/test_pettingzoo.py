import copy
import pickle
from random import Random

import numpy as np
import pettingzoo
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import api_test, render_test, seed_test

import splashbox
from splashbox.envs import encoding, ice_v0, pond_v0
from splashbox.pond.material.disc import field_at
from splashbox.pond.material.house_rules import VARIANTS


def quick_pond(**options):
    return pond_v0.env(physics="quick", **options)


MAKERS = {
    "ice": ice_v0.env,
    "ice-beginner-4": lambda **options: ice_v0.env(players=4, preset="beginner", **options),
    "pond-exact": lambda **options: pond_v0.env(preset="short", **options),
    **{
        f"pond-{variant}-3": lambda variant=variant, **options: quick_pond(
            players=3, preset=variant, **options
        )
        for variant in VARIANTS
    },
}
each_env = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


def steps(env, seed=1):
    """Plays at random, and yields what `last` gives before each step."""
    env.reset(seed=seed)
    rng = Random(1)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        yield agent, observation, reward
        legal = np.flatnonzero(observation["action_mask"])
        env.step(None if terminated or truncated else rng.choice(list(legal)))


def returns(env, seed=1):
    earned = dict.fromkeys(env.possible_agents, 0)
    for agent, _, reward in steps(env, seed):
        earned[agent] += reward
    return list(earned.values())


# PettingZoo warns of these for every masked environment but its own, which it exempts by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("error")
@each_env
def test_pettingzoos_own_checks_pass(make):
    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=30)
    render_test(make)


@each_env
def test_the_mask_is_exactly_the_legal_actions_and_empty_for_who_waits(make):
    env = make(max_events=80)
    for agent, observation, _ in steps(env):
        accepted = []
        for event in env.encoding.events:
            try:
                accepted.append(bool(env.record.position.apply(event)))
            except splashbox.Illegal:
                accepted.append(False)
        stopped = env.truncations[agent]
        assert observation["action_mask"].tolist() == [a and not stopped for a in accepted]
        assert env.observation_space(agent).contains(observation)
        assert not any(env.observe(a)["action_mask"].any() for a in env.agents if a != agent)


@each_env
def test_a_second_reset_with_the_seed_repeats_the_game(make):
    env, texts = make(), []
    for seed in (7, np.int64(7), 8):
        returns(env, seed)
        texts.append(env.record.text())
    assert texts[0] == texts[1] != texts[2]
    assert splashbox.parse_record(texts[2]).position == env.record.position


@each_env
def test_an_illegal_action_changes_nothing(make):
    env, untouched = make(), make()
    for _, observation, _ in steps(env):
        mask = observation["action_mask"]
        for action in (np.argmin(mask), -1, len(mask), 1.0, True, "0") if mask.any() else ():
            with pytest.raises(splashbox.Refusal):
                env.step(action)
    returns(untouched)
    assert env.record.text() == untouched.record.text()


@each_env
def test_an_agent_cannot_choose_its_dice(make):
    env = make()
    assert {event.do for event in env.encoding.events}.isdisjoint({"roll", "catch", "rest"})
    assert {env.record.position.awaits for _ in steps(env)} == {"player", None}


@pytest.mark.parametrize("kind", [int, np.int16, np.uint64, np.array])
def test_any_kind_of_integer_is_an_action(kind):
    env = ice_v0.env()
    env.reset()
    env.step(kind(11))
    assert str(env.record.events[0]) == "start b2"


@each_env
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_like_the_original_and_apart_from_it(make, clone):
    env = make()
    env.reset(seed=3)
    twin, before = clone(env), env.record.text()
    for each in (twin, env):
        assert each.record.text() == before
        for _ in range(3):
            each.step(np.argmax(each.last()[0]["action_mask"]))
    assert twin.record.text() == env.record.text() != before


@each_env
def test_rewards_come_at_the_end_and_sum_to_zero(make):
    env = make()
    assert not any(reward for _, _, reward in steps(env) if env.record.position.awaits)
    earned, winners = returns(env), env.record.position.outcome.winners
    assert sum(earned) == pytest.approx(0)
    assert [earned[seat] for seat in winners] == [1 / len(winners)] * len(winners)


def test_the_environments_are_in_pettingzoos_registry():
    assert pettingzoo.make("aec", "splashbox/Pond-v0", players=4).max_num_agents == 4


def test_a_shared_win_is_split():
    assert sorted(returns(quick_pond(players=3, preset="short"))) == [-1, 0.5, 0.5]


@pytest.mark.parametrize(("make", "sign"), [(ice_v0.env, 1), (quick_pond, -1)])
def test_shaping_adds_up_to_the_final_lead(make, sign):
    env = make(shaping=0.1)
    shaped, (mine, theirs) = returns(env), env.record.position.scores
    assert shaped[0] == pytest.approx(returns(make())[0] + sign * 0.1 * (mine - theirs))
    assert sum(shaped) == pytest.approx(0)


@each_env
@pytest.mark.parametrize("limit", [1, 5])
def test_a_game_is_cut_short_at_max_events(make, limit):
    env = make(max_events=limit)
    assert not any(returns(env))
    assert len(env.record.events) == limit


def test_an_observation_is_from_the_observers_seat():
    games = [
        splashbox.new_game("ice")
        .apply({"do": "start", "hole": a})
        .apply({"do": "start", "hole": b})
        for a, b in (("a1", "c3"), ("c3", "a1"))
    ]
    observe = encoding(games[0]).observe
    planes = observe(games[0], 1)[:640].reshape(8, 8, 10)
    assert np.argwhere(planes[6:]).tolist() == [[0, 2, 2], [1, 0, 0]]
    assert np.array_equal(observe(games[1], 0)[:640], planes.ravel())


def test_the_ponds_grid_has_as_many_points_on_every_field():
    events = quick_pond(grid=(20, 20)).encoding.events
    fields = [field_at(event.x, event.y) for event in events if event.do == "put"]
    assert fields == [field for field in range(10) for _ in range(400)]


@pytest.mark.parametrize("make", [ice_v0.env, quick_pond])
def test_a_rendering_shows_each_move(make):
    env = make(render_mode="rgb_array")
    env.reset(seed=1)
    before = env.render()
    env.step(np.argmax(env.last()[0]["action_mask"]))
    assert env.render().shape == before.shape
    assert (env.render() != before).any()


@pytest.mark.parametrize(
    ("options", "reward"),
    [
        ({"rules": {"together": True, "fish_to_end": 1}}, 1),
        ({"rules": {"together": True, "rounds": 1}}, -1),
        ({"rules": {"together": True}, "max_events": 9}, 0),
    ],
)
def test_together_every_seat_gets_the_same_reward(options, reward):
    assert returns(ice_v0.env(players=3, **options)) == [reward] * 3


@pytest.mark.parametrize(
    ("make", "rules"),
    [
        (ice_v0.env, {"rounds": 3, "head_start": [0, 4], "finish_round": True}),
        (ice_v0.env, {"rounds": 3, "together": True}),
        (quick_pond, {"rounds": 9, "umbrellas": [2], "finish_round": True}),
        (quick_pond, {"together": True, "umbrellas": [0, 5]}),
    ],
)
def test_the_family_rules_append_numbers_that_stay_in_the_space(make, rules):
    env = make(rules=rules)
    assert env.encoding.size > make().encoding.size
    assert all(env.observation_space(agent).contains(seen) for agent, seen, _ in steps(env))


def test_a_step_before_the_first_reset_says_what_is_missing():
    with pytest.raises(ResetNeeded, match="call reset"):
        ice_v0.env().step(0)

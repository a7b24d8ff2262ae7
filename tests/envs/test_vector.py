import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import SyncVectorEnv
from gymnasium.wrappers import RecordEpisodeStatistics

import splashbox.envs
from splashbox.envs.against_bots import ManyAgainstBots


def ours(name="Ice", games=3, **options):
    return gymnasium.make_vec(f"splashbox/{name}-v0", games, **options)


def assert_same(one, other):
    *arrays, info = one
    *others, other_info = other
    assert info.keys() == other_info.keys()
    for mine, theirs in zip(
        [*arrays, *info.values()], [*others, *map(other_info.get, info)], strict=True
    ):
        assert np.array_equal(mine, theirs)
        assert mine.dtype == theirs.dtype


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Ice", {"preset": "little", "opponent": ["easy", "random"], "shaping": 0.1}),
        ("Ice", {"players": 3, "preset": "together", "max_events": 40}),
        ("Ice", {"preset": "little", "max_episode_steps": 30, "disable_env_checker": True}),
        ("Ice", {"preset": "little", "max_episode_steps": -1}),
        ("Pond", {"physics": "quick", "rules": {"umbrellas": [1], "rounds": 4}}),
    ],
)
def test_it_gives_the_episodes_of_single_environments_with_the_same_seeds(name, options):
    many = ours(name, **options)
    singles = gymnasium.make_vec(f"splashbox/{name}-v0", 3, "sync", **options)
    seen = many.reset(seed=7)
    assert_same(seen, singles.reset(seed=7))
    rng, ended = np.random.default_rng(1), 0
    for step in range(250):
        masks = seen[-1]["action_mask"]
        actions = (rng.random(masks.shape) + masks * (step % 20 > 0)).argmax(axis=1)
        seen = many.step(actions)
        assert_same(seen, singles.step(actions))
        ended += (seen[2] | seen[3]).sum()
    assert ended > 3
    some = np.array([False, True, False])
    restarted = [env.reset(options={"reset_mask": some})[0] for env in (many, singles)]
    assert np.array_equal(*restarted)


def test_ours_is_the_default_and_wrappers_need_the_mode_sync():
    assert type(ours()) is ManyAgainstBots
    envs = ours(vectorization_mode="sync", wrappers=[RecordEpisodeStatistics])
    assert type(envs) is SyncVectorEnv


def test_it_takes_continuous_actions():
    many = ours("Pond", continuous=True, physics="quick")
    many.reset(seed=1)
    assert not any(many.step(many.action_space.sample())[4]["refused"])


def test_it_copies_and_pickles():
    many = ours()
    actions = many.reset(seed=1)[1]["action_mask"].argmax(axis=1)
    twins = [copy.deepcopy(many), pickle.loads(pickle.dumps(many))]
    expected = many.step(actions)
    for twin in twins:
        assert_same(twin.step(actions), expected)


def test_a_step_before_the_first_reset_and_too_few_actions_are_refused():
    many = ours()
    with pytest.raises(gymnasium.error.ResetNeeded):
        many.step([0, 0, 0])
    many.reset(seed=1)
    with pytest.raises(splashbox.Unreadable, match="each of the 3 games"):
        many.step([0, 0])


@pytest.mark.parametrize("option", [{"continuous": "false"}, {"max_episode_steps": 0}])
def test_a_value_that_makes_no_sense_is_refused_by_name(option):
    with pytest.raises(splashbox.Unreadable, match=next(iter(option))):
        ours("Pond", **option)

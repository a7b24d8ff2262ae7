import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import splashbox
import splashbox.envs
from splashbox.envs.against_bots import AgainstBots

KINDS = {
    "ice": ("splashbox/Ice-v0", {"opponent": "easy"}),
    "pond": ("splashbox/Pond-v0", {"players": 3, "preset": "dragonfly", "physics": "quick"}),
    "pond-continuous": ("splashbox/Pond-v0", {"continuous": True, "preset": "short"}),
}


@pytest.fixture(params=KINDS.values(), ids=KINDS)
def env(request):
    name, options = request.param
    return gymnasium.make(name, **options).unwrapped


def play(env, seed):
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    masked = isinstance(env.action_space, gymnasium.spaces.Discrete)
    while True:
        assert env.record.position.turn == info["seat"]
        action = env.action_space.sample(info["action_mask"] if masked else None)
        _, reward, terminated, truncated, info = env.step(action)
        assert not info["refused"]
        if terminated or truncated:
            return reward, info["seat"], env.record.text()
        assert reward == 0


@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_check_passes(env):
    check_env(env)


def test_a_second_reset_with_the_seed_repeats_the_game(env):
    assert play(env, 5) == play(env, 5) != play(env, 6)


def test_the_last_reward_says_whether_the_agent_won(env):
    for seed in range(4):
        reward, seat, text = play(env, seed)
        assert (reward >= 0) == (seat in splashbox.parse_record(text).position.outcome.winners)


def test_an_environment_copies_and_pickles(env):
    env.reset(seed=1)
    action = np.argmax(env.action_masks()) if env.action_space.shape == () else [0.3, -0.2]
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    for twin in twins:
        twin.step(action)
    assert len({twin.record.text() for twin in twins}) == 1


def test_the_seat_is_random_unless_it_is_chosen():
    def seats(**options):
        env = gymnasium.make("splashbox/Ice-v0", players=3, **options)
        return {env.reset(seed=seed)[1]["seat"] for seed in range(30)}

    assert (seats(), seats(seat=2)) == ({0, 1, 2}, {2})


def test_an_illegal_action_changes_nothing_and_cannot_go_on_for_ever():
    env = gymnasium.make("splashbox/Ice-v0", seat=0, max_events=3)
    first, _ = env.reset(seed=1)
    for stops in (False, False, True):
        observation, reward, terminated, truncated, info = env.step(env.action_space.n - 1)
        assert (reward, terminated, truncated) == (0, False, stops)
        assert info["refused"] == "every figure must be put on the ice first"
        assert np.array_equal(observation, first)
    assert env.unwrapped.record.events == []


@pytest.mark.parametrize("corner", [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1), (7, -7)])
def test_every_continuous_action_is_legal(corner):
    env = gymnasium.make("splashbox/Pond-v0", continuous=True, physics="quick", preset="travel")
    for seed in range(20):
        env.reset(seed=seed)
        assert not env.step(np.array(corner, np.float32))[4]["refused"]


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_it_runs_in_a_vector(mode):
    options = {"context": "spawn"} if mode == "async" else {}
    envs = gymnasium.make_vec("splashbox/Ice-v0", 2, mode, options, preset="beginner")
    _, info = envs.reset(seed=1)
    envs.action_space.seed(1)
    ended = 0
    for _ in range(400):
        actions = [envs.single_action_space.sample(mask) for mask in info["action_mask"]]
        _, _, terminated, _, info = envs.step(np.array(actions))
        ended += terminated.sum()
    envs.close()
    assert ended >= 2


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"seat": 2}, "seat must be from 0 to 1"),
        ({"opponent": "clver"}, 'did you mean "clever"'),
        ({"oponent": "easy"}, 'did you mean "opponent"'),
        ({"max_event": 9}, 'did you mean "max_events"'),
        ({"grid": (2, 2)}, 'option "grid"'),
        ({"fish_to_end": 5}, "is a house rule"),
        ({"opponent": []}, "is empty"),
        ({"opponent": ["easy", 3]}, "an opponent is a level"),
        ({"continuous": True}, "no continuous actions"),
        ({"seat": 1, "max_events": 1}, "stops before seat 1 can move"),
    ],
)
def test_bad_options_are_refused(options, reason):
    with pytest.raises(splashbox.Unreadable, match=reason):
        gymnasium.make("splashbox/Ice-v0", **options).reset()


def test_a_rule_that_is_given_to_reset_is_refused_and_not_ignored():
    for env in (gymnasium.make("splashbox/Ice-v0"), splashbox.envs.ice_v0.env()):
        for options in ({"rules": {"fish_to_end": 3}}, {"fish_to_end": 3}, {"players": 3}):
            with pytest.raises(splashbox.Unreadable, match="reset cannot change"):
                env.reset(options=options)


class Counted:
    """Plays at random, and notes the seats for which it was asked."""

    def __init__(self):
        self.seats = set()

    def choose(self, position, rng):
        self.seats.add(position.turn)
        return rng.choice(position.legal())


def unwrapped(**options):
    return AgainstBots("ice", max_events=30, **options)


def test_a_list_with_a_bot_for_each_other_seat_is_seated_in_the_order_of_play():
    bots = [Counted(), Counted()]
    play(unwrapped(players=3, seat=1, opponent=bots), 1)
    assert [bot.seats for bot in bots] == [{2}, {0}]


def test_any_other_list_is_drawn_from_for_each_game():
    bots = [Counted(), Counted()]
    env = unwrapped(seat=0, opponent=bots)
    play(env, 1)
    assert sorted(len(bot.seats) for bot in bots) == [0, 1]
    for seed in range(8):
        play(env, seed)
    assert [bot.seats for bot in bots] == [{1}, {1}]


def test_an_opponent_may_be_named_as_on_the_command_line():
    assert play(unwrapped(opponent="tests.lab.bots:Careless(share=0.5)"), 1)


def test_an_opponent_may_not_call_the_last_round():
    with pytest.raises(splashbox.Illegal, match="no player's move"):
        play_blindly(unwrapped(opponent="tests.lab.bots:Sleepy", seat=0))


def play_blindly(env):
    _, info = env.reset(seed=1)
    for _ in range(20):
        *_, info = env.step(np.flatnonzero(info["action_mask"])[-1])

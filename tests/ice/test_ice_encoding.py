"""What learning agents see of the ice."""

from hashlib import sha256
from random import Random

import numpy as np
import pytest

import splashbox
from splashbox.ice.research.encoding import IceEncoding


def course(players=2, **options):
    """The positions of a game in which the same choices are made in every release."""
    rng, game = Random(3), splashbox.new_game("ice", players, **options)
    while game.awaits and game.turns < 40:
        yield game
        if game.awaits == "player":
            game = game.apply(rng.choice(sorted(game.legal(), key=str)))
        else:
            game = game.apply(splashbox.nature(game, rng))
    yield game


def digest(games):
    encoding, seen = IceEncoding(games[0]), sha256()
    for game in games:
        seen.update(encoding.mask(game).tobytes())
        for seat in range(game.players):
            seen.update(encoding.observe(game, seat).tobytes())
    return seen.hexdigest()[:12]


@pytest.mark.parametrize(
    ("players", "preset", "released"),
    [(2, "classic", "803f2eac345b"), (4, "beginner", "d3013f8967d4")],
)
def test_under_the_released_rules_an_agent_sees_what_it_always_saw(players, preset, released):
    assert digest([*course(players, preset=preset)]) == released


@pytest.mark.parametrize("preset", ["classic", "little", "together"])
def test_a_batch_is_its_positions_one_by_one(preset):
    games = [*course(3, preset=preset)]
    encoding, seats = IceEncoding(games[0]), [number % 3 for number in range(len(games))]
    observations, masks = encoding.observe_many(games, seats), encoding.mask_many(games)
    for game, seat, observation, mask in zip(games, seats, observations, masks, strict=True):
        assert np.array_equal(observation, encoding.observe(game, seat))
        assert np.array_equal(mask, encoding.mask(game))
        assert {encoding.events[n] for n in encoding.legal_actions(game)} == set(game.legal())
    assert 0 <= observations.min() <= observations.max() <= 1


@pytest.mark.parametrize(
    ("rules", "first", "last"),
    [
        ({"head_start": [3]}, [], []),
        ({"rounds": 2}, [0, 0], [1, 1]),
        ({"finish_round": True, "fish_to_end": 1}, [0], [1]),
        ({"together": True, "fish_to_end": 2, "head_start": [1], "small_fish": 900}, [0.25], [1]),
    ],
)
def test_numbers_are_appended_only_for_the_rules_in_play(rules, first, last):
    start, *_, end = course(rules=rules)
    encoding = IceEncoding(start)
    assert [encoding.observe(game)[658:].tolist() for game in (start, end)] == [first, last]

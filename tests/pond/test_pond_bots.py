"""How the bots play at the pond."""

from math import hypot
from random import Random

import pytest

import splashbox
from splashbox.games import GAMES
from splashbox.pond.bots.simple import PATIENT_ROUNDS
from tests.pond.staging import Staged
from tests.pond.telling import pond, put, roll


def choice(level, position, seed=0):
    return splashbox.make_bot("pond", level).choose(position, Random(seed))


def test_easy_has_an_unsteady_hand_and_random_a_gentle_one():
    position = Staged().roll("bee", "red").position
    assert {choice("random", position, seed).rush for seed in range(30)} == {0}
    assert len({choice("easy", position, seed).rush for seed in range(30)}) > 3


def test_clever_balances_the_disc():
    game = Staged().place("frog", 0, 80).roll("frog", "smiley")
    assert hypot(*game.play(choice("clever", game.position)).position.tilt) < 1.5


def test_the_champion_stays_dry_and_leaves_the_disc_leaning_for_the_next_player():
    game = Staged().roll("frog", "red")
    position = game.play(choice("champion", game.position)).position
    assert position.scores == (0, 0)
    assert hypot(*position.tilt) > 11


@pytest.mark.parametrize("level", ["easy", "clever", "champion"])
def test_after_many_dry_rounds_a_bot_takes_risks(level):
    position = Staged().place("frog", 0, 80).roll("frog", "smiley").position
    late = position._replace(turns=4 * PATIENT_ROUNDS)
    assert any(choice(level, late, seed).x > 60 for seed in range(20))


def test_the_champion_rescues_one_of_many_pieces_without_searching_every_order():
    game = pond()
    for field in (0, 2, 4, 6):
        game = put(roll(game, "bee", "smiley"), field)
    game = put(roll(game, "frog", "smiley"), 8, into_pond=[f"bee-{n}" for n in range(1, 5)])
    assert choice("champion", game) in game.legal()


def test_a_hint_names_the_heavy_side():
    game = Staged().place("frog", 5, 100, across=0.1).roll("bee", "red")
    coach = GAMES["pond"].coach
    hint = coach.hint(game.position)
    assert coach.reasons[hint.reason].format(**hint.details).startswith("The left side is heavy")

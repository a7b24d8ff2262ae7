from math import log10
from random import Random

import pytest

from splashbox.lab.statistics.ratings import ratings
from tests.lab.running import OWN, json_of, lab


def test_bots_are_rated_in_the_order_given_and_every_pair_plays():
    played = json_of(
        "tournament ice --preset beginner --bots easy,random,clever --games 40 --seed 1"
    )
    easy, random, clever = played["bots"]
    assert [bot["name"] for bot in played["bots"]] == ["easy", "random", "clever"]
    assert random["high"] < easy["low"] < easy["rating"] < clever["rating"] < clever["high"]
    assert [pair["bots"] for pair in played["pairs"]] == [[0, 1], [0, 2], [1, 2]]
    assert played["games"] == 40


def test_a_seed_repeats_a_tournament_of_bots_with_arguments():
    bots = f"{OWN}Careless(0.9, note='a, b)'),{OWN}Careless(share=0),easy,easy"
    line = "tournament ice --preset beginner --games 6 --seed 5 --bots"
    played = json_of(line, bots)
    assert played == json_of(line, bots)
    assert played["bots"][0]["name"] == f"{OWN}Careless(0.9, note='a, b)')"
    assert played["bots"][0]["rating"] < played["bots"][1]["rating"]
    assert "easy against easy #2" in lab(line, bots).out


def test_ratings_are_on_the_elo_scale():
    better, worse = ratings(2, {(0, 1): (7500, 2500)})
    assert better.value - worse.value == pytest.approx(400 * log10(3), abs=0.1)
    assert better.value + worse.value == pytest.approx(3000)


def test_a_bot_that_wins_every_game_has_a_finite_rating():
    best, middle, worst = ratings(3, dict.fromkeys([(0, 1), (0, 2), (1, 2)], (10**6, 0)))
    assert 10_000 > best.high > best.value > middle.value > worst.value > -10_000


def test_about_95_intervals_in_100_hold_the_true_rating():
    rng, truth, held = Random(1), (1650, 1500, 1350), 0
    for _ in range(400):
        wins = {}
        for one, other in ((0, 1), (0, 2), (1, 2)):
            chance = 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400))
            won = sum(rng.random() < chance for _ in range(100))
            wins[one, other] = won, 100 - won
        held += sum(r.low < true < r.high for r, true in zip(ratings(3, wins), truth, strict=True))
    assert 0.93 < held / 1200 < 0.97


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots easy", "from 2 to 26"),
        ("--bots easy,easy,clevr", 'did you mean "clever"'),
        ("--bots easy,easy --preset together", "cannot be played together"),
    ],
)
def test_a_tournament_that_makes_no_sense_is_refused(flags, cause):
    status, out, err = lab(f"tournament ice --games 2 {flags}")
    assert (status, out) == (1, "")
    assert cause in err

"""Perft counts: the number of ways to play so many events, as the first release counted them."""

import pytest

import splashbox
from splashbox.ice.material.events import Catch
from splashbox.ice.rules.moves import may_catch
from tests.ice.drawing import play

CATCHES = [Catch(small, big) for small in range(3) for big in range(2)]
TINY = {
    "board": ["AAB", "CDB"],
    "white": ["any 2"],
    "blue": ["drop 0", "crystal 1"],
    "small_fish": 2,
    "big_fish": 1,
    "fish_to_end": 2,
    "drops": 1,
    "crystals": 1,
}


def perft(game, depth):
    if not depth or not game.awaits:
        return 1
    if game.awaits == "roll":
        events = set(game.setup.rolls)
    else:
        events = game.legal() or [catch for catch in CATCHES if may_catch(game, catch)]
    return sum(perft(game.apply(event), depth - 1) for event in events)


@pytest.mark.parametrize(
    ("players", "rules", "starts", "counts"),
    [
        (2, {}, [], [80, 6040]),
        (2, {}, ["d4", "f5"], [25, 340, 5403, 77980]),
        (2, TINY, ["a1", "c2"], [2, 15, 112, 599, 1438, 3122, 11107, 49996]),
        (
            3,
            TINY | {"diagonals": False, "reach": "figure"},
            ["a1", "c2", "a2"],
            [2, 6, 25, 92, 222, 473, 1290, 3668, 10396, 27230],
        ),
    ],
)
def test_the_ways_to_play_are_as_many_as_ever(players, rules, starts, counts):
    game = splashbox.new_game("ice", players, rules=rules)
    game = play(game, *[f"start {hole}" for hole in starts])
    assert [perft(game, depth + 1) for depth in range(len(counts))] == counts

"""How the bots play on the ice."""

import subprocess
import sys
from random import Random

import pytest

import splashbox
from splashbox.games import GAMES
from splashbox.ice.bots import turns
from splashbox.ice.bots.simple import STALLED_ROUNDS
from tests.ice.drawing import play, position

PLANNERS = ["clever", "champion"]


def turn_of(level, game):
    """The bot's moves to the end of its turn, with empty rods."""
    bot, moves = splashbox.make_bot("ice", level), []
    while game.awaits == "player":
        moves.append(str(bot.choose(game, Random(0))))
        game = play(game, moves[-1])
        game = play(game, "catch 0 0") if game.awaits == "catch" else game
    return moves


def leading(game, seat):
    small = tuple(5 * (other == seat) for other in range(game.players))
    return game.changed(small=small)


def test_easy_never_freezes_a_hole_that_a_rival_could_fish_while_there_is_another():
    game = position(
        """
        A0 Ax B  B  C  Co
        A  A  B  B  C  C1
        """,
        "move 1",
        "crystal 0",
    )
    assert "freeze b1" in turn_of("easy", game)


@pytest.mark.parametrize("level", PLANNERS)
def test_a_planner_freezes_the_hole_that_its_rival_is_about_to_fish(level):
    game = position(
        """
        A0 Ax B  B  C  Co
        A  A  B  B  C  C1
        """,
        "hack 1",
        "crystal 0",
    )
    assert "freeze f1" in turn_of(level, game)


@pytest.mark.parametrize("level", PLANNERS)
def test_a_planner_walks_to_where_two_holes_can_be_fished(level):
    game = position(
        """
        A  A0 B  B  Co C  D  D  E  E
        A  A  B  B  Co C  D1 D  E  E
        """,
        "any 3",
    )
    assert sorted(turn_of(level, game)[1:3]) == ["fish e1", "fish e2"]


@pytest.mark.parametrize("level", PLANNERS)
def test_a_planner_hacks_the_last_floe_only_when_ahead(level):
    game = position(
        """
        Ax A0 B  B  Cx C
        A  A  B  B  C  C1
        """,
        "hack 1",
    )
    last_floe = {"hack c1", "hack c2"}
    assert last_floe & set(turn_of(level, leading(game, 0)))
    assert not last_floe & set(turn_of(level, leading(game, 1)))

    stalled = leading(game, 1).changed(turns=2 * STALLED_ROUNDS + 1)
    assert turn_of(level, stalled)[0].startswith("hack")


def test_the_champion_hacks_out_of_its_rivals_reach():
    game = position(
        """
        A  A  A  B  B  C
        A  A0 A  B1 B  C
        A  A  A  B  B  C
        """,
        "hack 2",
    )
    hacked = [move for move in turn_of("champion", game) if move.startswith("hack")]
    assert hacked
    assert not [move for move in hacked if move[5] == "c"]


def test_the_champion_uses_the_weather_on_the_leader():
    game = position(
        """
        Ao A1 B  B  C  C  D  D  E2 Eo
        A  A  B  B  C0 C  D  D  E  E
        """,
        "fish 1",
        "crystal 0",
        small_fish=20,
        big_fish=0,
        blue=["crystal 0", "calm 1", "calm 2", "calm 3"],
    )
    assert "freeze a1" in turn_of("champion", leading(game, 1))
    assert "freeze j1" in turn_of("champion", leading(game, 2))


def test_a_hint_draws_its_reason_from_the_position():
    game = position("A0 Ao B1 B C", "fish 1")
    hint = GAMES["ice"].coach.hint(game)
    assert (str(hint.event), hint.reason) == ("fish b1", "fish-first")


def test_only_the_champion_loads_numpy():
    program = """
import random, sys, splashbox
for level in ("random", "easy", "clever", "champion"):
    bot, game, rng = splashbox.make_bot("ice", level), splashbox.new_game("ice"), random.Random(1)
    while game.turns < 2:
        game = game.apply((bot.choose if game.awaits == "player" else splashbox.nature)(game, rng))
    print("numpy" in sys.modules)
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert printed.stdout.split() == ["False", "False", "False", "True"], printed.stderr


def test_the_champions_work_is_bounded_on_the_largest_sea_and_dice(monkeypatch):
    game = splashbox.new_game(
        "ice",
        rules={
            "board": ["A" * 26] * 13 + ["B" * 26] * 13,
            "white": [f"{picture} {pips}" for picture in ("any", "move") for pips in range(1, 7)],
            "blue": [f"{picture} {pips}" for picture in ("calm", "crystal") for pips in range(7)],
            "fish_to_end": 80,
        },
    )
    game = play(game, "start m13", "start m14", "roll any 6 crystal 6")
    every_other_hole = int("01" * 300, 2) & ~game.taken
    judged, judge = [], turns._judged
    monkeypatch.setattr(
        turns, "_judged", lambda routes, by: judged.extend(routes) or judge(routes, by)
    )
    GAMES["ice"].coach.hint(game.changed(hacked=every_other_hole))
    assert 100 < len(judged) < 25_000

"""The proofs of the puzzles at the pond. They play by the public rules and the real physics."""

import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import islice, product
from math import cos, dist, radians, sin
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

import splashbox
from splashbox.pond.material.disc import spots_on
from splashbox.pond.material.events import Put, Roll
from splashbox.puzzles import fresh_puzzles, puzzle_text, trail
from tests.puzzles.fingers import POND, luck, moves_of, slipped, solves, unfair

PUZZLES = POND.puzzles
SETTLE = POND.nature()


@pytest.fixture(scope="module")
def game():
    return POND


def puts_all_over(position, steps=8):
    shares = [step / steps for step in range(steps + 1)]
    fields = [field for field in position.view.fields if field.open]
    return [
        field.put(across, 0.03 + 0.88 * outward)
        for field, across, outward in product(fields, shares, shares)
    ]


def least_lean(position):
    return min(puts_all_over(position), key=lambda put: position.view.lean_after(put).load)


def played(position, *events):
    """The position after some events, with the disc at rest again."""
    for event in events:
        position = position.apply(event)
    return position.apply(SETTLE(position, None))


def test_the_solution_meets_the_goal_and_the_scene_does_not(puzzles):
    for puzzle in puzzles:
        moves = iter(moves_of(puzzle))
        assert solves(puzzle, lambda _, moves=moves: next(moves)), puzzle.id
        assert puzzle.start.view.lean.load > puzzle.goal.get("lean", 0) + 0.1, puzzle.id


def test_every_rest_is_the_one_that_the_physics_gives_and_the_game_goes_on(puzzles):
    for puzzle in puzzles:
        position = POND.start(puzzle.start.rules, 2)
        for event in puzzle.scene + puzzle.solution:
            if event.do == "rest":
                real = SETTLE(position, None)
                assert event.pieces == real.pieces
                assert event.tilt == pytest.approx(real.tilt, abs=0.2)
                for written, pose in zip(event.poses, real.poses, strict=True):
                    assert dist(written[1:4], pose[1:4]) < 1, puzzle.id
            position = position.apply(event)
        assert position.awaits == "roll"


def test_a_finger_that_is_6_mm_off_still_succeeds(puzzles):
    assert unfair(map(puzzle_text, puzzles)) == []


def test_a_finger_that_is_6_mm_off_still_succeeds_in_the_sites_physics():
    source = """
from itertools import islice
from splashbox.puzzles import fresh_puzzles, puzzle_text, trail
from tests.puzzles.fingers import POND, unfair

fresh = [puzzle for n in range(1, 6) for puzzle in islice(fresh_puzzles(POND, n, seed=2), 2)]
texts = [puzzle_text(puzzle) for puzzle in (*trail(POND), *fresh)]
str((len(texts), unfair(texts)))
"""
    command = [shutil.which("node"), Path(__file__).with_name("on_the_site.mjs")]
    ran = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    assert ran.stdout.strip() == "(50, [])", ran.stderr


def test_switches_can_make_every_put_of_a_solution(puzzles):
    spots = {spot for field in range(10) for ring in spots_on(field) for spot in ring}
    puts = [move for puzzle in puzzles for move in moves_of(puzzle) if move.do == "put"]
    assert {(put.x, put.y) for put in puts} <= spots


def test_a_lifting_scene_empties_the_supply_and_offers_a_choice(stages):
    for puzzle in stages[4]:
        assert not any(puzzle.start.view.supply.values())
        position = puzzle.start
        for event in puzzle.solution:
            assert event.do != "lift" or len(position.legal()) >= 2
            position = position.apply(event)
        assert luck(puzzle, Random(1), tries=12) < 1


def test_the_first_stage_needs_at_most_three_moves(stages):
    assert max(len(moves_of(puzzle)) for puzzle in stages[1]) <= 3


def test_the_last_stage_is_seldom_solved_by_luck(stages):
    rng = Random(1)
    first, last = (
        fmean(luck(puzzle, rng, tries=30) for puzzle in stages[stage]) for stage in (1, 5)
    )
    assert last <= min(first / 3, 0.1)


def test_looking_one_move_ahead_fails_the_last_stage(stages):
    assert [puzzle.id for puzzle in stages[5] if solves(puzzle, least_lean)] == []


def test_the_hint_leads_to_the_goal_by_spots_and_in_spite_of_a_finger(puzzles):
    rng = Random(1)
    spots = {Put(*spot) for field in range(10) for ring in spots_on(field) for spot in ring}
    for puzzle in puzzles:

        def by_switch(position, puzzle=puzzle):
            hint = PUZZLES.hint(puzzle, position)
            assert hint.do == "lift" or hint in spots
            return hint

        assert solves(puzzle, by_switch), puzzle.id
        assert solves(puzzle, lambda at, p=puzzle: slipped(PUZZLES.hint(p, at), rng)), puzzle.id


@pytest.mark.parametrize("number", [7, 15, 23, 33, 34])
def test_after_any_first_put_the_hint_meets_the_goal_or_comes_nearest(number):
    puzzle, rng = trail(POND)[number - 1], Random(1)
    first, second = puzzle.rolls
    rolled = puzzle.start.apply(first)
    for _ in range(12):
        position = played(rolled, rolled.legal()[0].at_random(rng))
        if PUZZLES.verdict(puzzle, position):
            continue
        position = position.apply(second)
        hinted = played(position, PUZZLES.hint(puzzle, position))
        other = played(position, least_lean(position))
        if other.awaits == "roll" and not any(other.scores):
            assert hinted.awaits == "roll"
            assert not any(hinted.scores)
            assert hinted.view.lean.load <= max(other.view.lean.load + 0.01, puzzle.goal["lean"])


@pytest.mark.slow
def test_the_stage_with_the_fewest_puzzles_has_more_than_are_remembered():
    fresh = islice(fresh_puzzles(POND, 2, seed=1), 220)
    assert len(set(map(PUZZLES.likeness, fresh))) > 200


def test_a_fall_is_a_miss_before_the_last_turn():
    puzzle = replace(trail(POND)[0], solution=(Roll("frog", "smiley"),) * 2)
    [frog] = puzzle.start.view.pieces
    fallen = played(puzzle.start, puzzle.rolls[0], Put(1.35 * frog.x, 1.35 * frog.y))
    assert any(fallen.scores)
    assert PUZZLES.verdict(puzzle, fallen) == "missed"


def test_a_slide_into_the_pond_is_a_miss():
    puzzle = trail(POND)[2]
    roll, put, rest = puzzle.solution
    slid = rest.to_json()
    slid["poses"]["frog-2"][:2] = 10, 10
    position = puzzle.start.apply(roll).apply(put).apply(slid)
    assert PUZZLES.verdict(puzzle, position) == "missed"


def test_a_disc_that_leans_too_much_is_a_miss_only_after_the_last_rest():
    puzzle = trail(POND)[3]
    [bee] = puzzle.start.view.pieces
    moving = puzzle.start.apply(puzzle.rolls[0]).apply(Put(bee.y, -bee.x))
    assert PUZZLES.verdict(puzzle, moving) is None
    assert PUZZLES.verdict(puzzle, played(moving)) == "missed"
    assert PUZZLES.verdict(replace(puzzle, goal={"dry": True}), played(moving)) == "solved"


@pytest.mark.parametrize(
    ("goal", "cause"),
    [({"dry": False}, "must be true"), ({"lean": 2}, "from 0 to 1"), ({"lean": "low"}, "number")],
)
def test_a_goal_that_makes_no_sense_is_refused(goal, cause):
    with pytest.raises(splashbox.Unreadable, match=cause):
        PUZZLES.read_goal(goal, trail(POND)[0].start)


def test_a_mirrored_and_turned_puzzle_is_like_its_original():
    puzzle = trail(POND)[23]
    turn = complex(cos(radians(72)), sin(radians(72)))
    position = POND.start(puzzle.start.rules, 2)
    for roll, put in zip(puzzle.scene[::3], puzzle.scene[1::3], strict=True):
        point = complex(put.x, -put.y) * turn
        position = played(position, roll, Put(point.real, point.imag))
    assert position.poses != puzzle.start.poses
    assert PUZZLES.likeness(replace(puzzle, start=position)) == PUZZLES.likeness(puzzle)


def test_the_trail_and_its_verdicts_need_neither_numpy_nor_mujoco():
    source = """
import sys
sys.modules.update(numpy=None, mujoco=None)
from splashbox.games import GAMES
from splashbox.puzzles import trail

pond = GAMES["pond"]
for puzzle in trail(pond):
    assert pond.puzzles.verdict(puzzle, puzzle.start) is None
pond.puzzles.hint(puzzle, puzzle.start.apply(puzzle.rolls[0]))
"""
    subprocess.run([sys.executable, "-c", source], check=True)

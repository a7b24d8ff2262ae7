"""The proofs of the puzzles on the ice. They play by the public rules, with no search of ours."""

from functools import cache
from random import Random
from statistics import fmean

import pytest

import splashbox
from splashbox.games import GAMES
from splashbox.puzzles import puzzle_text, read_puzzle, trail

ICE = GAMES["ice"]


@pytest.fixture(scope="module")
def game():
    return ICE


def lacking(puzzle, position):
    """The fish, the floes or the steps as the crow flies that the goal still lacks."""
    ((kind, wanted),) = puzzle.goal.items()
    if kind == "fish":
        return max(wanted - sum(position.scores) + sum(puzzle.start.scores), 0)
    view = position.view
    if kind == "floes":
        hacked = {hole.floe for name, hole in view.holes.items() if name not in view.whole}
        return len(set(wanted) - hacked)
    return sum(
        min(max(abs(ord(spot[i]) - ord(at[i])) for i in (0, 1)) for at in view.figures)
        for spot in wanted
    )


def after(puzzle, position, move=None):
    """The position after a move and the dice or the catch that follow it."""
    if move:
        first_time = move.do == "fish" and move.place in position.view.fresh
        position = position.apply(move)
    if position.awaits == "catch":
        return position.apply({"do": "catch", "small": int(first_time), "big": 0})
    coming = puzzle.rolls_to_come(position)
    return position.apply(coming[0]) if position.awaits == "roll" and coming else position


def targets(position):
    emptied = position.view.emptied
    return [
        move
        for move in position.legal()
        if move.do != "end" and not (move.do == "fish" and move.place in emptied)
    ]


def solves(puzzle, choose):
    position = after(puzzle, puzzle.start)
    while lacking(puzzle, position) and position.awaits == "player":
        position = after(puzzle, position, choose(position))
    return not lacking(puzzle, position)


def luck(puzzle, rng, tries=100):
    def any_target(position):
        return rng.choice(targets(position) or position.legal())

    return fmean(solves(puzzle, any_target) for _ in range(tries))


def test_the_solution_meets_the_goal_and_the_scene_does_not(puzzles):
    for puzzle in puzzles:
        position = puzzle.start
        for event in puzzle.solution:
            assert lacking(puzzle, position), puzzle.id
            position = position.apply(event)
        assert not lacking(puzzle, position), puzzle.id


def test_the_first_stage_needs_at_most_three_moves(stages):
    assert max(len(puzzle.solution) - len(puzzle.rolls) for puzzle in stages[1]) <= 3


def test_the_last_stage_is_seldom_solved_by_luck(stages):
    rng = Random(1)
    first, last = (fmean(luck(puzzle, rng) for puzzle in stages[stage]) for stage in (1, 5))
    assert last <= min(first / 3, 0.02)


def test_looking_one_move_ahead_fails_most_of_the_last_stage(stages):
    rng = Random(1)

    def greedy(puzzle):
        def choose(position):
            moves = targets(position) or list(position.legal())
            rng.shuffle(moves)
            return min(moves, key=lambda move: lacking(puzzle, after(puzzle, position, move)))

        return solves(puzzle, choose)

    assert fmean(greedy(puzzle) for puzzle in stages[5] for _ in range(10)) < 0.3


def test_the_hint_leads_to_the_goal(puzzles):
    for puzzle in puzzles:
        assert solves(puzzle, lambda position, puzzle=puzzle: ICE.puzzles.hint(puzzle, position))


@pytest.mark.parametrize("number", [5, 10, 18, 19, 20, 25, 26, 33, 34])
def test_a_miss_is_told_exactly_when_no_moves_can_meet_the_goal(number):
    puzzle = trail(ICE)[number - 1]

    @cache
    def verdict(position):
        if not lacking(puzzle, position):
            found = "solved"
        else:
            following = {verdict(after(puzzle, position, move)) for move in position.legal()}
            found = None if following - {"missed"} else "missed"
        assert ICE.puzzles.verdict(puzzle, position) == found
        return found

    assert verdict(after(puzzle, puzzle.start)) is None


def test_a_mirrored_puzzle_is_like_its_original():
    puzzle = trail(ICE)[11]
    text = puzzle_text(puzzle)
    for row in set(puzzle.start.rules.board):
        text = text.replace(f'"{row}"', f'"{row[::-1]}"')
    for left, right in zip("abc", "fed", strict=True):
        for number in "1234":
            text = text.replace(f'"{left}{number}"', "?").replace(
                f'"{right}{number}"', f'"{left}{number}"'
            )
            text = text.replace("?", f'"{right}{number}"')
    mirrored = read_puzzle(splashbox.parse_record(text))
    assert mirrored.goal != puzzle.goal
    assert ICE.puzzles.likeness(mirrored) == ICE.puzzles.likeness(puzzle)


def test_the_page_is_shown_single_steps_the_goals_flags_and_the_progress(puzzles):
    for puzzle in puzzles:
        position, met = puzzle.start, []
        board = position.setup.board
        for event in puzzle.solution:
            view = ICE.puzzles.view(puzzle, position, ICE.view.position(position))
            assert set(view["walks"]) == {e.place for e in position.legal() if e.do == "step"}
            flagged = {
                board.letter[board.holes[name]] for name in board.names(int(view["flags"], 16))
            }
            assert flagged <= set(puzzle.goal.get("floes", ()))
            if "floes" in puzzle.goal:
                assert len(flagged) == lacking(puzzle, position)
            met.append(ICE.puzzles.progress(puzzle, position)["met"])
            position = position.apply(event)
        progress = ICE.puzzles.progress(puzzle, position)
        assert max(met) < progress["met"] == progress["parts"]

"""What holds for every game's puzzles: the trail, fresh ones, their records and the command."""

from itertools import islice
from pathlib import Path

import pytest

import splashbox
from splashbox.games import GAMES
from splashbox.puzzles import fresh_puzzles, puzzle_text, read_puzzle, trail
from tests.command import splashbox as command

INPUTS = Path(__file__).parent / "inputs"


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


def test_a_trail_has_five_stages_of_eight_whose_ids_last(game):
    assert [(puzzle.id, puzzle.stage) for puzzle in trail(game)] == [
        (f"{game.name}-{number + 1}", number // 8 + 1) for number in range(40)
    ]
    assert len(game.puzzles.ideas) == 5


def test_no_two_puzzles_of_a_trail_are_alike(game):
    assert len(set(map(game.puzzles.likeness, trail(game)))) == 40


def test_only_the_last_event_of_a_solution_brings_a_verdict(game):
    for puzzle in trail(game):
        position, verdicts = puzzle.start, []
        for event in puzzle.solution:
            verdicts.append(game.puzzles.verdict(puzzle, position))
            if position.awaits not in ("player", *game.simulated_verbs):
                assert game.puzzles.script(puzzle, position) == event
            position = position.apply(event)
        assert (set(verdicts), game.puzzles.verdict(puzzle, position)) == ({None}, "solved")


def test_a_puzzle_reads_back_from_its_record(game):
    example = read_puzzle(splashbox.read_record(INPUTS / f"{game.name}-puzzle.jsonl"))
    assert (example.id, example.stage) == (f"{game.name}-example", None)
    for puzzle in (example, trail(game)[-1]):
        assert read_puzzle(splashbox.parse_record(puzzle_text(puzzle))) == puzzle


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"from": 1}, "where a roll is awaited"),
        ({"from": 999}, "from must be from 0"),
        ({"stage": 6}, "stage must be from 1 to 5"),
        ({"goal": {"win": True}}, 'unknown goal "win"'),
        ({"goal": {}}, "has one key"),
    ],
)
def test_a_puzzle_that_makes_no_sense_is_refused_with_its_cause(game, change, cause):
    record = splashbox.read_record(INPUTS / f"{game.name}-puzzle.jsonl")
    record.puzzle |= change
    with pytest.raises(splashbox.Unreadable, match=cause):
        read_puzzle(record)


def test_a_seed_repeats_fresh_puzzles_and_none_is_on_the_trail(game):
    first, again, other = (list(islice(fresh_puzzles(game, 1, seed), 4)) for seed in (7, 7, 8))
    assert first == again != other
    assert len({puzzle.id for puzzle in first + other}) == 8
    assert len(set(map(game.puzzles.likeness, [*first, *trail(game)]))) == 44


def test_the_command_writes_files_that_sort_in_order(game, tmp_path):
    def written(*flags):
        folder = tmp_path / f"new/{len(flags)}"
        assert command("puzzles", game.name, "--out", folder, *flags).returncode == 0
        return [splashbox.read_record(file).puzzle for file in sorted(folder.iterdir())]

    assert [header["id"] for header in written()] == [puzzle.id for puzzle in trail(game)]
    assert [header["stage"] for header in written("--stage", 1, "--count", 2)] == [1, 1]


def test_the_command_names_what_is_wrong(tmp_path):
    assert command("puzzles", "ice", "--out", tmp_path, "--stage", 2).returncode == 2
    (tmp_path / "file").write_text("mine")
    refused = command("puzzles", "ice", "--out", tmp_path / "file")
    assert (refused.returncode, "cannot write" in refused.stderr) == (1, True)


def test_the_command_never_replaces_a_file_with_other_content(tmp_path):
    assert [command("puzzles", "ice", "--out", tmp_path).returncode for _ in range(2)] == [0, 0]
    (tmp_path / "ice-07.jsonl").write_text("mine")
    refused = command("puzzles", "ice", "--out", tmp_path)
    assert (refused.returncode, "ice-07.jsonl holds another game" in refused.stderr) == (1, True)
    assert (tmp_path / "ice-07.jsonl").read_text() == "mine"

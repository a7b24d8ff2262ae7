"""Whatever will fall falls in the turn that caused it, and a still disc is not waited for."""

import json
from pathlib import Path

import pytest

import splashbox
from benchmarks.pond_moves import exact_moves
from benchmarks.rests import LONGEST_WAIT_MS, MOST_DRIFT, drift, longest_wait_ms
from splashbox.pond.material.disc import point_on
from splashbox.pond.material.events import Put, read_event
from splashbox.pond.physics import settle, settle_with_frames
from splashbox.pond.physics.layout import Layout, lay_out
from splashbox.pond.physics.motion import FRAME_MS
from splashbox.pond.physics.settling import come_to_rest
from tests.pond.staging import Staged

INPUTS = Path(__file__).parent / "inputs"


def recorded(name):
    return splashbox.read_record(INPUTS / f"{name}.jsonl")


def test_a_butterfly_that_barely_balances_on_the_rim_splashes_whoever_put_it():
    game = Staged().roll("butterfly", "white").play(Put(56.32, -102.82))
    assert game.place("bee", 3, 55).position.scores == (1, 0)


@pytest.mark.parametrize("animal", ["frog", "butterfly", "bee"])
def test_as_far_out_as_the_page_lets_a_child_aim_an_animal_stays(animal):
    assert Staged(stiffness=0.1).place(animal, 8, 114).position.scores == (0, 0)


@pytest.mark.parametrize("distance", [115.5, 116, 116.5, 117, 117.5, 118])
def test_a_piece_at_the_rim_falls_now_or_never(distance):
    put = Staged().roll("butterfly", "red").position.apply(Put(*point_on(0, 0.3, distance)))
    assert drift(settle(put), put.rules.stiffness) < MOST_DRIFT


def test_a_heap_that_will_slide_slides_before_the_rest():
    record = recorded("sliding-heap")
    lifted = [position for position in record.positions() if position.awaits == "rest"][-1]
    assert drift(record.events[-1], record.rules.stiffness) > MOST_DRIFT
    assert drift(settle(lifted), record.rules.stiffness) < MOST_DRIFT


@pytest.mark.parametrize(
    "name", ["creeping-past-the-rim", "slowly-giving-way", "walking-off-a-pile"]
)
def test_a_heap_that_seems_still_for_a_while_is_not_yet_at_rest(name):
    case = json.loads((INPUTS / "false-rests.json").read_text())[name]
    still, stiffness = read_event(case["rest"]), case["stiffness"]
    rest, _ = come_to_rest(Layout(list(still.poses), still.tilt, None), stiffness)
    assert drift(rest, stiffness) < MOST_DRIFT < drift(still, stiffness)


def test_on_a_stiff_disc_a_bee_that_bridges_two_frogs_stays_where_it_came_to_rest():
    record = recorded("creep-on-a-stiff-disc")
    put = [position for position in record.positions() if position.awaits == "rest"][-1]
    assert drift(settle(put), record.rules.stiffness) < MOST_DRIFT


def test_a_jittering_disc_is_neither_simulated_nor_shown_to_the_time_limit():
    put = recorded("jitter").position
    _, snapshots = come_to_rest(lay_out(put), put.rules.stiffness)
    assert len(snapshots) * FRAME_MS < 3000
    assert longest_wait_ms(settle_with_frames(put)[1]) <= LONGEST_WAIT_MS


def test_the_measure_of_waiting_sees_a_pause():
    frames = {"step_ms": 100, "disc": [[1, 0, 0, 0]] * 9, "pieces": {}}
    frames["pieces"]["bee-1"] = [[x, 0, 6, 1, 0, 0, 0] for x in (60, 70, *[80] * 7)]
    assert longest_wait_ms(frames) == 600


def test_through_whole_games_rests_last_and_frames_keep_moving():
    for position, rest in exact_moves("easy", "steady", 40, "test"):
        _, frames = settle_with_frames(position)
        assert drift(rest, position.rules.stiffness) < MOST_DRIFT
        assert longest_wait_ms(frames) <= LONGEST_WAIT_MS
